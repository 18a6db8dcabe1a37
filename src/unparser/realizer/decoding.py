"""Realizing a batch of trees: order, then forms, then case and spacing."""

import heapq
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from unparser.realizer.edits import Edit, fold, unmarked
from unparser.realizer.encoder import lay_out
from unparser.realizer.families import gather_families
from unparser.realizer.forest import first_rows, plant
from unparser.realizer.lifting import hosts, liftable
from unparser.realizer.network import Network
from unparser.realizer.ordering import Arrangement, arrange
from unparser.realizer.spelling import NO_SPACE, SPACE, cased
from unparser.realizer.surface import UNDECIDED, Line, line_up
from unparser.realizer.tables import Tables
from unparser.trees.tree import ROOT, Node, Realization, Tree

_CLOSE, _FAR = 3.0, 50.0
"""How far below a family's best order the trigrams look, and how far n-best lists do."""
_TRIGRAM_WEIGHT = 0.3
_EDIT_PASSES = 3
_LEAST_LIKELY_EDIT = -4.0
_WORDS_AT_ONCE = 8192


class _Plan(NamedTuple):
    """A sentence before its words are spelt."""

    tree: int
    score: float
    rows: list[int]
    edits: dict[int, int]
    """Edits that are imposed, by row."""


class _Change(NamedTuple):
    """A departure from the best sentence: another order of a row's family, or another edit."""

    cost: float
    row: int
    family: list[int] | None = None
    edit: int = UNDECIDED


class Decoder:
    """The realizations of one batch."""

    @torch.no_grad()
    def __init__(self, network: Network, tables: Tables, trees: Sequence[Tree], count: int) -> None:
        self.network, self.tables, self.trees, self.count = network, tables, trees, count
        self.device = next(network.parameters()).device
        self.forest = forest = plant(trees, tables.symbols)
        self.hints = tables.lexicon.hints(forest.nodes)
        self.symbols = torch.as_tensor(forest.symbols, device=self.device)
        layout = lay_out(forest, self.device)
        self.states = [orderer.encoder(self.symbols, layout) for orderer in network.orderers]
        members = list(zip(network.orderers, self.states, strict=True))
        lifts = torch.stack([orderer.lift(states) for orderer, states in members]).mean(0).argmax(1)
        placed = hosts(forest, lifts.cpu().numpy() * liftable(forest))
        families = gather_families(forest, placed, np.arange(len(placed)), self.device)
        scores = torch.stack([orderer(states, families) for orderer, states in members]).mean(0)
        self.arrangements = arrange(scores, families, _CLOSE if count == 1 else _FAR)
        self._consult_trigrams()

    def _best(self) -> dict[int, list[int]]:
        return {host: options[0].rows for host, options in self.arrangements.items()}

    def _consult_trigrams(self) -> None:
        """Rescore each close rival of a family's best order by what it does to the sentence."""
        best, roots = self._best(), self.forest.starts[self.forest.trees].tolist()
        changes: list[tuple[int, int]] = []
        sentences = []
        for host, options in self.arrangements.items():
            if len(options) > 1 and options[1].score > options[0].score - _CLOSE:
                for rank, option in enumerate(options):
                    if option.score > options[0].score - _CLOSE:
                        best[host] = option.rows
                        changes.append((host, rank))
                        sentences.append(_walk(roots[host], best))
                best[host] = options[0].rows
        if not changes:
            return
        symbols, _, _, lemmas, tags = self.tables
        scores = np.zeros(len(sentences))
        for trigrams, view in ((lemmas, symbols.word), (tags, symbols.tag)):
            words = list(map(view, self.forest.nodes))
            scores += trigrams.log_probabilities([[words[row] for row in s] for s in sentences])
        for place, (host, rank) in enumerate(changes):
            score, rows = self.arrangements[host][rank]
            gain = float(scores[place] - scores[place - rank])
            self.arrangements[host][rank] = Arrangement(score + _TRIGRAM_WEIGHT * gain, rows)
        for host in dict(changes):
            self.arrangements[host].sort(key=lambda option: -option.score)

    @torch.no_grad()
    def realizations(self) -> list[list[Realization]]:
        """Up to `count` different sentences for each tree, best first."""
        best = self._best()
        totals = np.bincount(
            self.forest.trees[list(best)],
            [options[0].score for options in self.arrangements.values()],
            len(self.trees),
        )
        roots = zip(self.forest.starts.tolist(), totals.tolist(), strict=True)
        plans = [_Plan(i, total, _walk(root, best), {}) for i, (root, total) in enumerate(roots)]
        line, sentences, scores = self._spell(plans)
        if self.count == 1:
            return [[sentence] for sentence in sentences]

        rivals = _rival_edits(line, scores)
        others = [other for plan in plans for other in self._other_plans(plan, best, rivals)]
        found = [{sentence.text: sentence} for sentence in sentences]
        size = max(1, _WORDS_AT_ONCE // int(self.forest.lengths.max()))
        for start in range(0, len(others), size):
            batch = others[start : start + size]
            for plan, sentence in zip(batch, self._spell(batch)[1], strict=True):
                found[plan.tree].setdefault(sentence.text, sentence)
        return [list(different.values()) for different in found]

    def _other_plans(
        self, plan: _Plan, best: dict[int, list[int]], rivals: dict[int, _Change]
    ) -> list[_Plan]:
        """The cheapest combinations of changes to the best plan."""
        root = min(plan.rows)
        combinations: list[tuple[float, tuple[_Change, ...]]] = [(0.0, ())]
        for row in sorted(plan.rows):
            edits = [rivals[row]] if row in rivals else []
            for changes in (_reorderings(row, self.arrangements.get(row, [])), edits):
                extended = [
                    (cost + change.cost, (*made, change))
                    for change in changes
                    for cost, made in combinations
                ]
                combinations = heapq.nsmallest(self.count, combinations + extended, key=_cost)
        own = {row: best[row] for row in plan.rows if row in best}
        return [
            _Plan(
                plan.tree,
                plan.score - cost,
                _walk(root, own | {change.row: change.family for change in made if change.family}),
                {change.row: change.edit for change in made if not change.family},
            )
            for cost, made in combinations[1:]
        ]

    def _spell(self, plans: list[_Plan]) -> tuple[Line, list[Realization], Tensor]:
        """The plans' line, their sentences, and the scores of each word's candidate edits."""
        surface = self.network.surface
        rows = np.fromiter(chain.from_iterable(plan.rows for plan in plans), np.int64)
        lengths = np.array([len(plan.rows) for plan in plans])
        line = line_up(self.forest, self.hints, rows, lengths, self.device)
        words = surface(self.states[0], self.symbols, line)
        imposed = torch.full_like(line.rows, UNDECIDED)
        for plan, start in zip(plans, first_rows(lengths).tolist(), strict=True):
            for row, edit in plan.edits.items():
                imposed[start + plan.rows.index(row)] = edit
        edits = imposed
        for _ in range(_EDIT_PASSES):
            scores = surface.edit_scores(words, line, edits)
            edits = line.candidates.gather(1, scores.argmax(1, keepdim=True))[:, 0]
            edits = torch.where(imposed == UNDECIDED, edits, imposed)
        cases, joins = (part.argmax(1) for part in surface.finish_scores(words, line, edits))
        joins[line.last] = SPACE

        lexicon, nodes = self.tables.lexicon, self.forest.nodes
        choices = zip(rows.tolist(), edits.tolist(), cases.tolist(), strict=True)
        forms = [
            _form(nodes[row].lemma, lexicon.marks, lexicon.edits[edit], case)
            for row, edit, case in choices
        ]
        origins, joined = self.forest.origins[rows].tolist(), joins.tolist()
        spans = map(slice, first_rows(lengths).tolist(), lengths.cumsum().tolist(), strict=True)
        sentences = [
            self._sentence(plan, origins[span], forms[span], joined[span])
            for plan, span in zip(plans, spans, strict=True)
        ]
        return line, sentences, scores

    def _sentence(
        self, plan: _Plan, order: list[int], forms: list[str], joins: list[int]
    ) -> Realization:
        tree = self.trees[plan.tree]
        place = {old: new for new, old in enumerate(order)} | {ROOT: ROOT}
        words = zip(map(tree.nodes.__getitem__, order), forms, joins, strict=True)
        nodes = tuple(
            Node(
                *node[:4],
                place[node.head],
                node.deprel,
                node.lin,
                form,
                join != NO_SPACE,
                node.misc,
            )
            for node, form, join in words
        )
        multiwords = self.tables.fusions.tokens(forms, joins)
        return Realization(Tree(nodes, multiwords, tree.comments, True), tuple(order), plan.score)


def _walk(root: int, families: dict[int, list[int]]) -> list[int]:
    """The rows of a tree from left to right."""
    rows = []
    stack = [(root, True)]
    while stack:
        row, whole = stack.pop()
        if whole and row in families:
            stack += [(member, member != row) for member in reversed(families[row])]
        else:
            rows.append(row)
    return rows


def _reorderings(row: int, options: list[Arrangement]) -> list[_Change]:
    return [_Change(options[0].score - option.score, row, option.rows) for option in options[1:]]


def _rival_edits(line: Line, scores: Tensor) -> dict[int, _Change]:
    """The second-best edit of each row that has a likely one."""
    if scores.shape[1] < 2:
        return {}
    values, places = scores.topk(2)
    likely = values[:, 1] > _LEAST_LIKELY_EDIT
    parts = (values[:, 0] - values[:, 1], line.rows, line.candidates.gather(1, places)[:, 1])
    rivals = zip(*(part[likely].tolist() for part in parts), strict=True)
    return {row: _Change(cost, row, edit=edit) for cost, row, edit in rivals}


def _cost(combination: tuple[float, object]) -> float:
    return combination[0]


@lru_cache(maxsize=65536)
def _form(lemma: str, marks: str, edit: Edit, case: int) -> str:
    lemma = unmarked(lemma, marks)
    return cased(lemma, edit.apply(fold(lemma)))[case]
