"""Turn dependency trees back into text, and score how alike two sentences are."""

from unparser.api import Realizer, load
from unparser.errors import InputError
from unparser.similarity_api import Scorer, load_similarity, similarity
from unparser.sts.pairs import read_pairs
from unparser.trees.convert import parse
from unparser.trees.reader import read_trees as read
from unparser.trees.tree import Node, Realization, Tree

__version__ = "0.1.0"
__all__ = [
    "InputError",
    "Node",
    "Realization",
    "Realizer",
    "Scorer",
    "Tree",
    "load",
    "load_similarity",
    "parse",
    "read",
    "read_pairs",
    "similarity",
]
