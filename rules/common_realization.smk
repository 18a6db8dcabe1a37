# The realizers of this run, and the functions that their rules use.

ABLATIONS = ablation_systems(SETTINGS)
SYSTEMS = seeded_systems(SETTINGS) | ABLATIONS
CHOSEN = [
    name
    for name, system in seeded_systems(SETTINGS).items()
    if not ONLY or system.get("repeats", name) in ONLY
]
TREEBANKS = SETTINGS["treebanks"]
AUGMENTATION = SETTINGS["augmentation"]
PARSER = AUGMENTATION["parser"]
ENGLISH = TREEBANKS[AUGMENTATION["treebank"]]


def chosen(*kinds):
    return [name for name in CHOSEN if SYSTEMS[name]["kind"] in kinds]


def takes_forms_alone(name):
    """Whether parsed text, if a system has any, only fills its dictionary."""
    system = SYSTEMS[name]
    return system["kind"] == "variant" or system.get("linearizations", {}).get("parsed") == 0


def parses_text(name):
    """Whether a system needs this scale's parsed text."""
    system = SYSTEMS[name]
    own = system.get("parsed_shards") and not (takes_forms_alone(name) and config["parsed"])
    return bool(own or ("base" in system and parses_text(system["base"])))


TRAINED = chosen("adapt", "tree")
AUGMENTED = any(map(parses_text, CHOSEN))
AMOUNTS = [name for name in SETTINGS["amounts"] if name in CHOSEN] * AUGMENTED
TESTED = [
    name
    for name in CHOSEN
    if SYSTEMS[name]["treebank"] == AUGMENTATION["treebank"] and "test" in SYSTEMS[name]["splits"]
]
TEST_REFERENCE = data(ENGLISH["splits"]["test"]["reference"]) if TESTED else []


def treebank_of(system):
    return TREEBANKS[SYSTEMS[system]["treebank"]]


def split_of(wildcards):
    return treebank_of(wildcards.system)["splits"][wildcards.split]


def split_input(system, split):
    return f"{WORK}/inputs/{SYSTEMS[system]['treebank']}/{split}.conllu"


def task_input_source(wildcards):
    split = TREEBANKS[wildcards.treebank]["splits"][wildcards.split]
    return data(split.get("input", split["reference"]))


def task_input_settings(wildcards):
    split = TREEBANKS[wildcards.treebank]["splits"][wildcards.split]
    return {"official": "input" in split, "condition": split.get("condition", "as-is")}


def corpus_sources(name):
    return sources_of(AUGMENTATION["corpora"][name])


def corpus_files(wildcards):
    return [data(source["file"]) for source in corpus_sources(wildcards.corpus)]


def corpus_settings(wildcards):
    formats = [source["format"] for source in corpus_sources(wildcards.corpus)]
    return {"formats": formats, **AUGMENTATION["filter"]}


def held_out_files():
    return sorted({data(split["reference"]) for split in ENGLISH["splits"].values()})


def parser_settings(wildcards):
    return {"processor": wildcards.processor, "options": PARSER[wildcards.processor]}


def parser_models():
    if PARSER["package"]:
        return [f"{DATA}/stanza-{PARSER['package']}"]
    return [f"{WORK}/parser/{processor}.pt" for processor in ("pos", "lemma", "depparse")]


def shards_of(system):
    return range(SYSTEMS[system].get("parsed_shards", 0))


def parsed_files(system):
    if takes_forms_alone(system) and config["parsed"]:
        return sorted(map(str, Path(config["parsed"]).glob("*.conllu")))
    return [f"{WORK}/parsed/{shard}.conllu" for shard in shards_of(system)]


def form_sources(wildcards):
    if not SYSTEMS[wildcards.system].get("suggestions", True):
        return []
    return [data(treebank_of(wildcards.system)["train"]), *parsed_files(wildcards.system)]


def form_settings(wildcards):
    return SYSTEMS[wildcards.system]["forms"]


def linearize_source(wildcards):
    if wildcards.part == "treebank":
        return data(treebank_of(wildcards.system)["train"])
    return f"{WORK}/parsed/{wildcards.part}.conllu"


def linearize_settings(wildcards):
    system = SYSTEMS[wildcards.system]
    return {
        "count": system["linearizations"]["treebank" if wildcards.part == "treebank" else "parsed"],
        "limits": system["limits"],
        "seed": f"{system['seed']}-{wildcards.part}",
        "brackets": system["training"].get("brackets", True),
    }


def linearized(system):
    shards = [] if takes_forms_alone(system) else shards_of(system)
    return [f"{WORK}/linearized/{system}/{part}" for part in ("treebank", *shards)]


def of_kind(*kinds):
    """A pattern for the names of the systems of these kinds."""
    return "|".join(name for name, system in SYSTEMS.items() if system["kind"] in kinds) or "none"


def dev_files(system):
    return [split_input(system, "dev"), data(treebank_of(system)["splits"]["dev"]["reference"])]


def adapt_inputs(wildcards):
    treebank, *parsed = linearized(wildcards.system)
    forms = f"{WORK}/forms/{wildcards.system}.json"
    return {
        "treebank": treebank,
        "parsed": parsed,
        "forms": forms,
        "dev": dev_files(wildcards.system),
    }


def tree_inputs(wildcards):
    return {
        "treebank": data(treebank_of(wildcards.system)["train"]),
        "releases": [data(name) for name in SYSTEMS[wildcards.system].get("other_releases", [])],
        "parsed": parsed_files(wildcards.system),
        "dev": dev_files(wildcards.system),
    }


def training_settings(wildcards):
    system = SYSTEMS[wildcards.system]
    return system.get("training", {}) | {"seed": system["seed"]}


def decode_inputs(wildcards):
    system = SYSTEMS[wildcards.system]
    inputs = {
        "trees": split_input(wildcards.system, wildcards.split),
        "model": model_of(wildcards.system),
    }
    if system["kind"] in ("rerank", "unrestricted"):
        inputs["model"] = base_model(wildcards)
    if system["kind"] == "rerank":
        inputs["language_model"] = f"{DATA}/language-models/{system['language_model']}"
    return inputs


def if_reranking(more, usual):
    """A resource that the language model needs more of."""
    return lambda wildcards: more if SYSTEMS[wildcards.system]["kind"] == "rerank" else usual


def decode_settings(wildcards):
    system = SYSTEMS[wildcards.system]
    search = {"beam": system.get("beam"), "restricted": system.get("restricted", True)}
    return evaluate_settings(wildcards) | search


def reference_file(wildcards):
    return data(split_of(wildcards)["reference"])


def evaluate_settings(wildcards):
    return {"words": split_of(wildcards).get("words", False)}


def evaluation_files():
    return [f"{WORK}/scores/{s}/{split}.json" for s in CHOSEN for split in SYSTEMS[s]["splits"]]


def example_files():
    if not SETTINGS["examples"] or "bundled" not in CHOSEN:
        return []
    return [split_input("bundled", "test"), f"{RESULTS}/outputs/bundled/test.detokenized.txt"]


def corpus_labels():
    corpora = AUGMENTATION["corpora"] if AUGMENTED else []
    return {name: [source_label(s["file"]) for s in corpus_sources(name)] for name in corpora}


def table_settings():
    return {
        "heading": f"# Results at `{SCALE}` scale\n\n{SETTINGS['note']}",
        "sources": corpus_labels(),
        "published": config["published"],
        "comparisons": config["comparisons"],
        "repeats": {
            name: SYSTEMS[name]["repeats"] for name in CHOSEN if "repeats" in SYSTEMS[name]
        },
        "notes": {name: SYSTEMS[name]["note"] for name in CHOSEN},
    }


def amount_settings():
    shares = [len(shards_of(name)) / AUGMENTATION["shards"] for name in AMOUNTS]
    return {"shares": shares, "title": f"One small realizer, equal steps ({SCALE} scale)"}


def model_of(system):
    bundled = SYSTEMS[system]["kind"] == "bundled"
    return str(BUNDLED_MODEL) if bundled else f"{RESULTS}/models/{system}"


def base_model(wildcards):
    return model_of(SYSTEMS[wildcards.system]["base"])


def test_outputs(form):
    return [f"{RESULTS}/outputs/{name}/test.{form}.txt" for name in TESTED]


def authors_outputs():
    """The author's own outputs for this scale's test set, if a replication of ADAPT is tested."""
    if set(chosen("adapt", "variant")).isdisjoint(TESTED):
        return {}
    return config.get("published_outputs", {}).get(ENGLISH["splits"]["test"]["reference"], {})


AUTHORS = authors_outputs()
COMPARED = dict(zip(TESTED, test_outputs("tokenized"))) | {n: data(f) for n, f in AUTHORS.items()}


def error_settings():
    pairs = [[a, b] for a, b in config["comparisons"] if a in TESTED and b in AUTHORS]
    return {"systems": list(COMPARED), "pairs": pairs}


def ablation_settings():
    baseline = ABLATIONS[ABLATION_BASELINE]
    training, shape = baseline["training"], baseline["training"]["shape"]
    return {
        "against": {name: s["against"] for name, s in ABLATIONS.items() if "against" in s},
        "note": f"Each network has {shape['layers']} layers of {shape['hidden']}, trains for "
        f"{training['steps']:,} steps and decodes with a beam of {baseline['beam']}. Brackets hold "
        "95% intervals over the sentences; ablation-another-seed shows what a seed alone changes.",
    }


def realizer_data(name):
    """The data files that a realizer's scores depend on."""
    system, treebank = SYSTEMS[name], treebank_of(name)
    splits = [treebank["splits"][split] for split in system["splits"]]
    names = {split[key] for split in splits for key in ("input", "reference") if key in split}
    names |= {treebank["train"], *SYSTEMS[system.get("base", name)].get("other_releases", [])}
    if parses_text(name):
        names |= {s["file"] for corpus in AUGMENTATION["corpora"] for s in corpus_sources(corpus)}
    elif system.get("parsed_shards"):
        names |= set(parsed_files(name))
    return names
