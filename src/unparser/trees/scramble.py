"""The shared task's view of a treebank: `lin` features, shuffled words and no forms."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace

from unparser.trees.tree import Tree

RANKED_RELATIONS = frozenset(
    {"punct", "conj", "fixed", "flat", "flat:foreign", "flat:name"}
    | {"compound", "compound:prt", "compound:svc"}
)


def with_lin(tree: Tree) -> Tree:
    """An ordered tree with the ranks that the shared task reveals, counted outward from a head."""
    nodes = tree.nodes
    ranks: dict[int, int] = {}
    for head, dependents in enumerate(tree.children()[:-1]):
        ranked = [index for index in dependents if nodes[index].deprel in RANKED_RELATIONS]
        left = [index for index in reversed(ranked) if index < head]
        right = [index for index in ranked if index > head]
        if len(right) == 1 and nodes[right[0]].deprel == "conj":
            right = []
        ranks.update((index, -rank) for rank, index in enumerate(left, 1))
        ranks.update((index, rank) for rank, index in enumerate(right, 1))
    return replace(tree, nodes=tuple(n._replace(lin=ranks.get(i, 0)) for i, n in enumerate(nodes)))


def scramble(trees: Iterable[Tree], seed: int = 1, lin: bool = True) -> Iterator[Tree]:
    """Shallow-track input for each ordered tree."""
    shuffler = random.Random(seed)
    for tree in trees:
        nodes = tuple(
            node._replace(form="_", space_after=True, misc="_", lin=node.lin if lin else 0)
            for node in with_lin(tree).nodes
        )
        yield Tree(nodes).reordered(shuffler.sample(range(len(nodes)), len(nodes)))
