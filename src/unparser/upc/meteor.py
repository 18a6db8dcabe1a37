"""METEOR in four variants, with the parameters and the search of Meteor 1.5."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from unparser.upc import matching
from unparser.upc.matching import FUNCTION_WORDS, Match, Paraphrases, Words
from unparser.upc.thesaurus import Thesaurus

_BEAM = 40
_ALPHA, _BETA, _GAMMA, _CONTENT = 0.85, 0.2, 0.6, 0.75

# Minus the coverage, the chunks, the distance, both sides' used words as bits, and the matches.
_Partial = tuple[int, int, int, int, int, tuple[Match, ...]]


def meteors(
    first: Words, second: Words, thesaurus: Thesaurus, table: Paraphrases
) -> dict[str, tuple[float, float]]:
    """Each variant with `first` as the hypothesis, and with `second`. One alignment serves both."""
    exact = matching.equal(first, second)
    stems = exact + _weighted(matching.same_stem(first, second, matching.snowball), 0.6)
    variants = {
        "METEOR-ex": exact,
        "METEOR-st": stems,
        "METEOR-sy": stems + _weighted(matching.synonymous(first, second, thesaurus), 0.8),
        "METEOR-pa": stems + _weighted(matching.paraphrased(first, second, table), 0.8),
    }
    scores = {
        key: _scores(first, second, _align(key)) for key in set(map(tuple, variants.values()))
    }
    return {name: scores[tuple(matches)] for name, matches in variants.items()}


def _weighted(matches: list[Match], weight: float) -> list[Match]:
    return [Match(*match[:4], weight) for match in matches]


def _bits(start: int, length: int) -> int:
    return (1 << length) - 1 << start


def _align(matches: Sequence[Match]) -> tuple[Match, ...]:
    """The matches with most coverage, then fewest chunks, then least distance.

    As in Meteor, a match without rivals is always taken, and an inexact one covers half of its
    words, rounded down.
    """
    ours = Counter(m.start + i for m in matches for i in range(m.length))
    theirs = Counter(m.other_start + i for m in matches for i in range(m.other_length))
    by_start = defaultdict(list)
    for match in matches:
        by_start[match.other_start].append(match)
    beam: list[_Partial] = [(0, 0, 0, 0, 0, ())]
    for _, options in sorted(by_start.items()):
        start, length, other_start, other_length, _ = options[0]
        rivals = sum(ours[start + i] - 1 for i in range(length))
        rivals += sum(theirs[other_start + i] - 1 for i in range(other_length))
        extended = beam[:] if rivals else []
        for match in options:
            start, length, other_start, other_length, weight = match
            own, other = _bits(start, length), _bits(other_start, other_length)
            gain = length + other_length if weight == 1 else length // 2 + other_length // 2
            apart = abs(start - other_start)
            for lack, chunks, distance, used, other_used, made in beam:
                if not (used & own or other_used & other):
                    chunks += not (made and _adjacent(made[-1], match))
                    state = (used | own, other_used | other, (*made, match))
                    extended.append((lack - gain, chunks, distance + apart, *state))
        beam = sorted(extended)[:_BEAM]
    return beam[0][-1]


def _adjacent(before: Match, after: Match) -> bool:
    ends = before.start + before.length, before.other_start + before.other_length
    return ends == (after.start, after.other_start)


def _scores(first: Words, second: Words, matches: Sequence[Match]) -> tuple[float, float]:
    if not matches:
        return 0.0, 0.0
    ours = _share(first, [(m.start, m.length, m.value) for m in matches])
    theirs = _share(second, [(m.other_start, m.other_length, m.value) for m in matches])
    chunks = len(matches) - sum(map(_adjacent, matches, matches[1:], strict=False))
    matched = sum(match.length + match.other_length for match in matches)
    whole = chunks == 1 and matched == len(first) + len(second)
    kept = ours * theirs * (1 if whole else 1 - _GAMMA * (2 * chunks / matched) ** _BETA)
    return (
        kept / (_ALPHA * ours + (1 - _ALPHA) * theirs),
        kept / (_ALPHA * theirs + (1 - _ALPHA) * ours),
    )


def _share(words: Words, spans: list[tuple[int, int, float]]) -> float:
    weights = [1 - _CONTENT if word.lower() in FUNCTION_WORDS else _CONTENT for word in words]
    return sum(value * sum(weights[at : at + n]) for at, n, value in spans) / sum(weights)
