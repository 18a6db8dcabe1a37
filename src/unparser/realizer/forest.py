"""A batch of trees as arrays, in an order that the input's numbering does not affect."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from unparser.realizer.symbols import COLUMNS, Symbols
from unparser.trees.tree import ROOT, Node, Tree, breadth_first

Ints = NDArray[np.int64]


@dataclass
class Forest:
    """One row a node. Each tree's rows are consecutive, with heads before their dependents."""

    nodes: list[Node]
    lengths: Ints
    """The number of nodes of each tree."""
    origins: Ints
    """Each node's index in its own tree."""
    heads: Ints
    """The row of each node's head. A root is its own head."""
    lins: Ints
    symbols: Ints
    """[rows, COLUMNS]"""

    @property
    def starts(self) -> Ints:
        """The row of each tree's root."""
        return first_rows(self.lengths)

    @property
    def trees(self) -> Ints:
        """The tree that each row belongs to."""
        return np.arange(len(self.lengths)).repeat(self.lengths)


def first_rows(lengths: Ints) -> Ints:
    """Where each run of these lengths starts, when they are laid end to end."""
    starts: Ints = lengths.cumsum() - lengths
    return starts


def plant(trees: Sequence[Tree], symbols: Symbols) -> Forest:
    """The forest of `trees`."""
    nodes: list[Node] = []
    origins: list[int] = []
    heads: list[int] = []
    for tree in trees:
        order = _canonical_order(tree)
        rows = {index: row for row, index in enumerate(order, len(nodes))} | {ROOT: len(nodes)}
        ordered = [tree.nodes[index] for index in order]
        nodes += ordered
        origins += order
        heads += [rows[node.head] for node in ordered]
    ids = chain.from_iterable(
        symbols.spelling(node.lemma) + symbols.tags(node.upos, node.xpos, node.feats, node.deprel)
        for node in nodes
    )
    return Forest(
        nodes=nodes,
        lengths=np.array([len(tree.nodes) for tree in trees]),
        origins=np.array(origins),
        heads=np.array(heads),
        lins=np.array([node.lin for node in nodes]),
        symbols=np.fromiter(ids, np.int64, len(nodes) * COLUMNS).reshape(-1, COLUMNS),
    )


def _canonical_order(tree: Tree) -> list[int]:
    """Breadth first, with siblings sorted by a hash of what their subtrees hold."""
    children = tree.children()
    hashes = [0] * len(tree.nodes)
    for index in reversed(breadth_first(children)):
        node, below = tree.nodes[index], children[index]
        below.sort(key=hashes.__getitem__)
        content = f"{node.lemma} {node.upos} {node.xpos} {node.feats} {node.deprel} {node.lin}"
        hashes[index] = crc32(f"{content} {[hashes[child] for child in below]}".encode())
    return breadth_first(children)
