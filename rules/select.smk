rule select_model:
    """The checkpoint with the best dev BLEU."""
    input:
        run=WORK + "/trained/{system}.json",
    output:
        model=directory(RESULTS + "/models/{system}"),
    log:
        LOGS + "/select_model/{system}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        files=files_and(runs=f"{WORK}/runs"),
        settings=as_json({}),
    shell:
        JOB
