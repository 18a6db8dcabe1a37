rule task_input:
    """Shared-task input for a split: shuffled ids, no forms, `lin` features."""
    input:
        source=task_input_source,
    output:
        trees=f"{WORK}/inputs/{{treebank}}/{{split}}.conllu",
    log:
        f"{LOGS}/task_input/{{treebank}}/{{split}}.log",
    benchmark:
        f"{BENCHMARKS}/task_input/{{treebank}}/{{split}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=500,
        runtime=5,
    params:
        command=command("task_input"),
        settings=as_json(task_input_settings),
        code=code("task_input"),
    shell:
        JOB
