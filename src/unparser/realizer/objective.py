"""The realizer's loss on a batch of ordered trees, with parts of the input withheld at random."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from unparser.realizer.edits import unmarked
from unparser.realizer.encoder import lay_out
from unparser.realizer.families import gather_families
from unparser.realizer.forest import Forest, Ints, plant
from unparser.realizer.lifting import MAX_LIFT, gold_lifts, hosts, liftable
from unparser.realizer.network import Network
from unparser.realizer.ordering import order_loss
from unparser.realizer.spelling import cased, gold_forms, gold_joins
from unparser.realizer.surface import UNDECIDED, line_up
from unparser.realizer.symbols import ABSENT, COLUMNS, FEATS, LEMMA, PARSED, SHAPE, SUBTYPE, XPOS
from unparser.realizer.tables import Tables
from unparser.trees.tree import Tree

# Shares of sentences. Users' trees often lack these columns, or fill them in another way.
_WITHOUT_LIN = 0.12
_WITHOUT_FEATS = 0.08
_WITHOUT_XPOS = 0.2
# Shares of words, by column.
_DROPPED = torch.full([COLUMNS], 0.15)
_DROPPED[[LEMMA, SHAPE, XPOS, SUBTYPE]] = torch.tensor([0.1, 0.1, 0.05, 0.15])
_DROPPED[SUBTYPE + 1 : FEATS] = 0.02
_DROPPED[FEATS:] = 0.05
_RARITY = 10.0
"""A symbol seen this often is dropped half of the time, so that new words are no surprise."""


def batch_loss(
    network: Network, tables: Tables, counts: Tensor, trees: Sequence[Tree], parsed: bool
) -> Tensor:
    """The loss a word. `trees` have their `lin`; `counts` has each symbol's frequency."""
    device = next(network.parameters()).device
    forest = plant(trees, tables.symbols)
    chances = torch.tensor([_WITHOUT_LIN, _WITHOUT_FEATS, _WITHOUT_XPOS])
    withheld = (torch.rand(len(trees), 3) < chances).numpy()[forest.trees]
    forest.lins[withheld[:, 0]] = 0
    forest.symbols[withheld[:, 1], FEATS:] = ABSENT
    forest.symbols[withheld[:, 2], XPOS] = ABSENT
    if parsed:
        forest.symbols[:, -1] = tables.symbols.number(PARSED)

    positions = forest.starts[forest.trees] + forest.origins
    lifts = np.concatenate([gold_lifts(tree) for tree in trees])[positions]
    families = gather_families(forest, hosts(forest, lifts), positions, device)
    layout = lay_out(forest, device)
    views = [_noisy(forest.symbols, counts).to(device) for _ in network.orderers]
    members = [
        (o, o.encoder(view, layout)) for o, view in zip(network.orderers, views, strict=True)
    ]

    loss = order_loss(torch.stack([o(states, families) for o, states in members]), families)
    labels = torch.as_tensor(
        np.where(liftable(forest), lifts.clip(max=MAX_LIFT), -100), device=device
    )
    for orderer, states in members:
        loss += functional.cross_entropy(orderer.lift(states), labels, reduction="sum") / len(
            members
        )
    surface = _surface_loss(
        network, tables, trees, forest, positions, withheld[:, 1:], members[0][1], views[0]
    )
    return torch.add(loss, surface / len(members)) / len(positions)


def _noisy(symbols: Ints, counts: Tensor) -> Tensor:
    ids = torch.from_numpy(symbols)
    kept = (1 - _DROPPED) * counts[ids] / (counts[ids] + _RARITY)
    return torch.where(torch.rand(ids.shape) < kept, ids, ABSENT)


def _surface_loss(
    network: Network,
    tables: Tables,
    trees: Sequence[Tree],
    forest: Forest,
    positions: Ints,
    hidden: np.ndarray,
    states: Tensor,
    symbols: Tensor,
) -> Tensor:
    surface, lexicon, device = network.surface, tables.lexicon, states.device
    own = np.array([lexicon.edit_number(node) for node in forest.nodes])
    hints = lexicon.hints(forest.nodes, hidden, own)
    line = line_up(forest, hints, positions.argsort(), forest.lengths, device)
    words = surface(states, symbols, line)
    edits = torch.as_tensor(own, device=device)[line.rows]
    # Decoding starts with no edit decided, so half of them are withheld from their neighbours.
    shown = torch.where(torch.rand(len(own)).to(device) < 0.5, edits, UNDECIDED)
    right_edits = (line.candidates == edits[:, None]) & (line.candidates >= 0)
    cases, joins = surface.finish_scores(words, line, edits)

    right_cases = [
        _fitting_cases(unmarked(node.lemma, lexicon.marks), form)
        for tree in trees
        for node, form in zip(tree.nodes, gold_forms(tree), strict=True)
    ]
    right_joins = torch.as_tensor(
        np.concatenate([gold_joins(tree) for tree in trees]), device=device
    )
    return (
        _either(surface.edit_scores(words, line, shown), right_edits)
        + _either(cases, torch.as_tensor(np.array(right_cases), device=device))
        + functional.nll_loss(joins[~line.last], right_joins[~line.last], reduction="sum")
    )


def _either(scores: Tensor, right: Tensor) -> Tensor:
    """The loss where any `right` class will do. Rows without one do not count."""
    possible = right.any(1)
    return -scores[possible].masked_fill(~right[possible], -torch.inf).logsumexp(1).sum()


@lru_cache(maxsize=65536)
def _fitting_cases(lemma: str, form: str) -> list[bool]:
    return [option == form for option in cased(lemma, form.lower())]
