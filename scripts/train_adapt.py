"""Train an ADAPT system, or resume its training."""

import os
from pathlib import Path
from typing import Any

from unparser.adapt.network import Shape
from unparser.adapt.training import Settings, train_adapt
from unparser.training.team import this_team
from unparser.workflow.dev import read_dev
from unparser.workflow.job import job
from unparser.workflow.stored import read_json, write_json


def main(
    treebank: Path,
    parsed: list[Path],
    forms: Path,
    dev: list[Path],
    runs: Path,
    run: Path,
    shape: dict[str, Any],
    **training: Any,
) -> None:
    # On a CPU, torch keeps a kernel for each of the last 1,024 shapes, and every batch brings new
    # ones. They would fragment the heap until it is several times the size. These hold one batch's.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "128")
    os.environ.setdefault("LRU_CACHE_CAPACITY", "32")
    corpora = [[treebank], parsed] if parsed else [[treebank]]
    settings = Settings(Shape(**shape), **training)
    trained = train_adapt(corpora, read_json(forms), read_dev(*dev), settings, runs)
    if this_team().leads:
        write_json(trained, run)


job(main)
