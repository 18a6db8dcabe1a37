rule tables:
    """The realizers' scores, with the paper's beside them."""
    input:
        evaluations=evaluation_files(),
        trainings=expand(f"{WORK}/trained/{{system}}.json", system=TRAINED),
        linearized=[f for s in chosen("adapt") for f in linearized(s)],
        augmentation=[f"{WORK}/shards/counts.json", f"{WORK}/parser/accuracy.json"] * AUGMENTED,
        dictionaries=expand(f"{WORK}/dictionaries/{{system}}.json", system=chosen("variant")),
        examples=example_files(),
    output:
        scores=f"{RESULTS}/realization.tsv",
        page=f"{RESULTS}/scores.md",
    log:
        f"{LOGS}/tables.log",
    benchmark:
        f"{BENCHMARKS}/tables.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=2000,
        runtime=5,
    params:
        command=command("tables"),
        settings=as_json(table_settings()),
        code=code("tables"),
    shell:
        JOB


rule errors:
    """Test errors by kind, length, genre and relation, beside those of the author's outputs."""
    input:
        outputs=list(COMPARED.values()),
        reference=TEST_REFERENCE,
    output:
        page=f"{RESULTS}/errors.md",
    log:
        f"{LOGS}/errors.log",
    benchmark:
        f"{BENCHMARKS}/errors.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("errors"),
        settings=as_json(error_settings()),
        code=code("errors"),
    shell:
        JOB


rule plot_curves:
    """Learning curves."""
    input:
        trainings=expand(f"{WORK}/trained/{{system}}.json", system=TRAINED),
    output:
        figure=f"{RESULTS}/curves.png",
        points=f"{RESULTS}/curves.json",
    log:
        f"{LOGS}/plot_curves.log",
    benchmark:
        f"{BENCHMARKS}/plot_curves.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("plot_curves"),
        settings=as_json({"title": f"Learning curves ({SCALE} scale)"}),
        code=code("plot_curves"),
    shell:
        JOB


rule plot_amounts:
    """Dev BLEU against the amount of parsed text."""
    input:
        evaluations=expand(f"{WORK}/scores/{{system}}/dev.json", system=AMOUNTS),
        counts=f"{WORK}/shards/counts.json",
    output:
        figure=f"{RESULTS}/amounts.png",
    log:
        f"{LOGS}/plot_amounts.log",
    benchmark:
        f"{BENCHMARKS}/plot_amounts.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("plot_amounts"),
        settings=as_json(amount_settings()),
        code=code("plot_amounts"),
    shell:
        JOB


rule provenance:
    """Commit, settings, data hashes, hardware and time."""
    input:
        data=[data(name) for name in data_names()],
        scores=f"{RESULTS}/scores.tsv",
    output:
        record=f"{RESULTS}/provenance.json",
    log:
        f"{LOGS}/provenance.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("provenance", benchmarks=BENCHMARKS),
        settings=as_json(provenance_settings()),
        code=code("provenance"),
    shell:
        JOB


rule ablations:
    """ADAPT without one of its parts at a time."""
    input:
        evaluations=expand(f"{WORK}/scores/{{system}}/dev.json", system=ABLATIONS),
    output:
        page=f"{RESULTS}/ablations.md",
    log:
        f"{LOGS}/ablations.log",
    benchmark:
        f"{BENCHMARKS}/ablations.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("ablations"),
        settings=as_json(ablation_settings()),
        code=code("ablations"),
    shell:
        JOB
