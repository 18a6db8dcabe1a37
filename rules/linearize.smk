rule linearize:
    """Seeded random linearizations of the treebank or of a parsed shard."""
    input:
        trees=linearize_source,
        forms=f"{WORK}/forms/{{system}}.json",
    output:
        corpus=directory(f"{WORK}/linearized/{{system}}/{{part}}"),
    log:
        f"{LOGS}/linearize/{{system}}/{{part}}.log",
    benchmark:
        f"{BENCHMARKS}/linearize/{{system}}/{{part}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        command=command("linearize"),
        settings=as_json(linearize_settings),
        code=code("linearize"),
    shell:
        JOB
