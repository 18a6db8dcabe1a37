rule select_model:
    """The checkpoint with the best dev BLEU."""
    input:
        run=f"{WORK}/trained/{{system}}.json",
    output:
        model=directory(f"{RESULTS}/models/{{system}}"),
    log:
        f"{LOGS}/select_model/{{system}}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("select_model", runs=f"{WORK}/runs"),
        settings=as_json({}),
    shell:
        JOB
