"""What a model knows besides its weights: all of it is counted from the training data."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from unparser.realizer.edits import Edit, boundary_marks
from unparser.realizer.lexicon import Entry, Lexicon
from unparser.realizer.spelling import Fusions
from unparser.realizer.symbols import PARSED, Symbols, count_symbols
from unparser.realizer.trigrams import Trigrams
from unparser.trees.tree import Node, Tree

type Shard = Callable[[], Iterable[Tree]]
"""Reads a part of the parsed text, which is never all in memory."""

_MIN_SYMBOL_COUNT = 2
_MIN_PARSED_COUNT = 3
"""A parser's rarer analyses are often its mistakes."""
_MOST_PARSED_ENTRIES = 20_000
_MOST_NGRAMS = 500_000


class Tables(NamedTuple):
    """The vocabulary, the edits, the multiword tokens and the trigrams."""

    symbols: Symbols
    lexicon: Lexicon
    fusions: Fusions
    lemma_trigrams: Trigrams
    tag_trigrams: Trigrams

    @classmethod
    def restore(cls, description: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> Tables:
        """The tables whose `description` and `arrays` these are."""

        def part(prefix: str, *names: str) -> dict[str, np.ndarray]:
            return {name: arrays[f"{prefix}.{name}"] for name in names}

        edits = [Edit(*edit) for edit in description["edits"]]
        return cls(
            Symbols(description["symbols"]),
            Lexicon(
                description["marks"], edits, part("lexicon", "keys", "totals", "edits", "counts")
            ),
            Fusions(**description["fusions"]),
            Trigrams(part("lemma_trigrams", "keys", "log_shares", "log_rests")),
            Trigrams(part("tag_trigrams", "keys", "log_shares", "log_rests")),
        )

    def description(self) -> dict[str, object]:
        """The parts that are stored as JSON."""
        return {
            "marks": self.lexicon.marks,
            "fusions": self.fusions._asdict(),
            "edits": self.lexicon.edits,
            "symbols": self.symbols.names,
        }

    def arrays(self) -> dict[str, np.ndarray]:
        """The parts that are stored as tensors."""
        parts = {
            "lexicon": self.lexicon.arrays,
            "lemma_trigrams": self.lemma_trigrams.arrays,
            "tag_trigrams": self.tag_trigrams.arrays,
        }
        return {f"{prefix}.{name}": a for prefix, part in parts.items() for name, a in part.items()}


def count_tables(
    treebanks: Sequence[Sequence[Tree]], parsed: Sequence[Shard], most_symbols: int
) -> tuple[Tables, list[int]]:
    """The tables, and how often each symbol occurs. Treebanks after the first are its releases."""
    counts: Counter[str] = Counter()
    gold: Counter[Entry] = Counter()
    guessed: Counter[Entry] = Counter()
    for trees in treebanks:  # A word in two releases is still one occurrence.
        counts |= count_symbols(_nodes(trees))
        gold |= _entries(trees)
    for shard in parsed:
        trees = list(shard())
        counts.update(count_symbols(_nodes(trees)))
        counts[PARSED] += sum(len(tree.nodes) for tree in trees)
        guessed.update(_entries(trees))
    common = guessed.most_common(_MOST_PARSED_ENTRIES)
    gold.update({entry: count for entry, count in common if count >= _MIN_PARSED_COUNT})
    known = {name: n for name, n in counts.most_common(most_symbols) if n >= _MIN_SYMBOL_COUNT}
    symbols = Symbols(list(known))
    parts = chain(treebanks, (shard() for shard in parsed))
    sentences = ([[symbols.word(node) for node in tree.nodes] for tree in part] for part in parts)
    tables = Tables(
        symbols,
        Lexicon.build(gold, boundary_marks(_nodes(treebanks[0]))),
        Fusions.learn(treebanks[0]),
        Trigrams.build(sentences, _MOST_NGRAMS),
        Trigrams.build([[[*map(symbols.tag, tree.nodes)] for tree in treebanks[0]]], _MOST_NGRAMS),
    )
    return tables, [0, *known.values()]


def _nodes(trees: Sequence[Tree]) -> Iterator[Node]:
    return (node for tree in trees for node in tree.nodes)


def _entries(trees: Sequence[Tree]) -> Counter[Entry]:
    return Counter(Entry(*node[:4], node.form) for node in _nodes(trees))
