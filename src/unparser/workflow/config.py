"""Checking the workflow's settings."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import jsonschema
import yaml

from unparser.errors import InputError
from unparser.files import read_lines
from unparser.workflow.systems import similarity_systems


def check_yaml(path: Path) -> None:
    """Refuse a file that Snakemake could not read, which it would do without naming the line."""
    try:
        yaml.safe_load("\n".join(read_lines(path)))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}:{line}: not YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise InputError(f"{path}: not YAML: it holds a control character") from None


def check_config(config: Mapping[str, Any], schema: Path) -> None:
    """Refuse settings that break the schema, or that name something which does not exist."""
    try:
        jsonschema.validate(config, yaml.safe_load(schema.read_bytes()))
    except jsonschema.ValidationError as error:
        place = ".".join(map(str, error.absolute_path)) or "top level"
        raise InputError(f"config: {place}: {error.message}") from None
    for place, name, choices in _references(config):
        if name not in choices:
            raise InputError(f"config: {place}: {name!r} is not among {', '.join(choices)}")
    scale = config["scales"][config["scale"]]
    if config["parsed"] and not any(Path(config["parsed"]).glob("*.conllu")):
        raise InputError(f"config: parsed: {config['parsed']} holds no .conllu file")
    for name, system in scale["systems"].items():
        shards = system.get("parsed_shards", 0)
        if shards > scale["augmentation"]["shards"]:
            raise InputError(f"config: {name}: parsed_shards is above augmentation.shards")
        if shards and system["kind"] == "adapt" and "parsed" not in system["linearizations"]:
            raise InputError(f"config: {name}: parsed_shards needs linearizations.parsed")


def _references(config: Mapping[str, Any]) -> Iterator[tuple[str, str, Mapping[str, Any]]]:
    """Each setting that names something, with the name and the things that it may name."""
    scale = config["scales"][config["scale"]]
    systems, treebanks = scale["systems"], scale["treebanks"]
    yield "augmentation.treebank", scale["augmentation"]["treebank"], treebanks
    choices = systems | similarity_systems(scale)
    yield from (("only", name, choices) for name in (config["only"] or "").split(",") if name)
    yield "ablations.baseline", scale["ablations"]["baseline"], systems
    yield from (("amounts", name, systems) for name in scale["amounts"])
    for name, system in systems.items():
        yield f"{name}.treebank", system["treebank"], treebanks
        yield f"{name}.base", system.get("base", name), systems
        for split in system["splits"]:
            yield f"{name}.splits", split, treebanks[system["treebank"]]["splits"]
