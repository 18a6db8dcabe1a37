rule clean_corpus:
    """Raw text to tokenized sentences that pass the filters of length and vocabulary."""
    input:
        sources=corpus_files,
        treebank=data(ENGLISH["train"]),
    output:
        sentences=f"{WORK}/corpora/{{corpus}}.tsv",
        counts=f"{WORK}/corpora/{{corpus}}.json",
    log:
        f"{LOGS}/clean_corpus/{{corpus}}.log",
    benchmark:
        f"{BENCHMARKS}/clean_corpus/{{corpus}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=60,
    params:
        command=command("clean_corpus"),
        settings=as_json(corpus_settings),
        code=code("clean_corpus"),
    shell:
        JOB


rule shard_sentences:
    """Distinct sentences that no split holds, sampled and dealt into shards."""
    input:
        sentences=expand(f"{WORK}/corpora/{{name}}.tsv", name=AUGMENTATION["corpora"]),
        cleaned=expand(f"{WORK}/corpora/{{name}}.json", name=AUGMENTATION["corpora"]),
        held_out=held_out_files(),
    output:
        shards=expand(f"{WORK}/shards/{{n}}.tsv", n=range(AUGMENTATION["shards"])),
        counts=f"{WORK}/shards/counts.json",
    log:
        f"{LOGS}/shard_sentences.log",
    benchmark:
        f"{BENCHMARKS}/shard_sentences.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=60,
    params:
        command=command("shard_sentences"),
        settings=as_json(
            {"wanted": {name: c["sentences"] for name, c in AUGMENTATION["corpora"].items()}}
        ),
        code=code("shard_sentences"),
    shell:
        JOB
