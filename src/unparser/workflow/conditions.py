"""Trees as another annotator might have made them, to measure what the realizer depends on."""

from collections.abc import Callable
from dataclasses import replace

from unparser.trees.tree import Node, Tree

CONDITIONS: dict[str, Callable[[Node], Node]] = {
    "as-is": lambda node: node,
    "no-lin": lambda node: node._replace(lin=0),
    "no-xpos": lambda node: node._replace(xpos="_"),
    "foreign-xpos": lambda node: node._replace(xpos=f"{node.xpos[::-1]}-x"),
    "no-feats": lambda node: node._replace(feats="_"),
    "new-subtypes": lambda node: node._replace(deprel=node.deprel.replace(":", ":new")),
}


def altered(tree: Tree, condition: str) -> Tree:
    """`tree` under one of `CONDITIONS`."""
    return replace(tree, nodes=tuple(map(CONDITIONS[condition], tree.nodes)))
