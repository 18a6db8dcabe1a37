"""Write a split's shared-task input: the official file if it has one, under its condition."""

from pathlib import Path

from unparser.files import writing
from unparser.trees.reader import read_treebank, read_trees
from unparser.trees.scramble import scramble
from unparser.trees.writer import task_input
from unparser.workflow.conditions import altered
from unparser.workflow.job import job


def main(source: Path, trees: Path, official: bool, condition: str) -> None:
    unordered = read_trees(source) if official else scramble(read_treebank(source))
    with writing(trees) as file:
        file.writelines(task_input(altered(tree, condition)) for tree in unordered)


job(main)
