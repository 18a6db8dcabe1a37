"""TERp-A: an edit rate with shifts, in which stems, synonyms and paraphrases cost little."""

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from rapidfuzz.distance import Levenshtein

from unparser.upc import matching
from unparser.upc.matching import FUNCTION_WORDS, Match, Paraphrases, Words
from unparser.upc.thesaurus import Thesaurus

_SURPLUS, _MISSING, _SUBSTITUTION, _SHIFT = 0.2589, 1.4269, 1.5565, 0.5621
_LONGEST_SHIFT, _FARTHEST_SHIFT, _MOST_SHIFTS_TRIED = 10, 50, 1000
_EPSILON = 1e-9


def terp(hypothesis: Words, reference: Words, thesaurus: Thesaurus, table: Paraphrases) -> float:
    """The rate, at most 1. The most profitable shift is made, until none pays."""
    if not hypothesis or not reference:
        return float(bool(hypothesis or reference))
    costs = _Costs(
        [w.lower() for w in hypothesis], [w.lower() for w in reference], thesaurus, table
    )
    order, paid = list(range(len(hypothesis))), 0.0
    distances = costs.distances([order])[:, 0]
    while orders := costs.shifted(order, distances):
        found = costs.distances(orders)
        best = int(found[-1, :, -1].argmin())
        if found[-1, best, -1] + _SHIFT >= distances[-1, -1] - _EPSILON:
            break
        order, distances, paid = orders[best], found[:, best], paid + _SHIFT
    return min(1.0, max(0.0, paid + float(distances[-1, -1])) / len(reference))


class _Costs:
    """Edit distances from orders of the hypothesis's words to the reference."""

    def __init__(
        self, ours: Words, theirs: Words, thesaurus: Thesaurus, table: Paraphrases
    ) -> None:
        self.function_words = [word in FUNCTION_WORDS for word in ours]
        self.swaps = np.full((len(ours), len(theirs)), _SUBSTITUTION)
        self.phrases: list[Match] = []
        for match in matching.paraphrased(ours, theirs, table):
            i, length, j, other_length, p = match
            weights = [round(1e4 * cost) for cost in (_MISSING, _SURPLUS, _SUBSTITUTION)]
            spans = ours[i : i + length], theirs[j : j + other_length]
            edits = Levenshtein.distance(*spans, weights=(weights[0], weights[1], weights[2])) / 1e4
            cost = max(0.0, -0.2307 + edits * (-0.1469 * math.log10(p) - 0.0784 * p + 0.1771))
            if length == other_length == 1:
                self.swaps[i, j] = min(cost, _SUBSTITUTION)
            else:
                self.phrases.append(match._replace(value=cost))
        free = matching.equal(ours, theirs) + matching.same_stem(ours, theirs, matching.porter)
        for match in free + matching.synonymous(ours, theirs, thesaurus):
            self.swaps[match.start, match.other_start] = 0
        self.alike = [np.flatnonzero(row).tolist() for row in self.swaps < _SUBSTITUTION]

    def distances(self, orders: list[list[int]]) -> np.ndarray:
        """[words of the hypothesis + 1, orders, words of the reference + 1], between prefixes."""
        words = np.array(orders)
        ramp = _MISSING * np.arange(self.swaps.shape[1] + 1)
        # Less the ramp, a missing word costs nothing, so a running minimum finishes each row.
        swaps = self.swaps[words.T] - _MISSING
        table = np.zeros((len(swaps) + 1, len(orders), len(ramp)))
        ending = self._phrase_ends(words)
        for place, (before, row) in enumerate(zip(table, table[1:], strict=False), 1):  # noqa: RUF007
            np.add(before, _SURPLUS, out=row)
            np.minimum(row[:, 1:], before[:, :-1] + swaps[place - 1], out=row[:, 1:])
            for which, (_, length, j, other_length, cost) in ending[place]:
                reached = table[place - length, which, j] + cost - _MISSING * other_length
                row[which, j + other_length] = np.minimum(row[which, j + other_length], reached)
            np.minimum.accumulate(row, axis=1, out=row)
        table += ramp
        return table

    def _phrase_ends(self, words: np.ndarray) -> defaultdict[int, list[tuple[np.ndarray, Match]]]:
        """For each place, the paraphrases that end there, with the orders in which they do."""
        ending = defaultdict(list)
        places = words.argsort(1)
        for match in self.phrases:
            span = places[:, match.start : match.start + match.length]
            ends = (span[:, -1] + 1) * (span[:, 1:] - span[:, :-1] == 1).all(1)
            for end in set(ends.tolist()) - {0}:
                ending[end].append((np.flatnonzero(ends == end), match))
        return ending

    def shifted(self, order: list[int], distances: np.ndarray) -> list[list[int]]:
        """The orders in which one misplaced block stands where the reference has its match."""
        behind, placed, found = self._alignment(order, distances)
        orders: dict[tuple[int, ...], None] = {}
        for start, stop, j, other_stop in self._blocks(order):
            block = order[start:stop]
            if all(placed[start:stop]) or all(found[j:other_stop]):
                continue
            if all(self.function_words[word] for word in block):
                continue
            for target in dict.fromkeys(behind[j : other_stop + 1]):
                if not start <= target <= stop and abs(target - start) <= _FARTHEST_SHIFT:
                    rest = order[:start] + order[stop:]
                    target -= len(block) * (target > start)
                    orders[(*rest[:target], *block, *rest[target:])] = None
        return list(map(list, orders))[:_MOST_SHIFTS_TRIED]

    def _blocks(self, order: list[int]) -> Iterator[tuple[int, int, int, int]]:
        """Spans of the hypothesis, with spans of the reference that they match."""
        for start, word in enumerate(order):
            for j in self.alike[word]:
                for n, following in enumerate(order[start : start + _LONGEST_SHIFT]):
                    if j + n not in self.alike[following]:
                        break
                    yield start, start + n + 1, j, j + n + 1
        for i, length, j, other_length, _ in self.phrases:
            start = order.index(i)
            if order[start : start + length] == list(range(i, i + length)):
                yield start, start + length, j, j + other_length

    def _alignment(
        self, order: list[int], distances: np.ndarray
    ) -> tuple[list[int], list[bool], list[bool]]:
        """How many words precede each gap of the reference, and which words of each side match."""
        table, i, j = distances.tolist(), len(order), self.swaps.shape[1]
        behind, placed, found = [0] * (j + 1), [False] * i, [False] * j
        while j:
            behind[j] = i
            steps = [(0, 1, _MISSING, False)]
            if i:
                steps += [(1, 0, _SURPLUS, False)]
                steps += [
                    (1, 1, self.swaps[order[i - 1], j - 1], j - 1 in self.alike[order[i - 1]])
                ]
                steps += [
                    (n, other_n, cost, True)
                    for at, n, other_at, other_n, cost in self.phrases
                    if other_at + other_n == j and order[max(0, i - n) : i] == [*range(at, at + n)]
                ]
            up, left, _, matched = next(
                step
                for step in reversed(steps)
                if table[i - step[0]][j - step[1]] + step[2] < table[i][j] + _EPSILON
            )
            placed[i - up : i], found[j - left : j] = [matched] * up, [matched] * left
            behind[j - left : j] = [i - up] * left
            i, j = i - up, j - left
        return behind, placed, found
