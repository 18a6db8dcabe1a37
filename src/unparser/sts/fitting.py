"""Fitting the default model's head on gold-scored sets of pairs."""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from unparser.sts.adapter_training import UNRELATED
from unparser.sts.correlation import pearson
from unparser.sts.encoder import Encoder
from unparser.sts.evidence import Evidence, gather, joined
from unparser.sts.head import Head
from unparser.sts.pairs import Pair

_ITERATIONS = 30
_FLATTENING = 0.5
_SQUARED_ERROR = 0.1
_PRIOR = 0.02
_MISMATCH_EVERY = 4


class Scored(NamedTuple):
    """A set of pairs, ready for fitting."""

    evidence: Evidence
    gold: Tensor
    weights: Tensor
    """They sum to 1, and favour the scores that are rare in the set."""
    real: Tensor
    """Marks the set's own pairs."""


def scored(encoder: Encoder, pairs: Sequence[Pair], gold: Sequence[float]) -> Scored:
    """A set, with unrelated pairs of its sentences at score 0: most sets have few low scores."""
    shuffled = random.Random(0).sample(list(zip(pairs, gold, strict=True)), len(pairs))
    rows = []
    for number, (pair, score) in enumerate(shuffled):
        rows.append((pair, score, True))
        if number % _MISMATCH_EVERY == 1:
            rows.append((Pair(pair.first, shuffled[number - 1][0].second), 0.0, False))
    kept = [
        (found, score, real)
        for found, (_, score, real) in zip(gather(encoder, (r[0] for r in rows)), rows, strict=True)
        if isinstance(found, Evidence) and (real or found.cosines[0, 0] < UNRELATED)
    ]
    parts, scores, real = zip(*kept, strict=True)
    bins = torch.tensor(scores).long().clamp(0, 4)
    weights = bins.bincount()[bins] ** -_FLATTENING
    return Scored(joined(parts), torch.tensor(scores), weights / weights.sum(), torch.tensor(real))


def fit_head(sets: Sequence[Scored]) -> Head:
    """Maximize the correlation within each set: sets differ in how generous their scores are.

    The whole objective is minimized with L-BFGS, so there is no schedule.
    """
    head = Head()
    start = [weight.detach().clone() for weight in head.parameters()]
    optimizer = torch.optim.LBFGS(
        head.parameters(), max_iter=_ITERATIONS, line_search_fn="strong_wolfe"
    )

    def objective() -> Tensor:
        optimizer.zero_grad()
        loss = torch.stack([_loss(_scores(head, part), part) for part in sets]).mean()
        for weight, first in zip(head.parameters(), start, strict=True):
            loss = loss + _PRIOR * (weight - first).square().sum()
        loss.backward()
        return loss

    optimizer.step(objective)
    return head


def leave_one_set_out(sets: Mapping[str, Scored]) -> dict[str, dict[str, float]]:
    """Pearson on each set, of the cosine alone and with a head that was fitted on the others."""
    found = {}
    for name, part in sets.items():
        head = fit_head([other for other in sets.values() if other is not part])
        columns = part.evidence.cosines[:, 0], _scores(head, part).detach(), part.gold
        cosines, ours, gold = (column[part.real].numpy() for column in columns)
        found[name] = {"adapter": pearson(cosines, gold), "adapter and head": pearson(ours, gold)}
    return found


def _scores(head: Head, part: Scored) -> Tensor:
    return head.forward(head.features(part.evidence))


def _loss(scores: Tensor, part: Scored) -> Tensor:
    """The log of the share of variance left unexplained, and a little error to fix the scale."""
    ours, gold = (values - part.weights @ values for values in (scores, part.gold))
    spread = (part.weights @ ours**2) * (part.weights @ gold**2)
    correlation = (part.weights @ (ours * gold)) / (spread + 1e-9).sqrt()
    error = part.weights @ (scores - part.gold) ** 2
    return (1.001 - correlation).log() + _SQUARED_ERROR * error
