"""The last part of the default model: how much each token matters, and how features combine."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from unparser.sts.evidence import CLASHES, LAYERS, TRAITS, Evidence

LIKENESSES = ("cosine", "weighted_cosine", "least_covered", "most_covered")
FEATURES = (*LIKENESSES, *CLASHES)
TOP_SCORE = 5.0


class Head(nn.Module):
    """The cosines set a score, and unmatched words and clashes each take a share of it away.

    So shared words cannot raise the score of unrelated sentences, and equal sentences get 5.
    """

    def __init__(self) -> None:
        super().__init__()
        self.traits = nn.Parameter(torch.zeros(TRAITS))
        self.layers = nn.Parameter(torch.zeros(len(LAYERS)))
        self.bend = nn.Parameter(torch.zeros(()))
        self.cosines = nn.Parameter(torch.zeros(2))
        self.floor = nn.Parameter(torch.zeros(()))
        self.penalties = nn.Parameter(torch.full([2 + len(CLASHES)], -1.5))

    def features(self, evidence: Evidence) -> Tensor:
        """[pairs, features]"""
        weights = (evidence.traits @ self.traits).exp()
        gaps = (1 - evidence.matches @ self.layers.softmax(0)).clamp(1e-6, 1) ** self.bend.exp()
        missing, whole = (
            torch.segment_reduce(values, "sum", lengths=evidence.lengths).view(-1, 2)
            for values in (weights * gaps, weights)
        )
        covered = (1 - missing / whole).sort(1).values
        return torch.cat([evidence.cosines, covered, evidence.clashes], 1)

    def forward(self, features: Tensor) -> Tensor:
        """[pairs] of scores."""
        cosines, covered, clashes = features.split([2, 2, len(CLASHES)], 1)
        raised = (cosines @ self.cosines.softmax(0) - self.floor) / (1 - self.floor)
        base = functional.softplus(raised, beta=20).clamp(max=1)
        return (
            TOP_SCORE * base * (-torch.cat([1 - covered, clashes], 1) @ self.penalties.exp()).exp()
        )
