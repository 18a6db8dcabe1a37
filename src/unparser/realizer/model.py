"""A trained tree realizer."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from itertools import chain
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
_Found = list[list[Realization]]


@dataclass
class TreeModel:
    """The networks with their tables."""

    shape: Shape
    tables: Tables
    network: Network

    @classmethod
    def restore(cls, description: Mapping[str, Any], tensors: dict[str, Tensor]) -> TreeModel:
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

        def decoded(batch: list[int]) -> _Found:
            decoder = Decoder(self.network, self.tables, [trees[index] for index in batch], count)
            return decoder.realizations()

        batches = length_batches([len(tree.nodes) for tree in trees], words=_BATCH_WORDS)
        found = dict(zip(chain(*batches), chain(*_two_at_a_time(decoded, batches)), strict=True))
        return [found[index] for index in range(len(trees))]


def _two_at_a_time(work: Callable[[list[int]], _Found], batches: list[list[int]]) -> list[_Found]:
    """Each batch gets half of torch's threads, so one's Python runs beside the other's networks."""
    threads = torch.get_num_threads()
    if min(threads, len(batches)) < 2:
        return list(map(work, batches))
    halve = partial(torch.set_num_threads, threads // 2)
    try:
        with ThreadPoolExecutor(2, initializer=halve) as pool:
            return list(pool.map(work, batches))
    finally:
        torch.set_num_threads(threads)
