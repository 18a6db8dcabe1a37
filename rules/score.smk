rule evaluate:
    """The official scores, exact match, cased sacreBLEU and resampled BLEU."""
    input:
        tokenized=f"{RESULTS}/outputs/{{system}}/{{split}}.tokenized.txt",
        detokenized=f"{RESULTS}/outputs/{{system}}/{{split}}.detokenized.txt",
        reference=reference_file,
    output:
        scores=f"{WORK}/scores/{{system}}/{{split}}.json",
    log:
        f"{LOGS}/evaluate/{{system}}/{{split}}.log",
    benchmark:
        f"{BENCHMARKS}/evaluate/{{system}}/{{split}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("evaluate"),
        settings=as_json(evaluate_settings),
        code=code("evaluate"),
    shell:
        JOB
