"""How well scores agree with gold scores."""

from collections.abc import Sequence

import numpy as np

Values = Sequence[float] | np.ndarray


def pearson(scores: Values, gold: Values) -> float:
    """Pearson's correlation; not a number if either side is constant."""
    if len(gold) < 2 or not (np.ptp(scores) and np.ptp(gold)):
        return np.nan
    return float(np.corrcoef(scores, gold)[0, 1])


def spearman(scores: Values, gold: Values) -> float:
    """Spearman's correlation. Equal values share their mean rank."""
    return pearson(_ranks(scores), _ranks(gold))


def _ranks(values: Values) -> np.ndarray:
    _, groups, counts = np.unique(values, return_inverse=True, return_counts=True)
    ranks: np.ndarray = (counts.cumsum() - (counts - 1) / 2)[groups]
    return ranks
