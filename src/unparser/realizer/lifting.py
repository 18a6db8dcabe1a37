"""Non-projective order: a word may be placed among the dependents of a higher ancestor."""

import numpy as np

from unparser.realizer.forest import Forest, Ints
from unparser.trees.tree import ROOT, Tree

MAX_LIFT = 2
_LONGEST_LIFTED = 300
"""Lifting could gather most words of a longer tree in one family, too large to order."""


def gold_lifts(tree: Tree) -> list[int]:
    """How many steps up each word of an ordered tree must go to make it projective."""
    original = [node.head for node in tree.nodes]
    heads = original[:]
    while (index := _shortest_gap(heads)) is not None:
        heads[index] = heads[heads[index]]
    lifts = [0] * len(heads)
    for index, head in enumerate(original):
        while head != heads[index]:
            head = original[head]
            lifts[index] += 1
    return lifts


def _shortest_gap(heads: list[int]) -> int | None:
    """The dependent of the shortest arc that passes over a word outside its head's subtree."""
    below = [1 << index for index in range(len(heads))]
    for index, head in enumerate(heads):
        while head != ROOT:
            below[head] |= 1 << index
            head = heads[head]
    gaps = [
        (abs(index - head), index)
        for index, head in enumerate(heads)
        if head != ROOT and abs((1 << index) - (1 << head)) & ~below[head]
    ]
    return min(gaps)[1] if gaps else None


def liftable(forest: Forest) -> np.ndarray:
    """The rows that may be lifted. One with a `lin` stays in its family, where that is obeyed."""
    free: np.ndarray = (forest.lins == 0) & (forest.lengths[forest.trees] <= _LONGEST_LIFTED)
    return free


def hosts(forest: Forest, lifts: Ints) -> Ints:
    """The row in whose family each row is placed. Lifting ends at the root."""
    rows = forest.heads
    for step in range(lifts.max()):
        rows = np.where(lifts > step, forest.heads[rows], rows)
    return rows
