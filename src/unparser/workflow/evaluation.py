"""All scores of one output, and bootstrap intervals for BLEU."""

from collections.abc import Sequence
from typing import TypedDict

import numpy as np
from sacrebleu.metrics import BLEU

from unparser.formats import spaced
from unparser.scoring import bleu, bleu_counts, score
from unparser.trees.tree import Tree

RESAMPLES = 1000


class Evaluation(TypedDict):
    """One system on one split."""

    scores: dict[str, float]
    signature: str
    """sacreBLEU's."""
    resampled: list[float]
    """BLEU on resampled sentences. Every system gets the same samples of a split."""


def evaluate(
    tokenized: Sequence[str], texts: Sequence[str], gold: Sequence[Tree], words: bool
) -> Evaluation:
    """Score the tokenized sentences officially, and the cased texts with sacreBLEU."""
    references = [spaced(tree, words) for tree in gold]
    metric = BLEU(force=True)
    cased = metric.corpus_score(texts, [[tree.text for tree in gold]]).score
    return Evaluation(
        scores=score(tokenized, references)._asdict() | {"sacrebleu": cased},
        signature=str(metric.get_signature()),
        resampled=resampled_bleu(tokenized, references),
    )


def resampled_bleu(outputs: Sequence[str], references: Sequence[str]) -> list[float]:
    """BLEU on samples of the sentences, which depend only on how many there are."""
    counts = np.array(bleu_counts(outputs, references))
    samples = np.random.default_rng(0).integers(len(counts), size=(RESAMPLES, len(counts)))
    return [bleu(counts[sample].sum(0).tolist()) for sample in samples]


def interval(values: Sequence[float] | np.ndarray) -> tuple[float, float]:
    """The central 95% of resampled values."""
    low, high = np.percentile(values, [2.5, 97.5])
    return float(low), float(high)
