# The similarity systems of this run, and the functions that their rules use.

SIMILARITY = SETTINGS["similarity"]
REGRESSORS = SIMILARITY["regressors"]
SCORERS = [name for name in similarity_systems(SETTINGS) if not ONLY or name in ONLY]
VALIDATED = {
    name: REGRESSORS[name]["features"]
    for name in ("upc-ae", "upc-aed", "upc-aed-t")
    if name in SCORERS
}
ENCODER = f"{DATA}/language-models/{(SIMILARITY['encoder'] or {}).get('name')}"
STS_SETS = [
    part | {key: mirrored(part[key]) for key in ("pairs", "gold") if part.get("optional")}
    for part in SIMILARITY["sets"]
    if not part.get("optional") or in_mirror([part["pairs"], part["gold"]])
]
FREE_SETS = [
    part["name"] for part in STS_SETS if part["part"] == "test" and not part.get("optional")
]
CHECKED = [
    f"sts/reference-values/{name}.tsv"
    for name in ["asiya", *map("takelab-2013-{}".format, FREE_SETS)]
]
REFERENCE_VALUES = list(map(mirrored, CHECKED)) if in_mirror(CHECKED) else []
PUBLISHED_PEARSONS = published_pearsons(
    config["published_similarity"],
    [part["name"] for part in STS_SETS if part["part"] == "test"],
)


def resource_names(name):
    return [source["file"] for source in sources_of(SIMILARITY[name])]


UPC_RESOURCES = {
    "parser": parser_models(),
    "wordnet": data(resource_names("wordnet")[0]),
    "paraphrases": data(resource_names("paraphrases")[0]),
    "concepts": f"{WORK}/sts/concepts",
}


def language_model_settings(wildcards):
    encoder = SIMILARITY["encoder"]
    return encoder if encoder and encoder["name"] == wildcards.name else {"name": wildcards.name}


def adapter_settings(wildcards):
    return {"fold": wildcards.fold, "seed": SEED}


def scorer_model(wildcards):
    fitted = wildcards.system == "similarity-default"
    return {"model": f"{RESULTS}/models/{wildcards.system}"} if fitted else {}


def tuning_settings(wildcards):
    shared = {name: SIMILARITY[name] for name in ("grid", "folds")}
    return shared | {"group": wildcards.group, "seed": SEED}


def tuning_file(wildcards):
    return f"{WORK}/sts/tuned/{REGRESSORS[wildcards.system]['features']}.json"


def regressor_settings(wildcards):
    return {"normalization": REGRESSORS[wildcards.system]["normalization"]}


def similarity_table_settings():
    names = ("wordnet", "paraphrases", "wikipedia")
    files = ", ".join(source_label(file) for name in names for file in resource_names(name))
    sets = ", ".join(part["name"] for part in STS_SETS if part["part"] == "test")
    return {
        "heading": f"# Similarity at `{SCALE}` scale\n\nA mean is weighted by size over {sets}; "
        f"the paper's is recomputed over the same sets. Brackets hold 95% intervals from resampling "
        f"the pairs. UPC-CORE's resources here: {files}.",
        "validated": VALIDATED,
        "published": config["published_similarity"] | {"pearson": PUBLISHED_PEARSONS},
        "comparisons": config["comparisons"],
    }


def scorer_data(name):
    """The data files that a similarity system's scores depend on."""
    names = {part[key] for part in STS_SETS for key in ("pairs", "gold")}
    if name in REGRESSORS:
        names |= {ENGLISH["train"], *resource_names("wordnet"), *resource_names("paraphrases")}
        names |= set(resource_names("wikipedia"))
    return names
