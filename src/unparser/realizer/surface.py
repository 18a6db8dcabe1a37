"""The network that inflects, cases and joins words once they stand in order."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from unparser.realizer.encoder import SymbolBag
from unparser.realizer.forest import Forest, Ints, first_rows
from unparser.realizer.lexicon import STRENGTHS, TABLES, TOP, Hints
from unparser.realizer.spelling import CASES, JOINS
from unparser.training.layers import Dropout, Linear

_WIDTH = 96
_EDIT_WIDTH = 48
_EDGE = 3
_NEAR = 2
_EVIDENCE_GAIN = 8.0
UNDECIDED = -1


class Line(NamedTuple):
    """Sentences laid end to end. All tensors have one row a word."""

    rows: Tensor
    """The forest's row that each word realizes."""
    first: Tensor
    last: Tensor
    places: Tensor
    """Distances to the start, to the end and to the head, as symbols."""
    candidates: Tensor
    targets: Tensor
    strengths: Tensor


def line_up(forest: Forest, hints: Hints, rows: Ints, lengths: Ints, device: torch.device) -> Line:
    """The line of sentences of `lengths` words, each of which is an order of one tree's rows."""
    starts = first_rows(lengths).repeat(lengths)
    since = np.arange(len(rows)) - starts
    until = lengths.repeat(lengths) - 1 - since
    roots = forest.starts[forest.trees[rows]]
    position = np.empty_like(rows)
    position[starts + rows - roots] = since
    to_head = position[starts + forest.heads[rows] - roots] - since
    places = np.stack(
        [
            1 + since.clip(max=_EDGE),
            2 + _EDGE + until.clip(max=_EDGE),
            3 + 2 * _EDGE + _NEAR + to_head.clip(-_NEAR, _NEAR),
        ],
        axis=1,
    )
    parts = (rows, since == 0, until == 0, places, *(part[rows] for part in hints))
    return Line(*(torch.as_tensor(part, device=device) for part in parts))


class Surface(nn.Module):
    """Convolutions over the words. An edit also depends on the next word's edit (ca n't)."""

    def __init__(self, symbols: int, state_width: int, edits: int, dropout: float) -> None:
        super().__init__()
        self.symbols = SymbolBag(symbols + 1, _WIDTH // 2)
        self.places = SymbolBag(4 + 2 * _EDGE + 2 * _NEAR, _WIDTH)
        self.merge = Linear(state_width + _WIDTH // 2, _WIDTH)
        self.dropout = Dropout(dropout)
        self.windows = nn.ModuleList(Linear(3 * _WIDTH, _WIDTH) for _ in range(2))
        self.norm = nn.LayerNorm(_WIDTH)
        self.edits = nn.Parameter(torch.zeros(edits, _EDIT_WIDTH))
        self.as_next = nn.Parameter(torch.zeros(edits + 1, _WIDTH))
        self.as_own = nn.Parameter(torch.zeros(edits + 1, _WIDTH))
        self.evidence = nn.Parameter(torch.zeros(TABLES * STRENGTHS))
        self.choose = _perceptron(_WIDTH, _EDIT_WIDTH + TABLES)
        self.finish = _perceptron(2 * _WIDTH, len(CASES) + len(JOINS))

    def forward(self, states: Tensor, symbols: Tensor, line: Line) -> Tensor:
        """[words, width], from the forest's encoder states and symbols."""
        spelt = functional.layer_norm(self.symbols(symbols), [_WIDTH // 2])
        merged = self.merge(self.dropout(torch.cat([states, spelt], 1)))
        words: Tensor = merged.index_select(0, line.rows) + self.places(line.places)
        for window in self.windows:
            seen = self.dropout(self.norm(words))
            before = seen.roll(1, 0) * ~line.first[:, None]
            words = words + window(torch.cat([before, seen, _next(seen, line)], 1)).relu()
        return self.norm.forward(words)

    def edit_scores(self, words: Tensor, line: Line, edits: Tensor) -> Tensor:
        """[words, candidates] log-probabilities, given `edits`, which may be `UNDECIDED`."""
        following = functional.embedding(_next(edits[:, None] + 1, line)[:, 0], self.as_next)
        query, trust = self.choose(words + 4 * following).float().split([_EDIT_WIDTH, TABLES], 1)
        candidates = functional.embedding(line.candidates.clamp(min=0), self.edits)
        scores: Tensor = (candidates * query[:, None]).sum(-1)
        tables = torch.arange(TABLES, device=words.device).repeat_interleave(TOP)
        strengths = line.strengths + tables * STRENGTHS
        evidence = self.evidence.index_select(0, strengths.flatten()).view_as(strengths)
        trust = trust.sigmoid().index_select(1, tables) * (line.strengths > 0)
        scores = scores.scatter_add(1, line.targets, _EVIDENCE_GAIN * evidence * trust)
        return scores.masked_fill(line.candidates < 0, -torch.inf).log_softmax(1)

    def finish_scores(self, words: Tensor, line: Line, edits: Tensor) -> tuple[Tensor, Tensor]:
        """Log-probabilities of each word's case and of its join to the next."""
        words = words + 4 * functional.embedding(edits + 1, self.as_own)
        scores = self.finish(torch.cat([words, _next(words, line)], 1)).float()
        cases, joins = scores.split([len(CASES), len(JOINS)], 1)
        return cases.log_softmax(1), joins.log_softmax(1)


def _next(values: Tensor, line: Line) -> Tensor:
    return values.roll(-1, 0) * ~line.last[:, None]


def _perceptron(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(Linear(inputs, _WIDTH), nn.ReLU(), Linear(_WIDTH, outputs))
