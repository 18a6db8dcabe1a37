"""A Kneser-Ney model of trigrams. It recalls the phrases that the networks smooth over."""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np

from unparser.realizer.forest import Ints, first_rows

_BITS = 20
EDGE = 2**_BITS - 1
"""The word before and after every sentence. Other words are numbered from 1, below this."""
_DISCOUNT = 0.8
_FLOOR = 1e-5
_MOST_COUNTED = 8_000_000


class Trigrams:
    """`arrays` holds sorted `keys` that pack one to three words, and two values for each.

    `log_shares` is the n-gram's discounted probability. `log_rests` is what the n-gram, as a
    context, leaves to shorter contexts.
    """

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self.arrays = arrays

    @classmethod
    def build(cls, parts: Iterable[Sequence[Sequence[int]]], most: int) -> Trigrams:
        """Count the sentences of each part, and keep about the `most` commonest n-grams."""
        keys = counts = np.zeros(0, np.int64)
        for sentences in parts:
            (*_, new), predicted, _ = _windows(sentences)
            new = new[predicted]
            keys, counts = _summed(np.append(keys, new), np.append(counts, np.ones_like(new)))
            kept = counts >= _least(counts, _MOST_COUNTED)
            keys, counts = keys[kept], counts[kept]
        levels = [(keys, counts, counts)]
        for bits in (2 * _BITS, _BITS):  # A shorter n-gram counts the words that it follows.
            keys, _, totals = levels[-1]
            shorter = keys & (2**bits - 1)
            levels.append((*_summed(shorter, np.ones_like(keys)), _summed(shorter, totals)[1]))
        least = _least(np.concatenate([totals for _, _, totals in levels]), most)

        grams, shares, contexts, rests = [], [], [], []
        for keys, counts, totals in levels:
            context, rows = np.unique(keys >> _BITS, return_inverse=True)
            share = (counts - _DISCOUNT) / np.bincount(rows, counts)[rows] * (totals >= least)
            rest = 1 - np.bincount(rows, share)
            grams.append(keys[share > 0])
            shares.append(share[share > 0])
            contexts.append(context[rest < 1])
            rests.append(rest[rest < 1])
        keys = np.unique(np.concatenate(grams + contexts))
        # As logarithms, the smallest shares fit half precision.
        values = np.array([[-np.inf], [0]], np.float16).repeat(len(keys), 1)
        for row, named, value in zip(values, (grams, contexts), (shares, rests), strict=True):
            row[keys.searchsorted(np.concatenate(named))] = np.log(np.concatenate(value))
        return cls({"keys": keys, "log_shares": values[0].copy(), "log_rests": values[1].copy()})

    def log_probabilities(self, sentences: Sequence[Sequence[int]]) -> list[float]:
        """One for each sentence."""
        windows, predicted, starts = _windows(sentences)
        known = self.arrays["keys"]
        probability, rest = np.full(len(predicted), _FLOOR), np.ones(len(predicted))
        for keys in windows:
            distinct, rows = np.unique(keys, return_inverse=True)
            places = known.searchsorted(distinct).clip(max=len(known) - 1)
            found = known[places] == distinct
            shares = np.exp(self.arrays["log_shares"][places], dtype=float) * found
            probability = shares[rows] + rest * probability
            rest = np.roll(np.exp(self.arrays["log_rests"][places] * found, dtype=float)[rows], 1)
        totals: list[float] = np.add.reduceat(np.log(probability) * predicted, starts).tolist()
        return totals


def _windows(sentences: Sequence[Sequence[int]]) -> tuple[list[Ints], np.ndarray, Ints]:
    """The n-grams that end at each place of the padded sentences, shortest first.

    With them come a mask of the places that are predicted, and each sentence's first place.
    """
    words = np.fromiter(chain.from_iterable((EDGE, EDGE, *s, EDGE) for s in sentences), np.int64)
    starts = first_rows(np.array([len(sentence) + 3 for sentence in sentences]))
    predicted = np.ones(len(words), bool)
    predicted[starts] = predicted[starts + 1] = False
    pairs = np.roll(words, 1) << _BITS | words
    return [words, pairs, np.roll(pairs, 1) << _BITS | words], predicted, starts


def _summed(keys: Ints, counts: Ints) -> tuple[Ints, Ints]:
    distinct, rows = np.unique(keys, return_inverse=True)
    return distinct, np.bincount(rows, counts).astype(np.int64)


def _least(counts: Ints, most: int) -> int:
    """The lowest count that at most `most` of `counts` reach."""
    return int(np.partition(counts, -most - 1)[-most - 1]) + 1 if len(counts) > most else 1
