"""A trained ADAPT system."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from torch import Tensor

from unparser.adapt.finish import finish
from unparser.adapt.forms import Forms
from unparser.adapt.linearize import Linearizer
from unparser.adapt.network import Network, Shape
from unparser.adapt.search import Hypothesis, search
from unparser.adapt.vocabulary import Vocabulary
from unparser.training.store import save_model
from unparser.trees.tree import Realization, Tree

KIND = "adapt"


@dataclass
class AdaptModel:
    """The network with all that decoding needs."""

    shape: Shape
    vocabulary: Vocabulary
    forms: Forms
    network: Network
    brackets: bool = True
    beam: int = 50

    @classmethod
    def restore(cls, description: Mapping[str, Any], tensors: dict[str, Tensor]) -> AdaptModel:
        """The model that `save` wrote."""
        shape, vocabulary = Shape(**description["shape"]), Vocabulary(description["vocabulary"])
        network = Network(shape, vocabulary)
        network.load_state_dict(tensors)
        return cls(
            shape,
            vocabulary,
            description["forms"],
            network.eval(),
            description.get("brackets", True),
        )

    def save(self, folder: Path) -> None:
        """Write a new model folder."""
        description = {
            "kind": KIND,
            "shape": asdict(self.shape),
            "vocabulary": self.vocabulary.symbols,
            "forms": self.forms,
            "brackets": self.brackets,
        }
        save_model(folder, description, self.network.state_dict())

    def linearized(self, tree: Tree) -> tuple[list[str], list[int]]:
        """The one linearization that decoding uses, and its nodes."""
        return Linearizer(tree, self.forms, brackets=self.brackets).draw(random.Random(0))

    def candidates(self, trees: Sequence[Tree], count: int) -> list[list[Realization]]:
        """Up to `count` realizations of each tree, best first."""
        drawn = list(map(self.linearized, trees))
        found = search(self.network, self.vocabulary, [tokens for tokens, _ in drawn], self.beam)
        return [
            [_realization(tree, visited, hypothesis) for hypothesis in hypotheses[:count]]
            for tree, (_, visited), hypotheses in zip(trees, drawn, found, strict=True)
        ]


def _realization(tree: Tree, visited: list[int], hypothesis: Hypothesis) -> Realization:
    order = tuple(visited[number - 1] for number, _ in hypothesis.words)
    forms = [unquote(word) for _, word in hypothesis.words]
    return Realization(finish(tree.reordered(order), forms), order, hypothesis.score)
