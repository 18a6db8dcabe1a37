"""A trained tree realizer."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from unparser.realizer.decoding import Decoder
from unparser.realizer.network import Network, Shape
from unparser.realizer.tables import Tables
from unparser.training.batching import length_batches
from unparser.training.store import save_model
from unparser.trees.tree import Realization, Tree

KIND = "tree"
_BATCH_WORDS = 2048


@dataclass
class TreeModel:
    """The networks with their tables."""

    shape: Shape
    tables: Tables
    network: Network

    @classmethod
    def restore(cls, description: Mapping[str, Any], tensors: dict[str, Tensor]) -> "TreeModel":
        """The model that `save` wrote."""
        tables = Tables.restore(description, {name: t.numpy() for name, t in tensors.items()})
        shape = Shape(**description["shape"])
        network = Network(shape, tables)
        network.load_state_dict({name: tensors[name] for name in network.state_dict()})
        return cls(shape, tables, network.eval())

    def save(self, folder: Path) -> None:
        """Write a new model folder, with the weights at half precision."""
        description = {"kind": KIND, "shape": asdict(self.shape), **self.tables.description()}
        tensors = {name: value.half() for name, value in self.network.state_dict().items()}
        tensors |= {name: torch.from_numpy(array) for name, array in self.tables.arrays().items()}
        save_model(folder, description, tensors)

    def candidates(self, trees: Sequence[Tree], count: int) -> list[list[Realization]]:
        """Up to `count` different realizations of each tree, best first."""
        found: dict[int, list[Realization]] = {}
        for batch in length_batches([len(tree.nodes) for tree in trees], words=_BATCH_WORDS):
            decoder = Decoder(self.network, self.tables, [trees[index] for index in batch], count)
            found.update(zip(batch, decoder.realizations(), strict=True))
        return [found[index] for index in range(len(trees))]
