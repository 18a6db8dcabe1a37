"""Measure the parser on dev."""

from pathlib import Path

from unparser.augment import parse
from unparser.trees.reader import read_treebank
from unparser.workflow.job import job
from unparser.workflow.stored import write_json


def main(models: list[Path], dev: Path, accuracy: Path, package: str | None) -> None:
    gold = list(read_treebank(dev))
    parsed = parse.Parser(models, package).parse(tree.forms for tree in gold)
    write_json(parse.accuracy(parsed, gold), accuracy)


job(main)
