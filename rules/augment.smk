rule clean_corpus:
    """Raw text to tokenized sentences that pass the filters of length and vocabulary."""
    input:
        sources=corpus_files,
        treebank=data(ENGLISH["train"]),
    output:
        sentences=WORK + "/corpora/{corpus}.tsv",
        counts=WORK + "/corpora/{corpus}.json",
    log:
        LOGS + "/clean_corpus/{corpus}.log",
    benchmark:
        BENCHMARKS + "/clean_corpus/{corpus}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=60,
    params:
        files=files,
        settings=as_json(corpus_settings),
        code=code("clean_corpus"),
    shell:
        JOB


rule shard_sentences:
    """Distinct sentences that no split holds, sampled and dealt into shards."""
    input:
        sentences=expand(WORK + "/corpora/{name}.tsv", name=AUGMENTATION["corpora"]),
        cleaned=expand(WORK + "/corpora/{name}.json", name=AUGMENTATION["corpora"]),
        held_out=held_out_files(),
    output:
        shards=expand(WORK + "/shards/{n}.tsv", n=range(AUGMENTATION["shards"])),
        counts=WORK + "/shards/counts.json",
    log:
        LOGS + "/shard_sentences.log",
    benchmark:
        BENCHMARKS + "/shard_sentences.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=60,
    params:
        files=files,
        settings=as_json({"wanted": {name: c["sentences"] for name, c in AUGMENTATION["corpora"].items()}}),
        code=code("shard_sentences"),
    shell:
        JOB
