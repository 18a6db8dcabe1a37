"""The lexical metrics that need no resources: BLEU, NIST, TER and ROUGE-W."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from sacrebleu.metrics import BLEU, TER
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from unparser.upc.matching import Words, porter

_BLEU, _TER, _TOKENIZER = BLEU(effective_order=True, force=True), TER(), Tokenizer13a()
_NIST_ORDERS = range(1, 6)
_BREVITY = math.log(0.5) / math.log(1.5) ** 2
_ROUGE_POWER = 1.2


def grams(words: Words, n: int) -> Counter[tuple[str, ...]]:
    """The n-grams of a sentence, counted."""
    return Counter(zip(*[words[start:] for start in range(n)], strict=False))


def f_measure(precision: float, recall: float) -> float:
    """The harmonic mean, or 0."""
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def bleu(hypothesis: Words, reference: Words) -> float:
    """Sentence BLEU from 0 to 1, smoothed as in mteval-13a."""
    return float(_BLEU.sentence_score(" ".join(hypothesis), [" ".join(reference)]).score) / 100


def ter(hypothesis: Words, reference: Words) -> float:
    """Edits and shifts for each word of the reference."""
    return float(_TER.sentence_score(" ".join(hypothesis), [" ".join(reference)]).score) / 100


def nists(hypotheses: Sequence[Words], references: Sequence[Words]) -> list[float]:
    """Each sentence's NIST. An n-gram's information is counted over all the references."""
    ours, theirs = (
        [_TOKENIZER(" ".join(words)).split() for words in side] for side in (hypotheses, references)
    )
    counted = [[grams(words, n) for n in _NIST_ORDERS] for words in theirs]
    seen: Counter[tuple[str, ...]] = Counter({(): sum(map(len, theirs))})
    for counts in (counts for orders in counted for counts in orders):
        seen.update(counts.elements())
    scores = []
    for words, reference, orders in zip(ours, theirs, counted, strict=True):
        total = sum(
            count * math.log2(seen[gram[:-1]] / seen[gram]) / (len(words) - n + 1)
            for n, counts in zip(_NIST_ORDERS, orders, strict=True)
            for gram, count in (grams(words, n) & counts).items()
        )
        ratio = min(1.0, len(words) / len(reference)) if total else 1.0
        scores.append(total * math.exp(_BREVITY * math.log(ratio) ** 2))
    return scores


def rouge_w(hypothesis: Words, reference: Words) -> float:
    """The F1 of the longest common subsequence, in which runs count for more."""
    ours, theirs = _stemmed(hypothesis), _stemmed(reference)
    weights = [[0.0] * (len(ours) + 1)]
    runs = [0] * (len(ours) + 1)
    for word in theirs:
        above, row, longer = weights[-1], [0.0], [0]
        for j, other in enumerate(ours):
            longer.append(runs[j] + 1 if word == other else 0)
            if word == other:
                row.append(above[j] + longer[-1] ** _ROUGE_POWER - runs[j] ** _ROUGE_POWER)
            else:
                row.append(max(above[j + 1], row[j]))
        weights.append(row)
        runs = longer
    i, j, matched = len(theirs), len(ours), [False] * len(theirs)
    while i and j:
        matched[i - 1] = theirs[i - 1] == ours[j - 1]
        up = matched[i - 1] or weights[i - 1][j] >= weights[i][j - 1]
        i, j = i - up, j - (matched[i - 1] or not up)
    total = sum(len(list(run)) ** _ROUGE_POWER for hit, run in groupby(matched) if hit)
    common = total ** (1 / _ROUGE_POWER)
    return f_measure(common / len(ours), common / len(theirs) ** _ROUGE_POWER) if total else 0.0


def _stemmed(words: Words) -> list[str]:
    found = re.findall("[a-z0-9]+", " ".join(words).lower())
    return [porter(word) if len(word) > 3 else word for word in found]
