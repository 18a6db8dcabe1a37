rule decode:
    """Realize a split, and write the shared task's submission files."""
    input:
        unpack(decode_inputs),
    output:
        tokenized=f"{RESULTS}/outputs/{{system}}/{{split}}.tokenized.txt",
        detokenized=f"{RESULTS}/outputs/{{system}}/{{split}}.detokenized.txt",
    log:
        f"{LOGS}/decode/{{system}}/{{split}}.log",
    benchmark:
        f"{BENCHMARKS}/decode/{{system}}/{{split}}.tsv"
    conda:
        ENVIRONMENT
    threads: SETTINGS["threads"]
    resources:
        mem_mb=if_reranking(10000, 4000),
        runtime=if_reranking(240, 60),
        gpu=USES_GPU,
    params:
        command=command("decode"),
        settings=as_json(decode_settings),
        code=code("decode"),
    shell:
        JOB
