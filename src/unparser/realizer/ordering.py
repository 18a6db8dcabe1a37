"""The model of word order, its loss and its beam search.

A family is written from left to right. The score of placing a member next is its adjacency score
after the member placed last, plus its log-probability of preceding each member that remains.
The same scores can write it from right to left, and an order gets the mean of both readings.
"""

from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from unparser.realizer.encoder import Encoder
from unparser.realizer.families import ROLES, Families
from unparser.realizer.lifting import MAX_LIFT
from unparser.training.layers import Dropout, Linear

BEAM = 6
_FORBIDDEN = -1e8
_TIE_BREAK = 1e-3
"""Members that look alike to the network get equal scores, which rounding must not decide."""


class Orderer(nn.Module):
    """One member of the ensemble that scores orders."""

    def __init__(self, symbols: int, width: int, layers: int, dropout: float) -> None:
        super().__init__()
        self.encoder = Encoder(symbols, width, layers, dropout)
        self.lift = Linear(width, MAX_LIFT + 1)
        self.roles = nn.Embedding(len(ROLES), width)
        self.member = nn.Sequential(Linear(2 * width, width), nn.ReLU(), Dropout(dropout))
        self.sides = Linear(width, 2 * width)
        self.pair = Linear(width, 2)

    def forward(self, states: Tensor, families: Families) -> Tensor:
        """[pairs, 2]: adjacency and precedence. A member paired with itself scores the start."""
        own = states.index_select(0, families.rows) + self.roles(families.roles)
        members = self.member(torch.cat([own, states.index_select(0, families.hosts)], 1))
        left, right = self.sides(members).chunk(2, dim=1)
        pairs = left.index_select(0, families.firsts) + right.index_select(0, families.seconds)
        return self.pair.forward(pairs.relu_()).float()


def order_loss(scores: Tensor, families: Families) -> Tensor:
    """The summed loss of families whose members stand in the right order, read from both ends.

    `scores` is [networks, pairs, 2].
    """
    total = scores.new_zeros(())
    for adjacent, precedes in _squares(scores, families):
        opening = adjacent.diagonal(dim1=-2, dim2=-1)
        both = _forwards(opening, adjacent, precedes) + _backwards(adjacent, precedes)
        total = total - both.sum()
    return total / (2 * len(scores))


def _forwards(opening: Tensor, adjacent: Tensor, precedes: Tensor) -> Tensor:
    """The log-probability of the order in which the members stand."""
    # Row t of `steps` scores each member as the next one, when the first t are placed.
    steps = torch.cat([opening[..., None, :], adjacent[..., :-1, :]], -2)
    steps = steps + precedes.flip(-1).cumsum(-1).flip(-1).mT
    placed = torch.ones(steps.shape[-2:], dtype=torch.bool, device=steps.device).tril(-1)
    return steps.masked_fill(placed, -torch.inf).log_softmax(-1).diagonal(dim1=-2, dim2=-1).sum(-1)


def _backwards(adjacent: Tensor, precedes: Tensor) -> Tensor:
    """The same, with the family written from right to left."""
    opening = torch.zeros_like(adjacent[..., 0, :])
    return _forwards(opening, adjacent.mT.flip(-1, -2), precedes.mT.flip(-1, -2))


class Arrangement(NamedTuple):
    """One order of a family's rows, with its log-probability."""

    score: float
    rows: list[int]


def arrange(scores: Tensor, families: Families, margin: float) -> dict[int, list[Arrangement]]:
    """By its head's row, each family's orders within `margin` of the best, best first."""
    sizes = [number * size for number, size in families.groups]
    groups = zip(
        _squares(scores[None], families),
        families.rows.split(sizes),
        families.hosts.split(sizes),
        strict=True,
    )
    found: dict[int, list[Arrangement]] = {}
    for (adjacent, precedes), rows, hosts in groups:
        totals, orders = _beam_search(adjacent[0], precedes[0])
        size = orders.shape[-1]
        rows = rows.view(-1, 1, size).take_along_dim(orders, 2)
        kept = totals > totals[:, :1] - margin
        owners = hosts[::size, None].expand_as(kept)
        for host, *option in zip(*(p[kept].tolist() for p in (owners, totals, rows)), strict=True):
            found.setdefault(host, []).append(Arrangement(*option))
    return found


def _squares(scores: Tensor, families: Families) -> Iterator[tuple[Tensor, Tensor]]:
    """For each size, adjacency scores and log-probabilities of preceding, with `lin` imposed.

    Both are [networks, families, size, size].
    """
    counts = [number * size * size for number, size in families.groups]
    parts = zip(
        families.groups, scores.split(counts, 1), families.forced.split(counts), strict=True
    )
    for (number, size), part, forced in parts:
        adjacent, ahead = part.unflatten(1, (number, size, size)).unbind(-1)
        forced = forced.view(number, size, size)
        free = (forced == 0) & ~torch.eye(size, dtype=torch.bool, device=scores.device)
        precedes = functional.logsigmoid(ahead - ahead.mT)
        yield adjacent, torch.where(free, precedes, _FORBIDDEN * (forced < 0))


def _beam_search(adjacent: Tensor, precedes: Tensor) -> tuple[Tensor, Tensor]:
    """Log-probabilities [families, beam] and orders [families, beam, size]."""
    number, size, _ = adjacent.shape
    family = torch.arange(number, device=adjacent.device)[:, None]
    nudge = -_TIE_BREAK * torch.arange(size, device=adjacent.device)
    totals = adjacent.new_zeros(number, 1)
    remaining = adjacent.new_ones(number, 1, size)
    orders = family.new_zeros(number, 1, 0)
    following = adjacent.diagonal(dim1=1, dim2=2)[:, None]
    for step in range(size):
        scores = following + remaining @ precedes.mT + nudge / (step + 1)
        scores = scores.masked_fill(remaining == 0, -torch.inf).log_softmax(-1)
        width = min(BEAM, totals.shape[1] * (size - step))
        totals, best = (totals[..., None] + scores).flatten(1).topk(width)
        parents, members = best // size, best % size
        remaining = remaining[family, parents].scatter_(2, members[..., None], 0.0)
        orders = torch.cat([orders[family, parents], members[..., None]], 2)
        following = adjacent[family, members]
    pairs = family[..., None, None], orders[..., :, None], orders[..., None, :]
    totals = (totals + _backwards(adjacent[pairs], precedes[pairs])) / 2
    totals, ranks = totals.sort(descending=True, stable=True)
    return totals, orders[family, ranks]
