"""Measure the parser on dev."""

from pathlib import Path

from unparser.augment.parse import Parser
from unparser.trees.reader import read_treebank
from unparser.workflow.job import job
from unparser.workflow.stored import write_json


def main(models: list[Path], dev: Path, accuracy: Path, package: str | None) -> None:
    write_json(Parser(models, package).accuracy(list(read_treebank(dev))), accuracy)


job(main)
