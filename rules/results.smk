rule tables:
    """All scores, with the paper's beside them."""
    input:
        evaluations=evaluation_files(),
        trainings=expand(WORK + "/trained/{system}.json", system=TRAINED),
        linearized=[f for s in TRAINED if SYSTEMS[s]["kind"] == "adapt" for f in linearized(s)],
        augmentation=[WORK + "/shards/counts.json", WORK + "/parser/accuracy.json"] * AUGMENTED,
        examples=example_files(),
    output:
        scores=RESULTS + "/scores.tsv",
        page=RESULTS + "/scores.md",
    log:
        LOGS + "/tables.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=2000,
        runtime=5,
    params:
        files=files,
        settings=as_json(table_settings()),
        code=code("tables"),
    shell:
        JOB


rule plot_curves:
    """Learning curves."""
    input:
        trainings=expand(WORK + "/trained/{system}.json", system=TRAINED),
    output:
        figure=RESULTS + "/curves.png",
        points=RESULTS + "/curves.json",
    log:
        LOGS + "/plot_curves.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        files=files,
        settings=as_json({"title": f"Learning curves ({SCALE} scale)"}),
        code=code("plot_curves"),
    shell:
        JOB


rule plot_amounts:
    """Dev BLEU against the amount of parsed text."""
    input:
        evaluations=expand(WORK + "/scores/{system}/dev.json", system=AMOUNTS),
        counts=WORK + "/shards/counts.json",
    output:
        figure=RESULTS + "/amounts.png",
    log:
        LOGS + "/plot_amounts.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        files=files,
        settings=as_json(amount_settings()),
        code=code("plot_amounts"),
    shell:
        JOB


rule provenance:
    """Commit, settings, data hashes, hardware and time."""
    input:
        data=[data(name) for name in data_names()],
        scores=RESULTS + "/scores.tsv",
    output:
        record=RESULTS + "/provenance.json",
    log:
        LOGS + "/provenance.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        files=files_and(benchmarks=BENCHMARKS),
        settings=as_json({"names": [source_label(name) for name in data_names()], "settings": SETTINGS}),
        code=code("provenance"),
    shell:
        JOB


rule record:
    """Copy a run's scores, figures and provenance to the folder that git tracks."""
    input:
        expand("{results}/{name}", results=RESULTS, name=RECORDED),
    output:
        expand("{root}/results/recorded/{scale}/{name}", root=ROOT, scale=SCALE, name=RECORDED),
    log:
        LOGS + "/record.log",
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
