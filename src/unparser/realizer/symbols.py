"""What the networks see of a node: symbols for its spelling and for its tags."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from unparser.realizer.edits import fold
from unparser.trees.tree import Node

MAX_FEATS = 10
# The columns of a node's symbols. The spelling comes first, then the tags.
LEMMA, SHAPE, XPOS, SUBTYPE, FEATS = 0, 1, 7, 8, 11
COLUMNS = FEATS + MAX_FEATS
ABSENT = 0
PARSED = "parsed text"
"""Marks the words of parsed text in training, to keep its habits apart from the treebank's."""


def spelling_symbols(lemma: str) -> list[str]:
    """The lemma, its shape and its affixes."""
    word = fold(lemma)
    shape = "".join(kind for kind, _ in groupby(map(unicodedata.category, lemma[:12])))
    return [
        f"lemma {word}",
        f"shape {shape[:8]} {min(len(lemma), 5)}",
        f"start {word[:1]}",
        f"start3 {word[:3]}",
        f"end {word[-1:]}",
        f"end2 {word[-2:]}",
        f"end3 {word[-3:]}",
    ]


def tag_symbols(upos: str, xpos: str, feats: str, deprel: str) -> list[str]:
    """The tags; an absent one is the empty string."""
    relation, _, subtype = deprel.partition(":")
    return [
        # With the UPOS in it, a foreign tag that is spelt like a known one mostly stays unknown.
        f"xpos {upos} {xpos}" if xpos != "_" else "",
        f"subtype {deprel}" if subtype else "",
        f"upos {upos}",
        f"relation {relation}",
        *(f"feature {feature}" for feature in feats.split("|") if feature != "_"),
    ]


def count_symbols(nodes: Iterable[Node]) -> Counter[str]:
    """How often each symbol occurs."""
    lemmas: Counter[str] = Counter()
    tags: Counter[tuple[str, str, str, str]] = Counter()
    for node in nodes:
        lemmas[node.lemma] += 1
        tags[node.upos, node.xpos, node.feats, node.deprel] += 1
    counts: Counter[str] = Counter()
    for lemma, count in lemmas.items():
        counts.update(dict.fromkeys(spelling_symbols(lemma), count))
    for key, count in tags.items():
        counts.update(dict.fromkeys(filter(None, tag_symbols(*key)), count))
    return counts


class Symbols:
    """Numbers the symbols that a model knows from 1. Others are `ABSENT`."""

    def __init__(self, names: list[str]) -> None:
        self.names = names
        self._ids = {name: number for number, name in enumerate(names, 1)}
        self.spelling = lru_cache(maxsize=65536)(self._spelling)
        self.tags = lru_cache(maxsize=16384)(self._tags)

    def number(self, name: str) -> int:
        """A symbol's number."""
        return self._ids.get(name, ABSENT)

    def word(self, node: Node) -> int:
        """The node's lemma or, if that is unknown, its part of speech; never `ABSENT`."""
        return self.spelling(node.lemma)[LEMMA] or self._upos(node)

    def tag(self, node: Node) -> int:
        """The node's XPOS or, if that is unknown, its part of speech; never `ABSENT`."""
        return self.tags(node.upos, node.xpos, node.feats, node.deprel)[0] or self._upos(node)

    def _upos(self, node: Node) -> int:
        return self.number(f"upos {node.upos}") or len(self.names) + 1

    def _spelling(self, lemma: str) -> tuple[int, ...]:
        return tuple(map(self.number, spelling_symbols(lemma)))

    def _tags(self, upos: str, xpos: str, feats: str, deprel: str) -> tuple[int, ...]:
        ids = [self.number(name) for name in tag_symbols(upos, xpos, feats, deprel)]
        fixed = FEATS - XPOS
        known = [number for number in ids[fixed:] if number != ABSENT]
        return (*ids[:fixed], *(known + [ABSENT] * MAX_FEATS)[:MAX_FEATS])
