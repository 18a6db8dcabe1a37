"""Which edits the training data shows for a lemma, or for lemmas that end like it.

Each table counts edits under one kind of key: the lemma or its last few letters, with the FEATS,
the XPOS or neither. Keys are hashed, and all tables share one sorted array of them.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import chain
from typing import NamedTuple

import numpy as np

from unparser.realizer.edits import Edit, find_edit, fold, unmarked
from unparser.realizer.forest import Ints
from unparser.trees.tree import Node

_ENDINGS = (0, 1, 2, 3, 4, 6, 8, 11, 14)
_ANY, _FEATS, _XPOS = range(3)
# Each table's spelling (0 for the whole lemma, else an ending, from 1) and its view of the tags.
_SPELLINGS, _VIEWS = np.array(
    [(0, _ANY), (3, _ANY)]
    + [(spelling, view) for spelling in range(len(_ENDINGS) + 1) for view in (_FEATS, _XPOS)]
).T
TABLES = len(_VIEWS)
_ENTRY_TABLE = 2
"""The table keyed by the whole lemma and the FEATS."""
TOP = 3
"""The edits kept under a key."""
_COUNT_STEPS = np.array([1, 2, 3, 5, 12, 50])
_SHARE_STEPS = np.array([0.02, 0.1, 0.3, 0.55, 0.8, 0.98])
STRENGTHS = (len(_COUNT_STEPS) + 1) * (len(_SHARE_STEPS) + 1)
KEEP = 0
"""The number of the edit that changes nothing."""


class Entry(NamedTuple):
    """A word as the lexicon counts it."""

    lemma: str
    upos: str
    xpos: str
    feats: str
    form: str


class Hints(NamedTuple):
    """Each word's candidate edits, and the tables' evidence for them."""

    candidates: Ints
    """[words, most candidates], padded with -1. The first is `KEEP`."""
    targets: Ints
    """[words, TABLES * TOP]: the candidate that each piece of evidence speaks for."""
    strengths: Ints
    """[words, TABLES * TOP]: its count and share as one number below `STRENGTHS`; 0 for none."""


class Lexicon:
    """`arrays` holds the sorted `keys`, and for each its `total` and top `edits` and `counts`."""

    def __init__(self, marks: str, edits: list[Edit], arrays: dict[str, np.ndarray]) -> None:
        self.marks, self.edits, self.arrays = marks, edits, arrays
        self._numbers = {edit: number for number, edit in enumerate(edits)}
        self.base = lru_cache(maxsize=65536)(self._base)

    def _base(self, lemma: str) -> str:
        return fold(unmarked(lemma, self.marks))

    def edit_number(self, node: Node) -> int:
        """The number of the edit that gives a node's form, or -1 for an unknown edit."""
        return self._numbers.get(find_edit(self.base(node.lemma), fold(node.form)), -1)

    @classmethod
    def build(cls, entries: Mapping[Entry, int], marks: str) -> Lexicon:
        """Tables for lemmas count words; tables for endings count each entry once."""
        words: Counter[Entry] = Counter()
        for entry, count in entries.items():
            base = fold(unmarked(entry.lemma, marks))
            words[entry._replace(lemma=base, form=fold(entry.form))] += count
        found = [find_edit(word.lemma, word.form) for word in words]
        edits = sorted({Edit(), *found})
        numbers = {edit: number for number, edit in enumerate(edits)}

        keys = _keys([word.lemma for word in words], list(words))
        weights = np.where(_SPELLINGS == 0, np.array([*words.values()])[:, None], 1)
        # An ending proposes an edit only if all that the edit cuts lies within that ending.
        reach = [
            np.inf if edit.cut_start or edit.cut_end == word.lemma else len(edit.cut_end)
            for word, edit in zip(words, found, strict=True)
        ]
        fits = np.array(reach)[:, None] <= np.array([np.inf, *_ENDINGS])[_SPELLINGS]
        proposed = np.where(fits, np.array([numbers[edit] for edit in found])[:, None], -1)
        real = keys != 0
        return cls(marks, edits, _tabulate(keys[real], proposed[real], weights[real], len(edits)))

    def hints(
        self, nodes: Sequence[Node], hidden: np.ndarray | None = None, own: Ints | None = None
    ) -> Hints:
        """The evidence for `nodes`.

        In training, `hidden` [words, 2] marks the words whose FEATS and whose XPOS are withheld,
        and each word's `own` edit is counted once less, as if the word were new.
        """
        keys = _keys([self.base(node.lemma) for node in nodes], nodes)
        known = self.arrays["keys"]
        places = known.searchsorted(keys).clip(max=len(known) - 1)
        found = known[places] == keys
        edits = self.arrays["edits"][places]
        counts = self.arrays["counts"][places] * found[..., None]
        totals = self.arrays["totals"][places][..., None]
        if own is not None:
            mine = edits == own[:, None, None]
            # Tables for endings count entries, and an entry goes only with its last occurrence.
            only = (counts * mine)[:, _ENTRY_TABLE].sum(1) == 1
            leaves = (only[:, None] | (_SPELLINGS == 0))[..., None]
            counts, totals = counts - (mine & leaves), totals - leaves
        if hidden is not None:
            counts *= ~np.pad(hidden, ((0, 0), (1, 0)))[:, _VIEWS, None]
        shares = _SHARE_STEPS.searchsorted(counts / np.maximum(totals, 1))
        strengths = _COUNT_STEPS.searchsorted(counts, "right") * (len(_SHARE_STEPS) + 1) + shares
        edits = np.where(counts > 0, edits, KEEP).reshape(len(nodes), -1)

        order = edits.argsort(1)
        ranked = np.take_along_axis(edits, order, 1)
        ranks = (np.diff(ranked, axis=1, prepend=KEEP) != 0).cumsum(1)
        candidates = np.full((len(nodes), ranks.max() + 1), -1)
        candidates[:, 0] = KEEP
        np.put_along_axis(candidates, ranks, ranked, 1)
        targets = np.empty_like(ranks)
        np.put_along_axis(targets, order, ranks, 1)
        return Hints(candidates, targets, (strengths * (counts > 0)).reshape(len(nodes), -1))


def _tabulate(keys: Ints, edits: Ints, weights: Ints, edit_count: int) -> dict[str, np.ndarray]:
    distinct, rows = np.unique(keys, return_inverse=True)
    usable = edits >= 0
    pairs, pair_rows = np.unique(rows[usable] * edit_count + edits[usable], return_inverse=True)
    counts = np.bincount(pair_rows, weights[usable])
    order = np.lexsort((-counts, pairs // edit_count))
    (owners, edits), counts = np.divmod(pairs[order], edit_count), counts[order]
    ranks = np.arange(len(owners)) - owners.searchsorted(owners)
    top = ranks < TOP
    table = np.zeros((2, len(distinct), TOP))
    table[:, owners[top], ranks[top]] = edits[top], counts[top]
    # Large counts are scaled down together, to fit 16 bits.
    totals = np.bincount(rows, weights)
    scale = np.minimum(1, np.iinfo(np.int16).max / totals)
    return {
        "keys": distinct,
        "totals": (totals * scale).astype(np.int16),
        "edits": table[0].astype(np.int16 if edit_count < 2**15 else np.int32),
        "counts": (table[1] * scale[:, None]).astype(np.int16),
    }


def _keys(bases: Sequence[str], tagged: Sequence[Node] | Sequence[Entry]) -> Ints:
    """[words, TABLES]; 0 where the lemma is too short or the tag is absent."""
    spellings = np.fromiter(chain.from_iterable(map(_spelling_hashes, bases)), np.int64)
    views = np.array([_tag_hashes(word.upos, word.xpos, word.feats) for word in tagged])
    keys: Ints = spellings.reshape(len(bases), -1)[:, _SPELLINGS] * views[:, _VIEWS]
    return keys


@lru_cache(maxsize=65536)
def _spelling_hashes(base: str) -> tuple[int, ...]:
    endings = (_hash(f"-{base[len(base) - n :]}") if n <= len(base) else 0 for n in _ENDINGS)
    return (_hash(f"={base}"), *endings)


@lru_cache(maxsize=16384)
def _tag_hashes(upos: str, xpos: str, feats: str) -> tuple[int, int, int]:
    return 1, _hash(f"feats {upos} {feats}"), _hash(f"xpos {upos} {xpos}") if xpos != "_" else 0


def _hash(text: str) -> int:
    """Odd, so that a product of hashes is never 0."""
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True) | 1
