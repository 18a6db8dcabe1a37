"""The 21 features of TakeLab's simple system of 2012.

wordfreq stands in for Google's counts, and vectors from Wikipedia's first paragraphs for both of
TakeLab's latent semantic analyses.
"""

import math
import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from statistics import fmean
from typing import NamedTuple

import numpy as np
from nltk.tokenize import TreebankWordTokenizer
from wordfreq import word_frequency

from unparser.ngrams import grams
from unparser.trees.tree import Tree
from unparser.upc.concepts import Concepts
from unparser.upc.lexical import f_measure
from unparser.upc.thesaurus import Thesaurus, path_similarity

NAMES = [f"tklab_{number}" for number in range(1, 22)]

_STOP_WORDS = frozenset(
    """'ll 's a about an are as at be by did for from had has have how i in is it of on or that the
    this to was were what when where who will with""".split()  # noqa: SIM905
)
_PLAIN = str.maketrans({"’": "'", "´": "'", **dict.fromkeys("-/—–", " ")})
_EXPANDED = {"n't": "not", "'m": "am"}
_NOT_A_WORD = re.compile(r"[0-9,.()=\[\]/_`]")
_NUMBER = re.compile(r"[0-9][0-9,]*(\.[0-9]*)?")
_TICKER = re.compile(r"\.[A-Z]+")
_PARTS = {"N": "n", "V": "v", "J": "a", "R": "r"}
_TOKENIZER = TreebankWordTokenizer()
_EPSILON = 1e-5


class _Sentence(NamedTuple):
    tokens: list[str]
    words: list[str]
    """Lower-case, without numbers and most punctuation."""
    content: list[str]
    """The words that are not stop words."""
    lemmas: list[str]
    """Of the content words."""


def takelab(
    first: Tree, second: Tree, thesaurus: Thesaurus, concepts: Concepts
) -> dict[str, float]:
    """The features of a parsed pair, whose trees give the text and the tags."""
    ours, theirs = _tokenize(first.text), _tokenize(second.text)
    a = _sentence(_joined(ours, theirs), first, thesaurus)
    b = _sentence(_joined(theirs, ours), second, thesaurus)
    half = concepts.vectors.shape[1] // 2
    least = _information("the")
    values = [
        *_numbers(a.tokens, b.tokens),
        *_sets(*({t for t in s.tokens[1:] if t[0].isupper() and t[-1] != "."} for s in (a, b))),
        *_sets(*(set(filter(_TICKER.fullmatch, s.tokens)) for s in (a, b))),
        *(_gram_overlap(a.content, b.content, n) for n in (1, 2, 3)),
        *(_gram_overlap(a.lemmas, b.lemmas, n) for n in (1, 2, 3)),
        _wordnet_overlap(a.lemmas, b.lemmas, thesaurus),
        _weighted_overlap(a.words, b.words),
        _weighted_overlap(a.lemmas, b.lemmas),
        _cosine(a.lemmas, b.lemmas, concepts, half, lambda word, count: 1.0),
        _cosine(a.lemmas, b.lemmas, concepts, half, _weight),
        _cosine(a.lemmas, b.lemmas, concepts, 2 * half, _weight),
        _difference(len(a.content), len(b.content)),
        _difference(*(sum(max(0, _information(w) - least) for w in s.words) for s in (a, b))),
    ]
    return dict(zip(NAMES, values, strict=True))


def _tokenize(text: str) -> list[str]:
    text = text.translate(_PLAIN).replace("``", '"').replace("''", '"')
    text = re.sub(r"\$US(?=\d)", "$", re.sub(r"<([^ <>]+)>", r"\1", text))
    return [_EXPANDED.get(token, token) for token in _TOKENIZER.tokenize(text)]


def _joined(tokens: list[str], others: list[str]) -> list[str]:
    """Neighbours become one token if the other sentence writes them as one."""
    known, joined = {token.lower() for token in others}, []
    rest = tokens[::-1]
    while rest:
        token = rest.pop()
        joined.append(token + rest.pop() if rest and (token + rest[-1]).lower() in known else token)
    return joined


def _sentence(tokens: list[str], tree: Tree, thesaurus: Thesaurus) -> _Sentence:
    parts = {node.form.lower(): _PARTS.get(node.xpos[0]) for node in tree.nodes}
    words = [token.lower() for token in tokens if not _NOT_A_WORD.search(token)]
    content = [word for word in words if word not in _STOP_WORDS]
    lemmas = [thesaurus.base(w, part) if (part := parts.get(w, "n")) else w for w in content]
    return _Sentence(tokens, words, content, lemmas)


def _numbers(first: list[str], second: list[str]) -> tuple[float, float, float]:
    ours, theirs = (set(filter(_NUMBER.fullmatch, tokens)) for tokens in (first, second))
    matched = sum(any(_same_number(a, b) for b in theirs) for a in ours)
    size = len(ours) + len(theirs)
    overlap = f_measure(matched / len(ours), matched / len(theirs)) if matched else float(not size)
    return math.log1p(size), overlap, float(bool(size) and matched in (len(ours), len(theirs)))


def _same_number(first: str, second: str) -> bool:
    values = [float(text.replace(",", "")) for text in (first, second)]
    if values[0] == values[1] or math.inf in values:
        return values[0] == values[1]
    decimals = [len(text.partition(".")[2]) for text in (first, second)]
    wholes = [int(value) for value in values]
    if wholes[0] != wholes[1] and (0 in wholes or min(decimals)):
        return False
    truncated = not min(decimals) and wholes[0] == wholes[1]
    return truncated or round(values[0], min(decimals)) == round(values[1], min(decimals))


def _sets(ours: set[str], theirs: set[str]) -> tuple[float, float]:
    size = len(ours) + len(theirs)
    return math.log1p(size), 2 * len(ours & theirs) / size if ours and theirs else 1.0


def _gram_overlap(first: list[str], second: list[str], n: int) -> float:
    ours, theirs = Counter(grams(first, n)), Counter(grams(second, n))
    return 2 * (ours & theirs).total() / (ours.total() + theirs.total()) if ours and theirs else 1.0


def _wordnet_overlap(first: list[str], second: list[str], thesaurus: Thesaurus) -> float:
    if not first or not second:
        return 1.0
    table = [[path_similarity(thesaurus, a, b) for b in second] for a in first]
    return f_measure(fmean(map(max, table)), fmean(map(max, zip(*table, strict=True))))


@cache
def _information(word: str) -> float:
    frequency = word_frequency(word, "en")
    return -math.log(frequency) if frequency else 0.0


def _weight(word: str, count: int) -> float:
    return count * _information(word)


def _weighted_overlap(first: list[str], second: list[str]) -> float:
    shared = sum(map(_information, (Counter(first) & Counter(second)).elements()))
    return 2 * shared / sum(map(_information, first + second)) if shared else 0.0


def _cosine(
    first: list[str],
    second: list[str],
    concepts: Concepts,
    dimensions: int,
    weight: Callable[[str, int], float],
) -> float:
    sums = []
    for lemmas in (first, second):
        counts = Counter(lemma for lemma in lemmas if lemma in concepts.terms)
        vectors = concepts.vectors[[concepts.terms[w] for w in counts], :dimensions].astype(float)
        weights = np.array([weight(*item) for item in counts.items()])
        sums.append(weights / (np.linalg.norm(vectors, axis=1) + _EPSILON**2) @ vectors)
    lengths = math.sqrt((sums[0] @ sums[0]) * (sums[1] @ sums[1]))
    return abs(float(sums[0] @ sums[1])) / lengths if lengths else 0.0


def _difference(first: float, second: float) -> float:
    return abs(first - second) / (max(first, second) + _EPSILON)
