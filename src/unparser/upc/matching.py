"""The ways in which the words of two sentences can match, for METEOR and TERp."""

import gzip
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from nltk.stem import PorterStemmer, SnowballStemmer

from unparser.upc.thesaurus import Thesaurus

Words = Sequence[str]
type Paraphrases = dict[str, dict[str, float]]
"""From a phrase to each of its paraphrases, with its probability."""

_LONGEST_PHRASE = 7
# The words that make up more than a thousandth of English text, as Meteor 1.5 lists them.
FUNCTION_WORDS = frozenset(
    """$ " ' 's 't ( ) , - -- -lrb- -rrb- . : ? a about after all also an and are as at be been
    but by can could first for from had has have he her his i if in into is it its last more new
    no not of on one or other out over people s said she so some than that the their there they this
    time to two up was we were what when which who will with would year years you — ’ “ ”""".split()  # noqa: SIM905
)

porter: Callable[[str], str] = cache(PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS).stem)
snowball: Callable[[str], str] = cache(SnowballStemmer("english").stem)


class Match(NamedTuple):
    """A span of the first sentence, and one of the second."""

    start: int
    length: int
    other_start: int
    other_length: int
    value: float = 1.0
    """A paraphrase's probability, or a matcher's weight."""


def read_paraphrases(path: Path, sentences: Iterable[Words]) -> Paraphrases:
    """Meteor's table, as far as these sentences can use it.

    An entry is three lines: a probability and two phrases.
    """
    wanted = {phrase.lower().encode() + b"\n" for s in sentences for *_, phrase in _phrases(s)}
    table: defaultdict[str, dict[str, float]] = defaultdict(dict)
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
        lines = (line for block in iter(lambda: file.readlines(1 << 20), []) for line in block)
        for probability, first, second in zip(lines, lines, lines, strict=False):
            if first in wanted and second in wanted:
                ours, theirs = first[:-1].decode(), second[:-1].decode()
                table[ours][theirs] = float(probability)
                table[theirs].setdefault(ours, float(probability))
    return dict(table)


def equal(first: Words, second: Words) -> list[Match]:
    """Words that are the same."""
    return [Match(i, 1, j, 1) for i, a in enumerate(first) for j, b in enumerate(second) if a == b]


def same_stem(first: Words, second: Words, stem: Callable[[str], str]) -> list[Match]:
    """Different words with one stem. Case is kept, though the stemmers drop it."""
    stems = ([(word[0].isupper(), stem(word)) for word in side] for side in (first, second))
    return _sharing(first, second, *([{found} for found in side] for side in stems))


def synonymous(first: Words, second: Words, thesaurus: Thesaurus) -> list[Match]:
    """Different lower-case words that share a sense."""
    senses = (
        [thesaurus.senses(word) if word.islower() else frozenset() for word in side]
        for side in (first, second)
    )
    return _sharing(first, second, *senses)


def paraphrased(first: Words, second: Words, table: Paraphrases) -> list[Match]:
    """Phrases that the table pairs."""
    places = defaultdict(list)
    for start, length, phrase in _phrases(second):
        if phrase in table:
            places[phrase].append((start, length))
    return [
        Match(start, length, *place, table[phrase][other])
        for start, length, phrase in _phrases(first)
        if phrase in table
        for other in places
        if other in table[phrase]
        for place in places[other]
    ]


def _sharing(
    first: Words, second: Words, *keys: Sequence[set[tuple[bool, str]] | frozenset[Hashable]]
) -> list[Match]:
    return [
        Match(i, 1, j, 1)
        for i, ours in enumerate(keys[0])
        for j, theirs in enumerate(keys[1])
        if not ours.isdisjoint(theirs) and first[i] != second[j]
    ]


def _phrases(words: Words) -> Iterator[tuple[int, int, str]]:
    for start in range(len(words)):
        for length in range(1, min(_LONGEST_PHRASE, len(words) - start) + 1):
            yield start, length, " ".join(words[start : start + length])
