"""Train our realizer, or resume its training."""

from pathlib import Path
from typing import Any

from unparser.realizer.settings import default_settings
from unparser.realizer.training import train_realizer
from unparser.training.team import this_team
from unparser.trees.reader import read_treebank
from unparser.workflow.dev import read_dev
from unparser.workflow.job import job
from unparser.workflow.stored import write_json


def main(
    treebank: Path,
    releases: list[Path],
    parsed: list[Path],
    dev: list[Path],
    runs: Path,
    run: Path,
    **training: Any,
) -> None:
    # The model writes tokens as the first treebank does, so the others lend only their words.
    treebanks = [list(read_treebank(treebank))]
    treebanks += [[tree.unfused() for tree in read_treebank(path)] for path in releases]
    settings = default_settings(treebanks[0], training)
    trained = train_realizer(treebanks, read_dev(*dev), settings, runs, parsed)
    if this_team().leads:
        write_json(trained, run)


job(main)
