"""Build the dictionary of forms."""

from pathlib import Path

from unparser.adapt.forms import collect_forms
from unparser.trees.reader import read_treebank
from unparser.workflow.job import job
from unparser.workflow.stored import write_json


def main(treebanks: list[Path], forms: Path, min_count: int, min_share: float) -> None:
    trees = (tree for path in treebanks for tree in read_treebank(path))
    write_json(collect_forms(trees, min_count, min_share), forms)


job(main)
