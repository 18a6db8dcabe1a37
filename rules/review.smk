rule claims:
    """Both papers' scores in one table and one figure, and a verdict on each claim."""
    input:
        parts=in_results(["realization.tsv"] * bool(CHOSEN) + ["similarity.tsv"] * bool(SCORERS)),
    output:
        scores=f"{RESULTS}/scores.tsv",
        verdicts=f"{RESULTS}/claims.md",
        figure=f"{RESULTS}/scores.png",
    log:
        f"{LOGS}/claims.log",
    benchmark:
        f"{BENCHMARKS}/claims.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("claims"),
        settings=as_json(claim_settings()),
        code=code("claims"),
    shell:
        JOB


rule plot_graph:
    """The graph of this run's rules."""
    output:
        figure=f"{RESULTS}/graph.png",
    log:
        f"{LOGS}/plot_graph.log",
    benchmark:
        f"{BENCHMARKS}/plot_graph.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("plot_graph", snakefile=str(ROOT / "Snakefile")),
        settings=whole_config,
        config=digest([config]),
        code=code("plot_graph"),
    shell:
        JOB


rule report:
    """Everything on one page that opens offline, with a browser for the test sentences."""
    input:
        pages=in_results(PAGES),
        figures=in_results(FIGURES),
        provenance=f"{RESULTS}/provenance.json",
        outputs=list(COMPARED.values()),
        reference=TEST_REFERENCE,
    output:
        html=f"{RESULTS}/report.html",
    log:
        f"{LOGS}/report.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("report"),
        settings=as_json(report_settings()),
        code=code("report"),
        page=template_digest(),
    shell:
        JOB


rule rating_sheets:
    """Blinded, shuffled sheets for people to rate; `unparser ratings` reads the filled ones."""
    input:
        outputs=test_outputs("detokenized"),
        reference=TEST_REFERENCE,
    output:
        sheets=protected(directory(f"{RESULTS}/blank-sheets")),
    log:
        f"{LOGS}/rating_sheets.log",
    benchmark:
        f"{BENCHMARKS}/rating_sheets.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("rating_sheets"),
        settings=as_json({"count": config["rated_sentences"], "seed": SEED}),
        code=code("rating_sheets"),
    shell:
        JOB


rule verify:
    """Fail unless this run's scores are close to the recorded ones."""
    input:
        in_results(RECORDED),
        report=f"{RESULTS}/report.html",
    output:
        temp(touch(f"{WORK}/verified")),
    log:
        f"{LOGS}/verify.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("verify", recorded=str(ROOT / "results" / "recorded" / SCALE)),
        settings=as_json({"tolerances": config["tolerances"], "systems": SETTINGS.get("verified")}),
    shell:
        LOUD_JOB


rule record:
    """Copy a run's scores, figures and provenance to the folder that git tracks."""
    input:
        in_results(RECORDED),
    output:
        expand("results/recorded/{scale}/{name}", scale=SCALE, name=RECORDED),
        temp(touch(f"{WORK}/recorded")),  # Or a fresh clone's record would count as up to date.
    log:
        f"{LOGS}/record.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=100,
        runtime=1,
    params:
        folder=subpath(output[0], parent=True),
    shell:
        "cp {input:q} {params.folder:q} 2> {log:q}"
