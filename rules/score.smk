rule evaluate:
    """The official scores, exact match, cased sacreBLEU and resampled BLEU."""
    input:
        tokenized=RESULTS + "/outputs/{system}/{split}.tokenized.txt",
        detokenized=RESULTS + "/outputs/{system}/{split}.detokenized.txt",
        reference=reference_file,
    output:
        scores=WORK + "/scores/{system}/{split}.json",
    log:
        LOGS + "/evaluate/{system}/{split}.log",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        files=files,
        settings=as_json(evaluate_settings),
        code=code("evaluate"),
    shell:
        JOB
