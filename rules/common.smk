# The validated settings, and the functions that rules use to name their files.

import json
import os
import re
import shlex
import sys
from pathlib import Path

from unparser.digest import code_digest
from unparser.errors import InputError
from unparser.workflow.config import check_config

ROOT = Path(workflow.basedir)
config["scale"] = os.environ.get("UNPARSER_SCALE", config["scale"])
try:
    check_config(config, ROOT / "schemas" / "config.yaml")
except InputError as error:
    sys.exit(f"unparser: {error}")

SCALE = config["scale"]
SETTINGS = config["scales"][SCALE]
SYSTEMS = SETTINGS["systems"]
TREEBANKS = SETTINGS["treebanks"]
AUGMENTATION = SETTINGS["augmentation"]
PARSER = AUGMENTATION["parser"]
ENGLISH = TREEBANKS[AUGMENTATION["treebank"]]

DATA = f"{config['work']}/data"
WORK = f"{config['work']}/{SCALE}"
LOGS = f"{WORK}/logs"
BENCHMARKS = f"{WORK}/benchmarks"
RESULTS = f"{config['results']}/{SCALE}"
ENVIRONMENT = "../envs/unparser.yaml"

PYTHON = "python" if workflow.deployment_settings.deployment_method else sys.executable
# JOB writes to the log alone, LOUD_JOB to the screen too.
JOB = "{params.command} --settings {params.settings:q} > {log:q} 2>&1"
LOUD_JOB = "{params.command} --settings {params.settings:q} 2>&1 | tee {log:q} >&2"

CHOSEN = config["only"].split(",") if config["only"] else list(SYSTEMS)
TRAINED = [name for name in CHOSEN if SYSTEMS[name]["kind"] in ("adapt", "tree")]
AMOUNTS = [name for name in SETTINGS["amounts"] if name in CHOSEN]
AUGMENTED = any(SYSTEMS[SYSTEMS[name].get("base", name)].get("parsed_shards") for name in CHOSEN)
RECORDED = ["scores.tsv", "scores.md", "provenance.json"]
RECORDED += ["curves.png", "curves.json"] if TRAINED else []
RECORDED += ["amounts.png"] if AMOUNTS and AUGMENTED else []
USES_GPU = int(SETTINGS["gpu"])


wildcard_constraints:
    system=r"[\w.-]+",
    split=r"[\w.-]+",
    treebank=r"[\w.-]+",
    corpus=r"[\w.-]+",
    shard=r"\d+",
    part=r"treebank|\d+",
    processor="pos|lemma|depparse",


def code(script):
    """A hash of a script and what it imports. As a parameter, it reruns a rule when they change."""
    return code_digest(ROOT / "scripts" / f"{script}.py")


def command(script, **folders):
    """A parameter that calls a script on a job's named files.

    `folders` are ones that Snakemake must not manage: it would delete them after a kill. Snakemake
    does not track a parameter that depends on the input, so moving the repository reruns nothing.
    """

    def line(wildcards, input, output):
        files = json.dumps(dict([*input.items(), *output.items()]) | folders)
        call = [PYTHON, str(ROOT / "scripts" / f"{script}.py"), "--files", files]
        return shlex.join(["env", f"PYTHONPATH={ROOT / 'src'}", *call])

    return line


def as_json(settings):
    """A parameter that gives a script these settings, or those that a function of the job returns."""

    def encoded(wildcards):
        return json.dumps(settings(wildcards) if callable(settings) else settings)

    return encoded


def data(name):
    """Where a file of config.yaml lies: among the downloads, in the repository, or as named."""
    if name in config["downloads"]:
        return f"{DATA}/{name}"
    return str(ROOT / name) if (ROOT / name).exists() else name


def download_settings(wildcards):
    return {"name": wildcards.name, **config["downloads"][wildcards.name]}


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
    """A corpus's files; its stand-ins if the mirror has those and not the real ones."""
    corpus, mirror = AUGMENTATION["corpora"][name], os.environ.get("UNPARSER_DATA")
    for sources in (corpus["sources"], corpus.get("stand_ins")):
        if mirror and sources and all(Path(mirror, s["file"]).is_file() for s in sources):
            return [s | {"file": source_name(mirror, s["file"])} for s in sources]
    return corpus["sources"]


def source_name(mirror, name):
    return name if name in config["downloads"] else str(Path(mirror, name))


def source_label(name):
    """A file's name without the folders of this machine."""
    return name if name in config["downloads"] else Path(name).name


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
    return [f"{WORK}/parsed/{shard}.conllu" for shard in shards_of(system)]


def form_sources(wildcards):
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
        "seed": f"{SETTINGS['seed']}-{wildcards.part}",
    }


def linearized(system):
    return [f"{WORK}/linearized/{system}/{part}" for part in ("treebank", *shards_of(system))]


def of_kind(kind):
    """A pattern for the names of the systems of one kind."""
    return "|".join(name for name, system in SYSTEMS.items() if system["kind"] == kind) or "none"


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
    return SYSTEMS[wildcards.system].get("training", {}) | {"seed": SETTINGS["seed"]}


def decode_inputs(wildcards):
    system = SYSTEMS[wildcards.system]
    inputs = {
        "trees": split_input(wildcards.system, wildcards.split),
        "model": f"{RESULTS}/models/{system.get('base', wildcards.system)}",
    }
    if system["kind"] == "bundled":
        inputs["model"] = str(ROOT / "src" / "unparser" / "english")
    if system["kind"] == "rerank":
        inputs["language_model"] = f"{DATA}/language-models/{system['language_model']}"
    return inputs


def decode_settings(wildcards):
    return evaluate_settings(wildcards) | {"beam": SYSTEMS[wildcards.system].get("beam")}


def language_model_settings(wildcards):
    return {"name": wildcards.name}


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
        "notes": {name: SYSTEMS[name]["note"] for name in CHOSEN},
    }


def amount_settings():
    shares = [len(shards_of(name)) / AUGMENTATION["shards"] for name in AMOUNTS]
    return {"shares": shares, "title": f"One small realizer, equal steps ({SCALE} scale)"}


def data_names():
    """Every data file that the chosen systems read."""
    names = set()
    for name in CHOSEN:
        splits = [treebank_of(name)["splits"][split] for split in SYSTEMS[name]["splits"]]
        names |= {split[key] for split in splits for key in ("input", "reference") if key in split}
        names |= {treebank_of(name)["train"], *SYSTEMS[name].get("other_releases", [])}
    names |= {source["file"] for name in corpus_labels() for source in corpus_sources(name)}
    return sorted(names)
