"""The tree type."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

ROOT = -1


class Node(NamedTuple):
    """One syntactic word. Absent tags are `_`, as in CoNLL-U."""

    lemma: str
    upos: str
    xpos: str
    feats: str
    """Sorted, and without the shared task's `lin` and `original_id`."""
    head: int
    """The head's index in `Tree.nodes`, or -1 for the root."""
    deprel: str
    lin: int = 0
    """Rank among the head's ranked dependents: negative on its left, 0 for none."""
    form: str = "_"
    space_after: bool = True
    misc: str = "_"
    """MISC without what it says of spacing."""


class Token(NamedTuple):
    """A surface token that spells `nodes[start:stop]`."""

    start: int
    stop: int
    form: str
    space_after: bool = True


@dataclass(frozen=True, slots=True)
class Tree:
    """A dependency tree. If `ordered`, its nodes have forms and stand in sentence order."""

    nodes: tuple[Node, ...]
    multiwords: tuple[Token, ...] = ()
    comments: tuple[str, ...] = ()
    ordered: bool = False

    def children(self) -> list[list[int]]:
        """Each node's dependents. One more list ends it, so that `[ROOT]` holds the root."""
        children: list[list[int]] = [[] for _ in range(len(self.nodes) + 1)]
        for index, node in enumerate(self.nodes):
            children[node.head].append(index)
        return children

    def reordered(self, order: Sequence[int]) -> Tree:
        """The same tree with `nodes[order[0]]` first, and so on. Multiword tokens are dropped."""
        place = {old: new for new, old in enumerate(order)} | {ROOT: ROOT}
        nodes = (self.nodes[old] for old in order)
        moved = tuple(node._replace(head=place[node.head]) for node in nodes)
        return replace(self, nodes=moved, multiwords=())

    def unfused(self) -> Tree:
        """The same words without multiword tokens; those of one token get no space between."""
        nodes = list(self.nodes)
        for start, stop, _, space_after in self.multiwords:
            for index in range(start, stop):
                nodes[index] = nodes[index]._replace(space_after=space_after and index == stop - 1)
        return replace(self, nodes=tuple(nodes), multiwords=())

    def surface(self) -> Iterator[Token]:
        """The surface tokens: multiword tokens, and the words outside them."""
        multiwords = {token.start: token for token in self.multiwords}
        index = 0
        while index < len(self.nodes):
            node = self.nodes[index]
            token = multiwords.get(index) or Token(index, index + 1, node.form, node.space_after)
            yield token
            index = token.stop

    @property
    def forms(self) -> list[str]:
        """The form of each syntactic word."""
        return [node.form for node in self.nodes]

    @property
    def tokens(self) -> list[str]:
        """The form of each surface token, which is what the shared task scores."""
        return [token.form for token in self.surface()] if self.multiwords else self.forms

    @property
    def text(self) -> str:
        """The sentence as it is written."""
        tokens = self.surface() if self.multiwords else self.nodes
        return "".join([token.form + " " * token.space_after for token in tokens]).rstrip(" ")


def breadth_first(children: list[list[int]]) -> list[int]:
    """The nodes that the root reaches, level by level, given `Tree.children()`."""
    order = children[ROOT][:]
    for index in order:
        order += children[index]
    return order


class Realization(NamedTuple):
    """A sentence made from a tree."""

    tree: Tree
    """The input's nodes, ordered and inflected."""
    order: tuple[int, ...]
    """For each word, the index of the input node that it realizes."""
    score: float
    """A log-probability, comparable among the realizations of one tree."""

    @property
    def words(self) -> tuple[Node, ...]:
        """The syntactic words in order."""
        return self.tree.nodes

    @property
    def forms(self) -> list[str]:
        """The form of each syntactic word."""
        return self.tree.forms

    @property
    def text(self) -> str:
        """The cased, detokenized sentence."""
        return self.tree.text
