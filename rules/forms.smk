rule collect_forms:
    """The forms of each lemma and XPOS, from a system's own training trees."""
    input:
        treebanks=form_sources,
    output:
        forms=f"{WORK}/forms/{{system}}.json",
    log:
        f"{LOGS}/collect_forms/{{system}}.log",
    benchmark:
        f"{BENCHMARKS}/collect_forms/{{system}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=4000,
        runtime=60,
    params:
        command=command("collect_forms"),
        settings=as_json(form_settings),
        code=code("collect_forms"),
    shell:
        JOB
