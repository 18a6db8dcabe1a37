"""Training the realizer on a treebank and, if there is any, on parsed text."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from unparser.digest import code_digest, digest, file_digest
from unparser.realizer.model import TreeModel
from unparser.realizer.network import Network
from unparser.realizer.objective import batch_loss
from unparser.realizer.settings import Settings
from unparser.realizer.tables import Shard, count_tables
from unparser.training.batching import length_batches
from unparser.training.dev import DevSet
from unparser.training.loop import Schedule, train
from unparser.training.runs import Run
from unparser.training.team import Team
from unparser.trees.reader import read_treebank
from unparser.trees.scramble import with_lin
from unparser.trees.tree import Tree

_BLUR = 0.3
"""Lengths are blurred by up to this share before sorting, so that batches differ in each pass."""
_EVALUATIONS = 8
_EARLY_EVALUATIONS = (200, 260)


def train_realizer(
    treebanks: Sequence[Sequence[Tree]],
    dev: DevSet,
    settings: Settings,
    runs: Path,
    parsed: Sequence[Path] = (),
) -> Run:
    """Train in a folder under `runs` that is named after the data, the settings and the code.

    `treebanks` may be releases of one treebank, with the same sentences in other conventions.
    """
    task = _Task(treebanks, [partial(read_treebank, path) for path in parsed], dev, settings)
    data = chain(map(digest, treebanks), map(file_digest, parsed))
    name = digest([settings, code_digest(Path(__file__)), dev, *data])
    regular = range(0, settings.steps, max(1, settings.steps // _EVALUATIONS))
    schedule = Schedule(
        steps=settings.steps,
        rate=settings.rate,
        evaluate_at=frozenset([*regular, *_EARLY_EVALUATIONS]),
        seed=settings.seed,
        max_norm=1.0,
        weight_decay=settings.weight_decay,
        beta2=0.98,
        averaging=0.1,
    )
    return train(task, schedule, runs / name)


class _Batch(NamedTuple):
    trees: list[Tree]
    parsed: bool


class _Task:
    def __init__(
        self,
        treebanks: Sequence[Sequence[Tree]],
        parsed: Sequence[Shard],
        dev: DevSet,
        settings: Settings,
    ) -> None:
        self.treebank = list(chain(*treebanks))
        self.parsed, self.dev, self.settings = parsed, dev, settings
        self.tables, counts = count_tables(treebanks, parsed, settings.max_symbols)
        self.counts = torch.tensor(counts)

    def network(self) -> Network:
        return Network(self.settings.shape, self.tables)

    def batches(self) -> Iterator[_Batch]:
        settings, shuffler = self.settings, random.Random(self.settings.seed)
        gold = self._stream([lambda: self.treebank], shuffler)
        guessed = self._stream(self.parsed, shuffler)
        for step in count():
            final = step >= (1 - settings.final_share) * settings.steps
            share = 1 - settings.treebank_share if final else settings.treebank_share
            parsed = bool(self.parsed) and shuffler.random() >= share
            yield _Batch(next(guessed if parsed else gold), parsed)

    def _stream(self, shards: Sequence[Shard], shuffler: random.Random) -> Iterator[list[Tree]]:
        while True:
            for shard in shuffler.sample(shards, len(shards)):
                trees = list(shard())
                lengths = [round(len(t.nodes) * shuffler.uniform(1, 1 + _BLUR)) for t in trees]
                words = round(self.settings.batch_words * (1 + _BLUR / 2))
                for batch in length_batches(lengths, words=words, shuffler=shuffler):
                    yield [trees[index] for index in batch]

    def loss(self, network: Network, batch: _Batch, team: Team) -> Tensor:
        trees = [with_lin(tree) for tree in team.share(batch.trees)]
        return batch_loss(network, self.tables, self.counts, trees, batch.parsed)

    def dev_bleu(self, network: Network) -> float:
        return self.dev.bleu(self._model(network).candidates(self.dev.inputs, 1))

    def save(self, network: Network, folder: Path) -> None:
        self._model(network).save(folder)

    def _model(self, network: Network) -> TreeModel:
        return TreeModel(self.settings.shape, self.tables, network)
