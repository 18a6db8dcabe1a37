rule train_parser:
    """Train Stanza's tagger, lemmatizer or parser on the task's own treebank."""
    input:
        train=data(ENGLISH["train"]),
        dev=data(ENGLISH["splits"]["dev"]["reference"]),
    output:
        model=f"{WORK}/parser/{{processor}}.pt",
    log:
        f"{LOGS}/train_parser/{{processor}}.log",
    benchmark:
        f"{BENCHMARKS}/train_parser/{{processor}}.tsv"
    priority: 1
    conda:
        ENVIRONMENT
    threads: SETTINGS["threads"]
    resources:
        mem_mb=8000,
        runtime=720,
        gpu=USES_GPU,
    params:
        command=command("train_parser", runs=f"{WORK}/runs"),
        settings=as_json(parser_settings),
        code=code("train_parser"),
    shell:
        JOB


rule score_parser:
    """The parser's accuracy on dev, from predicted tags."""
    input:
        models=parser_models(),
        dev=data(ENGLISH["splits"]["dev"]["reference"]),
    output:
        accuracy=f"{WORK}/parser/accuracy.json",
    log:
        f"{LOGS}/score_parser.log",
    benchmark:
        f"{BENCHMARKS}/score_parser.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=4000,
        runtime=15,
    params:
        command=command("score_parser"),
        settings=as_json({"package": PARSER["package"]}),
        code=code("score_parser"),
    shell:
        JOB


rule parse_shard:
    """Parse one shard."""
    input:
        models=parser_models(),
        sentences=f"{WORK}/shards/{{shard}}.tsv",
    output:
        trees=f"{WORK}/parsed/{{shard}}.conllu",
    log:
        f"{LOGS}/parse_shard/{{shard}}.log",
    benchmark:
        f"{BENCHMARKS}/parse_shard/{{shard}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=4000,
        runtime=120,
        gpu=USES_GPU,
    params:
        command=command("parse_shard"),
        settings=as_json({"package": PARSER["package"]}),
        code=code("parse_shard"),
    shell:
        JOB
