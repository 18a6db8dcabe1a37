rule similarity_adapt:
    """Train the encoder's adapter on 2012, or on one fold of its sets."""
    input:
        pairs=f"{WORK}/sts/pairs.tsv",
        encoder=ENCODER,
    output:
        adapter=directory(f"{WORK}/sts/adapters/{{fold}}"),
        plain=f"{WORK}/sts/plain-cosine/{{fold}}.json",
    log:
        f"{LOGS}/similarity_adapt/{{fold}}.log",
    benchmark:
        f"{BENCHMARKS}/similarity_adapt/{{fold}}.tsv"
    wildcard_constraints:
        fold="0|1|all",
    conda:
        ENVIRONMENT
    threads: SETTINGS["threads"]
    resources:
        mem_mb=4000,
        runtime=60,
        gpu=USES_GPU,
    params:
        command=command("similarity_adapt", runs=f"{WORK}/runs"),
        settings=as_json(adapter_settings),
        code=code("similarity_adapt"),
    shell:
        JOB


rule similarity_fit:
    """Fit the default model's head, and try the whole on sets that it has not seen."""
    input:
        pairs=f"{WORK}/sts/pairs.tsv",
        encoder=ENCODER,
        folds=expand(f"{WORK}/sts/adapters/{{fold}}", fold=[0, 1]),
        adapter=f"{WORK}/sts/adapters/all",
        plain=f"{WORK}/sts/plain-cosine/all.json",
    output:
        model=directory(f"{RESULTS}/models/similarity-default"),
        held_out=f"{WORK}/sts/held-out.json",
    log:
        f"{LOGS}/similarity_fit.log",
    benchmark:
        f"{BENCHMARKS}/similarity_fit.tsv"
    conda:
        ENVIRONMENT
    threads: SETTINGS["threads"]
    resources:
        mem_mb=4000,
        runtime=60,
        gpu=USES_GPU,
    params:
        command=command("similarity_fit"),
        settings=as_json({"origin": SIMILARITY["encoder"]}),
        code=code("similarity_fit"),
    shell:
        JOB


rule similarity_predict:
    """Score 2013 with it, or with its encoder's plain cosine."""
    input:
        unpack(scorer_model),
        pairs=f"{WORK}/sts/pairs.tsv",
        encoder=ENCODER,
    output:
        scored=f"{RESULTS}/outputs/{{system}}/scores.tsv",
    log:
        f"{LOGS}/similarity_predict/{{system}}.log",
    benchmark:
        f"{BENCHMARKS}/similarity_predict/{{system}}.tsv"
    wildcard_constraints:
        system="|".join(ENCODER_SYSTEMS),
    conda:
        ENVIRONMENT
    threads: SETTINGS["threads"]
    resources:
        mem_mb=4000,
        runtime=20,
        gpu=USES_GPU,
    params:
        command=command("similarity_predict"),
        settings=as_json({}),
        code=code("similarity_predict"),
    shell:
        JOB


rule meaning:
    """How much of the references' meaning the realizers keep, by the default similarity model."""
    input:
        outputs=test_outputs("detokenized"),
        reference=TEST_REFERENCE,
        encoder=ENCODER,
        model=f"{RESULTS}/models/similarity-default",
    output:
        page=f"{RESULTS}/meaning.md",
    log:
        f"{LOGS}/meaning.log",
    benchmark:
        f"{BENCHMARKS}/meaning.tsv"
    conda:
        ENVIRONMENT
    threads: SETTINGS["threads"]
    resources:
        mem_mb=4000,
        runtime=60,
        gpu=USES_GPU,
    params:
        command=command("meaning"),
        settings=as_json({"published": config["published_similarity"]["meaning"]}),
        code=code("meaning"),
    shell:
        JOB


rule similarity_tables:
    """UPC-CORE's tables with ours, and our own systems."""
    input:
        pairs=f"{WORK}/sts/pairs.tsv",
        predictions=expand(f"{RESULTS}/outputs/{{system}}/scores.tsv", system=SCORERS),
        tunings=expand(f"{WORK}/sts/tuned/{{group}}.json", group=VALIDATED.values()),
        held_out=[f"{WORK}/sts/held-out.json"] * ("similarity-default" in SCORERS),
    output:
        scores=f"{RESULTS}/similarity.tsv",
        page=f"{RESULTS}/similarity.md",
    log:
        f"{LOGS}/similarity_tables.log",
    benchmark:
        f"{BENCHMARKS}/similarity_tables.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("similarity_tables"),
        settings=as_json(similarity_table_settings()),
        code=code("similarity_tables"),
    shell:
        JOB
