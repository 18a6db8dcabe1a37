"""A UPC-CORE regressor on features that are not normalized, in a folder with its resources."""

import shutil
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVR
from torch import Tensor

from unparser.sts.pairs import Pair
from unparser.training.store import save_model
from unparser.upc.features import LEMMAS, Resources, open_extractor

KIND = "upc"


def save_regressor(regressor: SVR, names: list[str], resources: Resources, folder: Path) -> None:
    """Write a new model folder, with copies of the resources."""
    description = {
        "kind": KIND,
        "features": names,
        "gamma": regressor.gamma,
        "intercept": regressor.intercept_[0],
        "parser": [path.name for path in resources.parser],
        "package": resources.package,
        **{name: getattr(resources, name).name for name in ("wordnet", "paraphrases", "concepts")},
    }
    arrays = {"vectors": regressor.support_vectors_, "weights": regressor.dual_coef_[0]}
    save_model(folder, description, {name: torch.tensor(array) for name, array in arrays.items()})
    for path in (*resources.parser, resources.wordnet, resources.paraphrases, resources.concepts):
        (shutil.copytree if path.is_dir() else shutil.copyfile)(path, folder / path.name)


@dataclass
class UpcModel:
    """Scores a whole file at once, since NIST weighs n-grams by the file's own counts."""

    resources: Resources
    names: list[str]
    gamma: float
    intercept: float
    vectors: np.ndarray
    weights: np.ndarray

    @classmethod
    def restore(
        cls, description: Mapping[str, Any], tensors: dict[str, Tensor], folder: Path
    ) -> UpcModel:
        """The model that `save_regressor` wrote."""
        parser = [folder / Path(name).name for name in description["parser"]]
        files = (folder / Path(description[n]).name for n in ("wordnet", "paraphrases", "concepts"))
        numbers = description["features"], description["gamma"], description["intercept"]
        arrays = tensors["vectors"].numpy(), tensors["weights"].numpy()
        return cls(Resources(parser, description["package"], *files), *numbers, *arrays)

    def rows(self, pairs: Iterable[Pair]) -> Iterator[dict[str, float]]:
        """Each pair's 40 features, and its `score`."""
        if everything := list(pairs):
            with open_extractor(self.resources, everything) as extractor:
                table = extractor.table(everything).drop(columns=LEMMAS)
            kernel = rbf_kernel(table[self.names].to_numpy(), self.vectors, self.gamma)
            table["score"] = (kernel @ self.weights + self.intercept).clip(0, 5)
            yield from (
                dict(zip(table.columns, row, strict=True)) for row in table.to_numpy().tolist()
            )
