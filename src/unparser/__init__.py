"""Turn dependency trees back into text."""

from unparser.api import Realizer, load
from unparser.errors import InputError
from unparser.trees.convert import parse
from unparser.trees.reader import read_trees as read
from unparser.trees.tree import Node, Realization, Tree

__all__ = ["InputError", "Node", "Realization", "Realizer", "Tree", "load", "parse", "read"]
