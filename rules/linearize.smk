rule linearize:
    """Seeded random linearizations of the treebank or of a parsed shard."""
    input:
        trees=linearize_source,
        forms=WORK + "/forms/{system}.json",
    output:
        corpus=directory(WORK + "/linearized/{system}/{part}"),
    log:
        LOGS + "/linearize/{system}/{part}.log",
    benchmark:
        BENCHMARKS + "/linearize/{system}/{part}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        files=files,
        settings=as_json(linearize_settings),
        code=code("linearize"),
    shell:
        JOB
