"""The shared task's scores, equal to those of its NLTK-based scorer."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from unparser.errors import InputError

ORDERS = (1, 2, 3, 4)

_Words = list[str]
_Gram = tuple[str, ...]


class Scores(NamedTuple):
    """Corpus scores. All but `nist` run from 0 to 100."""

    bleu: float
    nist: float
    dist: float
    exact: float


def score(outputs: Iterable[str], references: Iterable[str]) -> Scores:
    """Score tokenized sentences. Both sides are lower-cased and split on spaces."""
    ours = [sentence.lower().split() for sentence in outputs]
    gold = [sentence.lower().split() for sentence in references]
    if len(ours) != len(gold) or not gold:
        raise InputError(f"cannot score {len(ours)} sentences against {len(gold)} references")
    pairs = list(zip(ours, gold, strict=True))
    matches = [Counter(chain.from_iterable(_shared(*pair, n) for pair in pairs)) for n in ORDERS]
    return Scores(
        bleu=_bleu(ours, gold, matches),
        nist=_nist(ours, gold, matches),
        dist=_dist(pairs),
        exact=100 * sum(output == reference for output, reference in pairs) / len(pairs),
    )


def _grams(words: _Words, n: int) -> Iterable[_Gram]:
    return zip(*[words[start:] for start in range(n)], strict=False)


def _shared(output: _Words, reference: _Words, n: int) -> Iterable[_Gram]:
    if output == reference:
        return _grams(output, n)
    return (Counter(_grams(output, n)) & Counter(_grams(reference, n))).elements()


def _bleu(ours: list[_Words], gold: list[_Words], matches: list[Counter[_Gram]]) -> float:
    """NLTK's corpus BLEU with smoothing method 2: one is added to the counts above unigrams."""
    if not matches[0]:
        return 0.0
    log_precision = 0.0
    for n, matched in zip(ORDERS, matches, strict=True):
        # NLTK counts one n-gram for a sentence that is too short to have any.
        total = sum(max(1, len(words) - n + 1) for words in ours)
        log_precision += math.log((matched.total() + (n > 1)) / (total + (n > 1))) / len(ORDERS)
    brevity = min(0.0, 1 - sum(map(len, gold)) / sum(map(len, ours)))
    return 100 * math.exp(log_precision + brevity)


def _nist(ours: list[_Words], gold: list[_Words], matches: list[Counter[_Gram]]) -> float:
    """NLTK's corpus NIST, except that an order without any n-gram adds 0 instead of failing."""
    if not matches[0]:
        return 0.0
    length = sum(map(len, gold))
    seen = Counter(chain.from_iterable(_grams(words, n) for words in gold for n in ORDERS))
    seen[()] = length
    value = 0.0
    for n, matched in zip(ORDERS, matches, strict=True):
        information = sum(k * math.log2(seen[g[:-1]] / seen[g]) for g, k in matched.items())
        value += information / max(1, sum(max(0, len(words) - n + 1) for words in ours))
    ratio = min(1.0, sum(map(len, ours)) / length)
    return value * math.exp(math.log(0.5) * (math.log(ratio) / math.log(1.5)) ** 2)


def _dist(pairs: Sequence[tuple[_Words, _Words]]) -> float:
    texts = [(" ".join(output), " ".join(reference)) for output, reference in pairs]
    edits = sum(Levenshtein.distance(*pair) for pair in texts)
    return 100 * (1 - edits / max(1, sum(max(map(len, pair)) for pair in texts)))
