rule select_model:
    """The checkpoint with the best dev BLEU."""
    input:
        run=f"{WORK}/trained/{{system}}.json",
    output:
        model=directory(f"{RESULTS}/models/{{system}}"),
    log:
        f"{LOGS}/select_model/{{system}}.log",
    benchmark:
        f"{BENCHMARKS}/select_model/{{system}}.tsv"
    wildcard_constraints:
        system=of_kind("adapt", "tree"),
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


rule swap_forms:
    """A trained ADAPT model with a dictionary from parsed text too, as the author's closed one had."""
    input:
        base=base_model,
        treebanks=form_sources,
    output:
        model=directory(f"{RESULTS}/models/{{system}}"),
        sizes=f"{WORK}/dictionaries/{{system}}.json",
    log:
        f"{LOGS}/swap_forms/{{system}}.log",
    benchmark:
        f"{BENCHMARKS}/swap_forms/{{system}}.tsv"
    wildcard_constraints:
        system=of_kind("variant"),
    conda:
        ENVIRONMENT
    resources:
        mem_mb=4000,
        runtime=60,
    params:
        command=command("swap_forms"),
        settings=as_json(form_settings),
        code=code("swap_forms"),
    shell:
        JOB
