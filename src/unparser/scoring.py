"""The shared task's scores, equal to those of its NLTK-based scorer."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from unparser.errors import InputError
from unparser.ngrams import Gram, grams, shared_grams

ORDERS = (1, 2, 3, 4)

_Words = list[str]
_Pair = tuple[_Words, _Words]


class Scores(NamedTuple):
    """Corpus scores. All but `nist` run from 0 to 100."""

    bleu: float
    nist: float
    dist: float
    exact: float


def score(outputs: Iterable[str], references: Iterable[str]) -> Scores:
    """Score tokenized sentences. Both sides are lower-cased and split on spaces."""
    pairs = _pairs(outputs, references)
    shared = [shared_grams(*pair, len(ORDERS)) for pair in pairs]
    counts = map(_counts, pairs, shared, strict=True)
    return Scores(
        bleu=bleu([sum(column) for column in zip(*counts, strict=True)]),
        nist=_nist(pairs, [Counter(chain(*order)) for order in zip(*shared, strict=True)]),
        dist=_dist(pairs),
        exact=100 * sum(output == reference for output, reference in pairs) / len(pairs),
    )


def bleu_counts(outputs: Iterable[str], references: Iterable[str]) -> list[list[int]]:
    """Each sentence's counts. `bleu` scores their sum over any sample of the sentences."""
    pairs = _pairs(outputs, references)
    return [_counts(pair, shared_grams(*pair, len(ORDERS))) for pair in pairs]


def bleu(counts: Sequence[int]) -> float:
    """NLTK's corpus BLEU with smoothing method 2: one is added to the counts above unigrams."""
    length, reference_length, *rest = counts
    if not rest[0]:
        return 0.0
    orders = zip(ORDERS, rest[: len(ORDERS)], rest[len(ORDERS) :], strict=True)
    precision = sum(math.log((hits + (n > 1)) / (total + (n > 1))) for n, hits, total in orders)
    return 100 * math.exp(precision / len(ORDERS) + min(0.0, 1 - reference_length / length))


def _pairs(outputs: Iterable[str], references: Iterable[str]) -> list[_Pair]:
    ours = [sentence.lower().split() for sentence in outputs]
    gold = [sentence.lower().split() for sentence in references]
    if len(ours) != len(gold) or not gold:
        raise InputError(f"cannot score {len(ours)} sentences against {len(gold)} references")
    return list(zip(ours, gold, strict=True))


def _counts(pair: _Pair, shared: list[list[Gram]]) -> list[int]:
    length, reference_length = map(len, pair)
    # NLTK counts one n-gram for a sentence that is too short to have any.
    totals = (max(1, length - n + 1) for n in ORDERS)
    return [length, reference_length, *map(len, shared), *totals]


def _nist(pairs: list[_Pair], matches: list[Counter[Gram]]) -> float:
    """NLTK's corpus NIST, except that an order without any n-gram adds 0 instead of failing."""
    if not matches[0]:
        return 0.0
    ours, gold = zip(*pairs, strict=True)
    length = sum(map(len, gold))
    seen = Counter(chain.from_iterable(grams(words, n) for words in gold for n in ORDERS))
    seen[()] = length
    value = 0.0
    for n, matched in zip(ORDERS, matches, strict=True):
        information = sum(k * math.log2(seen[g[:-1]] / seen[g]) for g, k in matched.items())
        value += information / max(1, sum(max(0, len(words) - n + 1) for words in ours))
    ratio = min(1.0, sum(map(len, ours)) / length)
    return value * math.exp(math.log(0.5) * (math.log(ratio) / math.log(1.5)) ** 2)


def _dist(pairs: list[_Pair]) -> float:
    texts = [(" ".join(output), " ".join(reference)) for output, reference in pairs]
    edits = sum(Levenshtein.distance(*pair) for pair in texts)
    return 100 * (1 - edits / max(1, sum(max(map(len, pair)) for pair in texts)))
