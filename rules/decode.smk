rule decode:
    """Realize a split, and write the shared task's submission files."""
    input:
        unpack(decode_inputs),
    output:
        tokenized=RESULTS + "/outputs/{system}/{split}.tokenized.txt",
        detokenized=RESULTS + "/outputs/{system}/{split}.detokenized.txt",
    log:
        LOGS + "/decode/{system}/{split}.log",
    benchmark:
        BENCHMARKS + "/decode/{system}/{split}.tsv"
    conda:
        ENVIRONMENT
    threads: SETTINGS["threads"]
    resources:
        mem_mb=4000,
        runtime=60,
        gpu=USES_GPU,
    params:
        files=files,
        settings=as_json(decode_settings),
        code=code("decode"),
    shell:
        JOB
