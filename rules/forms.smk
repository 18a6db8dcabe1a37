rule collect_forms:
    """The forms of each lemma and XPOS, from a system's own training trees."""
    input:
        treebanks=form_sources,
    output:
        forms=WORK + "/forms/{system}.json",
    log:
        LOGS + "/collect_forms/{system}.log",
    benchmark:
        BENCHMARKS + "/collect_forms/{system}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=4000,
        runtime=60,
    params:
        files=files,
        settings=as_json(form_settings),
        code=code("collect_forms"),
    shell:
        JOB
