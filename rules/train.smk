rule train_adapt:
    """Train the paper's network. Checkpoints lie in the runs folder, so a killed job resumes."""
    input:
        unpack(adapt_inputs),
    output:
        run=f"{WORK}/trained/{{system}}.json",
    log:
        f"{LOGS}/train_adapt/{{system}}.log",
    benchmark:
        f"{BENCHMARKS}/train_adapt/{{system}}.tsv"
    wildcard_constraints:
        system=of_kind("adapt"),
    conda:
        ENVIRONMENT
    threads: SETTINGS["threads"]
    resources:
        mem_mb=8000,
        runtime=720,
        gpu=USES_GPU,
        processes=1,
    params:
        command=command("train_adapt", runs=f"{WORK}/runs"),
        settings=as_json(training_settings),
        code=code("train_adapt"),
    shell:
        LOUD_JOB


rule train_tree:
    """Train our realizer. Checkpoints lie in the runs folder, so a killed job resumes."""
    input:
        unpack(tree_inputs),
    output:
        run=f"{WORK}/trained/{{system}}.json",
    log:
        f"{LOGS}/train_tree/{{system}}.log",
    benchmark:
        f"{BENCHMARKS}/train_tree/{{system}}.tsv"
    wildcard_constraints:
        system=of_kind("tree"),
    conda:
        ENVIRONMENT
    threads: SETTINGS["threads"]
    resources:
        mem_mb=8000,
        runtime=720,
        gpu=USES_GPU,
        processes=1,
    params:
        command=command("train_tree", runs=f"{WORK}/runs"),
        settings=as_json(training_settings),
        code=code("train_tree"),
    shell:
        LOUD_JOB
