"""The development set of a training rule."""

from pathlib import Path

from unparser.formats import spaced
from unparser.training.dev import DevSet
from unparser.trees.reader import read_treebank, read_trees


def read_dev(inputs: Path, reference: Path) -> DevSet:
    """Shared-task input with the treebank that it came from."""
    references = [spaced(tree) for tree in read_treebank(reference)]
    return DevSet(list(read_trees(inputs)), references)
