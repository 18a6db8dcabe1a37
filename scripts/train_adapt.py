"""Train an ADAPT system, or resume its training."""

from pathlib import Path
from typing import Any

from unparser.adapt.network import Shape
from unparser.adapt.training import Settings, train_adapt
from unparser.workflow.dev import read_dev
from unparser.workflow.job import job
from unparser.workflow.stored import read_json, write_run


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
    corpora = [[treebank], parsed] if parsed else [[treebank]]
    settings = Settings(Shape(**shape), **training)
    write_run(train_adapt(corpora, read_json(forms), read_dev(*dev), settings, runs), run)


job(main)
