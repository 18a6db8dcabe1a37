"""Edits that turn a lemma into a form. They act on lower-case, decomposed text."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from rapidfuzz.distance import Prefix

from unparser.trees.tree import Node

_SHORTEST_STEM = 3
_MARK_COUNT = 20
_MARK_SHARE = 0.9


class Edit(NamedTuple):
    """What to cut from and add to each end of a lemma."""

    cut_start: str = ""
    add_start: str = ""
    cut_end: str = ""
    add_end: str = ""

    def apply(self, base: str) -> str:
        """The composed form of a folded lemma. It is never blank."""
        stem = base.removeprefix(self.cut_start).removesuffix(self.cut_end)
        return normalize("NFC", (self.add_start + stem + self.add_end).strip() or base)


def fold(word: str) -> str:
    """`word` as edits see it. Decomposed, an accent or a Korean jamo is a letter of its own."""
    return normalize("NFD", word.lower())


@lru_cache(maxsize=65536)
def find_edit(base: str, form: str) -> Edit:
    """The edit between a folded lemma and a folded form."""
    start, form_start, size = 0, 0, Prefix.similarity(base, form)
    if size < _SHORTEST_STEM:
        match = SequenceMatcher(None, base, form).find_longest_match()
        if match.size >= _SHORTEST_STEM:
            start, form_start, size = match
    return Edit(base[:start], form[:form_start], base[start + size :], form[form_start + size :])


def boundary_marks(nodes: Iterable[Node]) -> str:
    """Signs that a treebank puts inside lemmas but not in forms, like `+` between morphemes."""
    seen: Counter[str] = Counter()
    dropped: Counter[str] = Counter()
    for node in nodes:
        marks = set(re.findall(r"[\W_]", node.lemma[1:-1]))
        seen.update(marks)
        dropped.update(marks.difference(node.form))
    common = (mark for mark, count in dropped.items() if count >= _MARK_COUNT)
    return "".join(sorted(mark for mark in common if dropped[mark] >= _MARK_SHARE * seen[mark]))


def unmarked(lemma: str, marks: str) -> str:
    """`lemma` without the boundary marks inside it."""
    if not marks or len(lemma) < 3:
        return lemma
    return lemma[0] + lemma[1:-1].translate(dict.fromkeys(map(ord, marks))) + lemma[-1]
