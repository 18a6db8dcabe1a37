# The validated settings, and the functions that all rules share.

import json
import os
import re
import shlex
import sys
from pathlib import Path

from unparser import __version__
from unparser.api import BUNDLED_MODEL
from unparser.digest import code_digest, digest, file_digest
from unparser.errors import InputError
from unparser.workflow.config import check_config
from unparser.workflow.systems import (
    ABLATION_BASELINE,
    ENCODER_SYSTEMS,
    ablation_systems,
    published_pearsons,
    seeded_systems,
    similarity_systems,
)

ROOT = Path(workflow.basedir)
PACKAGE = BUNDLED_MODEL.parent
config["scale"] = os.environ.get("UNPARSER_SCALE", config["scale"])
try:
    check_config(config, ROOT / "schemas" / "config.yaml")
except InputError as error:
    sys.exit(f"unparser: {error}")

SCALE = config["scale"]
SETTINGS = config["scales"][SCALE]
SEED = SETTINGS["seeds"][0]
ONLY = config["only"].split(",") if config["only"] else []
MIRROR = os.environ.get("UNPARSER_DATA")

DATA = f"{config['work']}/data"
WORK = f"{config['work']}/{SCALE}"
LOGS = f"{WORK}/logs"
BENCHMARKS = f"{WORK}/benchmarks"
RESULTS = f"{config['results']}/{SCALE}"
ENVIRONMENT = "../envs/unparser.yaml"
os.environ.update(UNPARSER_REQUIREMENTS=str(ROOT / "envs" / "requirements.txt"))

ISOLATED = bool(workflow.deployment_settings.deployment_method)
PYTHON = "python" if ISOLATED else sys.executable
# A cluster's modules may provide packages through PYTHONPATH.
INHERITED = os.environ.get("PYTHONPATH") if not ISOLATED else None
IMPORT_PATH = os.pathsep.join(filter(None, [str(PACKAGE.parent), INHERITED]))
# JOB writes to the log alone, LOUD_JOB to the screen too.
JOB = "{params.command} --settings {params.settings:q} > {log:q} 2>&1"
LOUD_JOB = "{params.command} --settings {params.settings:q} 2>&1 | tee {log:q} >&2"

USES_GPU = int(SETTINGS["gpu"])


wildcard_constraints:
    system=r"[\w.-]+",
    split=r"[\w.-]+",
    treebank=r"[\w.-]+",
    corpus=r"[\w.-]+",
    group=r"[\w-]+",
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

    def line(wildcards, input, output, resources):
        files = json.dumps(dict([*input.items(), *output.items()]) | folders)
        call = [str(ROOT / "scripts" / f"{script}.py"), "--files", files]
        if (processes := resources.get("processes", 1)) != 1:
            torchrun = ["-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
            call = [*torchrun, f"--nproc-per-node={processes}", *call]
        return shlex.join(["env", f"PYTHONPATH={IMPORT_PATH}", PYTHON, *call])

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


def in_mirror(names):
    return bool(MIRROR) and all(Path(MIRROR, name).is_file() for name in names)


def sources_of(resource):
    """A corpus's or resource's files; its stand-ins if the mirror has those and not the real ones."""
    for sources in (resource["sources"], resource.get("stand_ins")):
        if sources and in_mirror(source["file"] for source in sources):
            return [source | {"file": mirrored(source["file"])} for source in sources]
    return resource["sources"]


def mirrored(name):
    return name if name in config["downloads"] else str(Path(MIRROR, name))


def source_label(name):
    """A file's name without the folders of this machine."""
    return name if name in config["downloads"] else Path(name).name


def in_results(names):
    return [f"{RESULTS}/{name}" for name in names]
