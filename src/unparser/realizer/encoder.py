"""A transformer without positions, whose attention follows paths in the tree."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from unparser.realizer.forest import Forest
from unparser.realizer.symbols import ABSENT
from unparser.training.layers import Dropout, Linear

_STEPS = 4
"""Path lengths up and down are told apart below this."""
_MAX_LIN = 5
_BUCKETS = 12
_MEASURES = 5
_HEAD_WIDTH = 32
_BIAS_GAIN = 8.0
"""A bias must reach several units, which Adam's small steps would take too long to do."""


class Layout(NamedTuple):
    """A forest's shape, for networks that see it padded to [trees, longest tree]."""

    slots: Tensor
    """[rows]: each row's place in the padded layout."""
    rows: Tensor
    """[trees, longest]: the row at each place; padding repeats the root."""
    heads: Tensor
    paths: Tensor
    """[trees, longest, longest]: the kind of path between two nodes; the last kind is padding."""
    measures: Tensor
    """[rows, _MEASURES]: `lin`, depth, and the subtree's words, letters and dependents."""


def lay_out(forest: Forest, device: torch.device) -> Layout:
    """The layout of `forest`."""
    trees, starts, heads = forest.trees, forest.starts, forest.heads
    count, longest = len(starts), int(forest.lengths.max())
    places = np.arange(len(trees)) - starts[trees]
    slots = trees * longest + places
    real = np.arange(longest) < forest.lengths[:, None]

    above = np.zeros((count * longest, longest), np.float32)
    climbers = reached = np.arange(len(trees))
    while len(climbers):
        above[slots[climbers], places[reached]] = 1
        going = heads[reached] != reached
        climbers, reached = climbers[going], heads[reached[going]]
    ancestors = torch.from_numpy(above).view(count, longest, longest)
    letters = np.zeros((count, 1, longest), np.float32)
    letters[real[:, None]] = [len(node.lemma) for node in forest.nodes]
    with torch.autocast("cpu", enabled=False):
        shared = ancestors @ ancestors.mT
        spelt = torch.from_numpy(letters) @ ancestors
    depths = ancestors.sum(2)
    up = (depths[:, :, None] - shared).clamp_(max=_STEPS - 1).long()
    paths = (up * _STEPS + up.mT).masked_fill_(torch.from_numpy(~real)[:, None], _STEPS**2)

    measures = np.stack(
        [
            forest.lins.clip(-_MAX_LIN, _MAX_LIN) + _MAX_LIN,
            depths.numpy()[real] - 1,
            2 * np.log2(ancestors.sum(1).numpy()[real]),
            1.5 * np.log2(spelt[:, 0].numpy()[real]),
            np.bincount(heads, places > 0, len(heads)),
        ],
        axis=1,
    )
    measures = measures.astype(np.int64).clip(0, _BUCKETS - 1) + _BUCKETS * np.arange(_MEASURES)
    rows = starts[:, None] + np.arange(longest) * real
    parts = (slots, rows, heads, paths, measures)
    return Layout(*(torch.as_tensor(part, device=device) for part in parts))


class SymbolBag(nn.Module):
    """The sum of the embeddings of a row's symbols."""

    def __init__(self, symbols: int, width: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(0.05 * torch.randn(symbols, width))

    def forward(self, ids: Tensor, absent: int = ABSENT) -> Tensor:
        """[rows, columns] to [rows, width]."""
        present = ids != absent
        counts = present.sum(1)
        return functional.embedding_bag(
            ids[present], self.weight, counts.cumsum(0) - counts, mode="sum"
        )


class Encoder(nn.Module):
    """A vector for each node, in the context of its tree."""

    def __init__(self, symbols: int, width: int, layers: int, dropout: float) -> None:
        super().__init__()
        self.symbols = SymbolBag(symbols + 1, width)
        self.measures = SymbolBag(_BUCKETS * _MEASURES, width)
        self.first = nn.LayerNorm(width)
        self.dropout = Dropout(dropout)
        self.layers = nn.ModuleList(_Layer(width, dropout) for _ in range(layers))
        self.last = nn.LayerNorm(width)

    def forward(self, symbols: Tensor, layout: Layout) -> Tensor:
        """[rows, columns] to [rows, width]."""
        states = self.symbols(symbols) + self.measures(layout.measures, absent=-1)
        states = self.dropout(self.first(states))
        for layer in self.layers:
            states = layer(states, layout)
        return self.last.forward(states)


class _Layer(nn.Module):
    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.heads = width // _HEAD_WIDTH
        self.attention_norm = nn.LayerNorm(width)
        self.project = Linear(width, 3 * width)
        self.mix = Linear(2 * width, width)
        self.feed_norm = nn.LayerNorm(width)
        self.feed = nn.Sequential(
            Linear(width, 2 * width), nn.ReLU(inplace=True), Linear(2 * width, width)
        )
        self.dropout = Dropout(dropout)
        # Half of the heads start out looking at dependents, and some at siblings.
        bias = torch.zeros(self.heads, _STEPS**2)
        bias[::2, 1] = bias[1::4, _STEPS + 1] = 4 / _BIAS_GAIN
        self.bias = nn.Parameter(bias)

    def forward(self, states: Tensor, layout: Layout) -> Tensor:
        normal = self.attention_norm(states)
        padded = self.project(normal).index_select(0, layout.rows.flatten()).float()
        query, key, value = padded.view(*layout.rows.shape, 3, self.heads, -1).permute(
            2, 0, 3, 1, 4
        )
        bias = functional.pad(_BIAS_GAIN * self.bias, (0, 1), value=-torch.inf)
        bias = bias.index_select(1, layout.paths.flatten()).view(-1, *layout.paths.shape)
        with torch.autocast("cpu", enabled=False):  # These many small shapes are faster in float32.
            scores = torch.add(bias.transpose(0, 1), query @ key.mT, alpha=_HEAD_WIDTH**-0.5)
            seen = scores.softmax(-1) @ value
        seen = seen.transpose(1, 2).reshape(-1, states.shape[1]).index_select(0, layout.slots)
        head = normal.index_select(0, layout.heads)
        states = states + self.dropout(self.mix(torch.cat([seen, head], 1)))
        return torch.add(states, self.dropout(self.feed(self.feed_norm(states))))
