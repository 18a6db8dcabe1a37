"""The support vector regressor: normalizing its features, tuning it, and choosing features."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict

import numpy as np
import pandas as pd
from sklearn import config_context
from sklearn.metrics.pairwise import euclidean_distances
from sklearn.model_selection import KFold
from sklearn.svm import SVR

from unparser.sts.correlation import pearson

_CLIP = 3


class Parameters(TypedDict):
    """An RBF regressor's settings, by scikit-learn's names."""

    C: float
    gamma: float
    epsilon: float


class Tuning(TypedDict):
    """The outcome of the paper's two steps, with the cross-validated correlation after each."""

    parameters: Parameters
    tuned: float
    offered: list[str]
    kept: list[str]
    selected: float


def normalized(features: pd.DataFrame, sample: pd.DataFrame) -> pd.DataFrame:
    """Clipped and z-scored by a sample's statistics. The bounds are 3 *variances*, as printed."""
    mean, spread = sample.mean(), _CLIP * sample.var(ddof=0)
    ours, theirs = (x.clip(mean - spread, mean + spread, axis=1) for x in (features, sample))
    return (ours - theirs.mean()) / theirs.std(ddof=0).replace(0, 1)


class _Validation(NamedTuple):
    gold: np.ndarray
    folds: list[tuple[np.ndarray, np.ndarray]]

    def correlation(self, distances: np.ndarray, parameters: Parameters) -> float:
        """Pearson of the out-of-fold predictions, from the pairs' squared distances."""
        kernel, predicted = np.exp(-parameters["gamma"] * distances), np.zeros(len(self.gold))
        regressor = SVR(kernel="precomputed", C=parameters["C"], epsilon=parameters["epsilon"])
        with config_context(assume_finite=True):
            for train, test in self.folds:
                regressor.fit(kernel[train].take(train, 1), self.gold[train])
                support = kernel[test].take(train[regressor.support_], 1)
                predicted[test] = support @ regressor.dual_coef_[0] + regressor.intercept_
        return float(np.nan_to_num(pearson(predicted, self.gold)))


def tune(
    features: pd.DataFrame,
    gold: np.ndarray,
    grid: Mapping[str, Sequence[float]],
    folds: int,
    seed: int,
) -> Tuning:
    """Choose the parameters, then eliminate features backward, both by cross-validation."""
    validation = _Validation(gold, list(KFold(folds, shuffle=True, random_state=seed).split(gold)))

    def distances(names: Sequence[str]) -> np.ndarray:
        squared: np.ndarray = euclidean_distances(features[list(names)], squared=True)
        return squared

    offered = list(features.columns)
    parameters, tuned = _search(validation, distances(offered), grid)

    def without(names: list[str], name: str) -> float:
        return validation.correlation(distances([n for n in names if n != name]), parameters)

    # A round tries each removal alone, then makes those that help, best first, while they still do.
    kept, best, removed = list(offered), tuned, True
    while removed and len(kept) > 1:
        trials = {name: without(kept, name) for name in kept}
        removed = False
        for name in sorted((n for n in trials if trials[n] > best), key=lambda n: -trials[n]):
            if len(kept) > 1 and (found := without(kept, name) if removed else trials[name]) > best:
                kept.remove(name)
                best, removed = found, True
    return Tuning(parameters=parameters, tuned=tuned, offered=offered, kept=kept, selected=best)


def _search(
    validation: _Validation, distances: np.ndarray, grid: Mapping[str, Sequence[float]]
) -> tuple[Parameters, float]:
    """From the middle of the grid, improve one parameter at a time until none can be."""
    axes = [grid[name] for name in ("C", "gamma", "epsilon")]
    tried: dict[tuple[float, ...], float] = {}

    def named(point: tuple[float, ...]) -> Parameters:
        return Parameters(C=point[0], gamma=point[1], epsilon=point[2])

    def correlation(point: tuple[float, ...]) -> float:
        if point not in tried:
            tried[point] = validation.correlation(distances, named(point))
        return tried[point]

    best, before = tuple(axis[len(axis) // 2] for axis in axes), None
    while best != before:
        before = best
        for n, axis in enumerate(axes):
            best = max([best, *((*best[:n], v, *best[n + 1 :]) for v in axis)], key=correlation)
    return named(best), tried[best]
