"""The lexical metrics that need no resources: BLEU, NIST, TER and ROUGE-W."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, groupby

from rapidfuzz.distance import Levenshtein
from sacrebleu.metrics import BLEU, TER
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from unparser.ngrams import grams, shared_grams
from unparser.upc.matching import Words, porter

_TER, _TOKENIZER = TER(), Tokenizer13a()
_BLEU_ORDER, _NIST_ORDER = 4, 5
_TER_BEAM = 25
"""Against a shorter reference, the edit distance that TER starts from is exact."""
_BREVITY = math.log(0.5) / math.log(1.5) ** 2
_ROUGE_POWER = 1.2


def f_measure(precision: float, recall: float) -> float:
    """The harmonic mean, or 0."""
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def bleu(hypothesis: Words, reference: Words) -> float:
    """Sentence BLEU from 0 to 1, smoothed as in mteval-13a."""
    ours, theirs = _tokenized(hypothesis), _tokenized(reference)
    hits = [*map(len, shared_grams(ours, theirs, _BLEU_ORDER))]
    totals = [max(0, len(ours) - n) for n in range(_BLEU_ORDER)]
    found = BLEU.compute_bleu(hits, totals, len(ours), len(theirs), "exp", effective_order=True)
    return float(found.score) / 100


def ter(hypothesis: Words, reference: Words) -> float:
    """Edits and shifts for each word of the reference."""
    ours, theirs = (" ".join(words).lower().split() for words in (hypothesis, reference))
    if 0 < len(theirs) < _TER_BEAM:
        # A shift costs one edit and mends no word that the other side lacks, so it may not pay.
        edits = Levenshtein.distance(ours, theirs)
        if edits <= max(len(ours), len(theirs)) - len(shared_grams(ours, theirs, 1)[0]) + 1:
            return edits / len(theirs)
    return float(_TER.sentence_score(" ".join(ours), [" ".join(theirs)]).score) / 100


def nists(hypotheses: Sequence[Words], references: Sequence[Words]) -> list[float]:
    """Each sentence's NIST. An n-gram's information is counted over all the references."""
    ours, theirs = ([*map(_tokenized, side)] for side in (hypotheses, references))
    pairs = zip(ours, theirs, strict=True)
    shared = [[*chain(*shared_grams(*pair, _NIST_ORDER))] for pair in pairs]
    text = [token for words in theirs for token in (*words, "")]  # No match spans a blank.
    every = chain.from_iterable(grams(text, n + 1) for n in range(_NIST_ORDER))
    seen = Counter(filter(set(chain(*shared)).__contains__, every))
    seen[()] = sum(map(len, theirs))
    scores = []
    for words, reference, matches in zip(ours, theirs, shared, strict=True):
        total = sum(
            math.log2(seen[gram[:-1]] / seen[gram]) / (len(words) - len(gram) + 1)
            for gram in matches
        )
        ratio = min(1.0, len(words) / len(reference)) if total else 1.0
        scores.append(total * math.exp(_BREVITY * math.log(ratio) ** 2))
    return scores


def _tokenized(words: Words) -> list[str]:
    return " ".join([word if word.isalnum() else _TOKENIZER(word) for word in words]).split()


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
