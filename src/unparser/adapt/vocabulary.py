"""From linearized text to the network's tensors."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from unparser.adapt.linearize import END, FEATURES, SEPARATOR, SPECIAL_WORDS, START

PAD_ID, UNKNOWN_ID, START_ID, END_ID = range(len(SPECIAL_WORDS))
NOT_IN_SOURCE = -1
_PADDING_TYPE = -2


class Batch(NamedTuple):
    """Time comes first in every tensor. A word's type numbers it within its own source."""

    source: Tensor
    """[source length, sentences, 6]: the word and its features."""
    source_types: Tensor
    """[source length, sentences]"""
    target: Tensor
    """[target length + 2, sentences], with the start and end symbols."""
    target_types: Tensor
    """Like `target`; `NOT_IN_SOURCE` for words that cannot be copied."""


class Vocabulary:
    """The words, shared by source and target, and the values of each feature."""

    def __init__(self, symbols: list[list[str]]) -> None:
        self.symbols = symbols
        self._ids = [{symbol: i for i, symbol in enumerate(column)} for column in symbols]

    @classmethod
    def from_counts(
        cls,
        shards: Iterable[Mapping[str, Mapping[str, int]]],
        min_count: int,
        features: bool = True,
    ) -> Vocabulary:
        """Keep the words seen `min_count` times on either side, and every feature value or none."""
        totals: dict[str, Counter[str]] = {n: Counter() for n in ("source", "target", *FEATURES)}
        for shard in shards:
            for name, total in totals.items():
                total.update(shard[name])
        words = totals["source"] | totals["target"]
        columns = [[word for word, count in words.items() if count >= min_count]]
        columns += [list(totals[name]) if features else [] for name in FEATURES]
        return cls([[*SPECIAL_WORDS, *sorted(column)] for column in columns])

    def encode(
        self, sources: Sequence[list[str]], targets: Sequence[list[str]], device: torch.device
    ) -> Batch:
        """A batch of token lists. Targets may be empty."""
        source_ids, source_types, target_ids, target_types = [], [], [], []
        for source, target in zip(sources, targets, strict=True):
            columns = list(zip(*(token.split(SEPARATOR) for token in source), strict=True))
            types: dict[str, int] = {}
            source_types.append([types.setdefault(word, len(types)) for word in columns[0]])
            source_ids.append([self._numbered(column, i) for i, column in enumerate(columns)])
            words = [START, *target, END]
            target_ids.append(self._numbered(words, 0))
            target_types.append([types.get(word, NOT_IN_SOURCE) for word in words])
        tensors = (
            torch.stack([_padded(column, PAD_ID) for column in zip(*source_ids, strict=True)], -1),
            _padded(source_types, _PADDING_TYPE),
            _padded(target_ids, PAD_ID),
            _padded(target_types, NOT_IN_SOURCE),
        )
        return Batch(*(tensor.to(device) for tensor in tensors))

    def _numbered(self, symbols: Iterable[str], column: int) -> list[int]:
        ids = self._ids[column]
        return [ids.get(symbol, UNKNOWN_ID) for symbol in symbols]


def _padded(rows: Sequence[list[int]], padding: int) -> Tensor:
    return torch.from_numpy(np.array(list(zip_longest(*rows, fillvalue=padding)), dtype=np.int64))
