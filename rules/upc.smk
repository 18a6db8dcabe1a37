rule sts_pairs:
    """The pairs of STS 2012 and 2013 with their gold scores, in one table."""
    input:
        pairs=[data(part["pairs"]) for part in STS_SETS],
        gold=[data(part["gold"]) for part in STS_SETS],
    output:
        table=f"{WORK}/sts/pairs.tsv",
    log:
        f"{LOGS}/sts_pairs.log",
    benchmark:
        f"{BENCHMARKS}/sts_pairs.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("sts_pairs"),
        settings=as_json({"sets": [[part["part"], part["name"]] for part in STS_SETS]}),
        code=code("sts_pairs"),
    shell:
        JOB


rule upc_concepts:
    """Wikipedia's first paragraphs, indexed for explicit semantic analysis."""
    input:
        sources=[data(name) for name in resource_names("wikipedia")],
        wordnet=UPC_RESOURCES["wordnet"],
    output:
        concepts=directory(UPC_RESOURCES["concepts"]),
    log:
        f"{LOGS}/upc_concepts.log",
    benchmark:
        f"{BENCHMARKS}/upc_concepts.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=4000,
        runtime=20,
    params:
        command=command("upc_concepts"),
        settings=as_json({name: SIMILARITY[name] for name in ("articles", "dimensions")}),
        code=code("upc_concepts"),
    shell:
        JOB


rule upc_features:
    """All 45 features of every pair."""
    input:
        **UPC_RESOURCES,
        pairs=f"{WORK}/sts/pairs.tsv",
    output:
        features=f"{WORK}/sts/features.tsv",
    log:
        f"{LOGS}/upc_features.log",
    benchmark:
        f"{BENCHMARKS}/upc_features.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=4000,
        runtime=60,
    params:
        command=command("upc_features"),
        settings=as_json({"folds": SIMILARITY["folds"], "seed": SEED, "package": PARSER["package"]}),
        code=code("upc_features"),
    shell:
        JOB


rule upc_tune:
    """Parameters and backward elimination, by cross-validation on 2012 train."""
    input:
        features=f"{WORK}/sts/features.tsv",
    output:
        tuning=f"{WORK}/sts/tuned/{{group}}.json",
    log:
        f"{LOGS}/upc_tune/{{group}}.log",
    benchmark:
        f"{BENCHMARKS}/upc_tune/{{group}}.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=60,
    params:
        command=command("upc_tune"),
        settings=as_json(tuning_settings),
        code=code("upc_tune"),
    shell:
        JOB


rule upc_predict:
    """One of the paper's runs, on 2012 test and on 2013."""
    input:
        features=f"{WORK}/sts/features.tsv",
        tuning=tuning_file,
    output:
        scored=f"{RESULTS}/outputs/{{system}}/scores.tsv",
    log:
        f"{LOGS}/upc_predict/{{system}}.log",
    benchmark:
        f"{BENCHMARKS}/upc_predict/{{system}}.tsv"
    wildcard_constraints:
        system="|".join(REGRESSORS) or "none",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        command=command("upc_predict"),
        settings=as_json(regressor_settings),
        code=code("upc_predict"),
    shell:
        JOB


rule upc_model:
    """A run without normalization as a model folder: its scores need no statistics of the test set."""
    input:
        **UPC_RESOURCES,
        features=f"{WORK}/sts/features.tsv",
        tuning=tuning_file,
    output:
        model=directory(f"{RESULTS}/models/{{system}}"),
    log:
        f"{LOGS}/upc_model/{{system}}.log",
    benchmark:
        f"{BENCHMARKS}/upc_model/{{system}}.tsv"
    wildcard_constraints:
        system="upc-ae-c",
    conda:
        ENVIRONMENT
    resources:
        mem_mb=2000,
        runtime=5,
    params:
        command=command("upc_model"),
        settings=as_json({"package": PARSER["package"]}),
        code=code("upc_model"),
    shell:
        JOB


rule upc_check:
    """Our features beside Asiya's and TakeLab's own values, if the mirror has those."""
    input:
        **UPC_RESOURCES,
        features=f"{WORK}/sts/features.tsv",
        asiya=REFERENCE_VALUES[:1] and REFERENCE_VALUES[0],
        ntnu=REFERENCE_VALUES[1:],
    output:
        page=f"{RESULTS}/features.md",
    log:
        f"{LOGS}/upc_check.log",
    benchmark:
        f"{BENCHMARKS}/upc_check.tsv"
    conda:
        ENVIRONMENT
    resources:
        mem_mb=2000,
        runtime=5,
    params:
        command=command("upc_check"),
        settings=as_json({"sets": FREE_SETS, "package": PARSER["package"]}),
        code=code("upc_check"),
    shell:
        JOB
