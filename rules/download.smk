rule download:
    """Fetch a pinned file. Its hash decides what it is, so no change of code reruns this."""
    output:
        file=f"{DATA}/{{name}}",
    log:
        f"{DATA}/logs/{{name}}.log",
    wildcard_constraints:
        name="|".join(map(re.escape, config["downloads"])),
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=500,
        runtime=60,
    params:
        command=command("download"),
        settings=as_json(download_settings),
    shell:
        LOUD_JOB


rule download_language_model:
    """Fetch the reranker's language model or the sentence encoder from Hugging Face."""
    output:
        folder=directory(f"{DATA}/language-models/{{name}}"),
    log:
        f"{LOGS}/download_language_model/{{name}}.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=500,
        runtime=60,
    params:
        command=command("download_language_model"),
        settings=as_json(language_model_settings),
    shell:
        JOB


rule download_parser:
    """Fetch a published Stanza pipeline, if the settings name one."""
    output:
        folder=directory(f"{DATA}/stanza-{PARSER['package']}"),
    log:
        f"{LOGS}/download_parser.log",
    localrule: True
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=60,
    params:
        command=command("download_parser"),
        settings=as_json({"package": PARSER["package"]}),
    shell:
        JOB
