"""Training the ADAPT network on linearized corpora."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from torch import Tensor

from unparser.adapt.corpus import pools, read_counts
from unparser.adapt.forms import Forms
from unparser.adapt.model import AdaptModel
from unparser.adapt.network import Network, Shape
from unparser.adapt.vocabulary import Vocabulary
from unparser.digest import code_digest, digest, file_digest
from unparser.training.batching import length_batches
from unparser.training.dev import DevSet
from unparser.training.loop import Schedule, train
from unparser.training.runs import Run
from unparser.training.team import Team

_MAX_NORM = 5.0


@dataclass(frozen=True)
class Settings:
    """How to train. The rate halves at step `decay_start` and every `decay_every` after it."""

    shape: Shape
    vocabulary_min_count: int
    batch_sentences: int
    learning_rate: float
    steps: int
    decay_start: int
    decay_every: int
    evaluate_every: int
    dev_beam: int
    seed: int
    token_features: bool = True
    brackets: bool = True
    """Whether the corpora have them."""

    def rate(self, step: int) -> float:
        """The learning rate at `step`."""
        return self.learning_rate * 0.5 ** max(0, (step - self.decay_start) // self.decay_every + 1)


def train_adapt(
    corpora: Sequence[Sequence[Path]], forms: Forms, dev: DevSet, settings: Settings, runs: Path
) -> Run:
    """Train in a folder under `runs` that is named after the data, the settings and the code."""
    files = [file for shards in corpora for shard in shards for file in sorted(shard.glob("*.gz"))]
    name = digest([settings, code_digest(Path(__file__)), forms, dev, *map(file_digest, files)])
    schedule = Schedule(
        steps=settings.steps,
        rate=settings.rate,
        evaluate_at=frozenset(range(0, settings.steps, settings.evaluate_every)),
        seed=settings.seed,
        max_norm=_MAX_NORM,
    )
    return train(_Task(corpora, forms, dev, settings), schedule, runs / name)


class _Task:
    def __init__(
        self, corpora: Sequence[Sequence[Path]], forms: Forms, dev: DevSet, settings: Settings
    ) -> None:
        self.corpora, self.forms, self.dev, self.settings = corpora, forms, dev, settings
        counts = (read_counts(shard)["symbols"] for shards in corpora for shard in shards)
        self.vocabulary = Vocabulary.from_counts(
            counts, settings.vocabulary_min_count, settings.token_features
        )

    def network(self) -> Network:
        return Network(self.settings.shape, self.vocabulary)

    def batches(self) -> Iterator[list[str]]:
        shuffler = random.Random(self.settings.seed)
        for pool in pools(self.corpora):
            # By the source's length and then the target's, as OpenNMT-py sorts.
            lengths = [
                line.count(" ", 0, line.index("\t")) << 16 | line.count(" ") for line in pool
            ]
            size = self.settings.batch_sentences
            for batch in length_batches(lengths, sentences=size, shuffler=shuffler):
                yield [pool[index] for index in batch]

    def loss(self, network: Network, batch: list[str], team: Team) -> Tensor:
        pairs = (map(str.split, line.split("\t")) for line in team.share(batch))
        sources, targets = zip(*pairs, strict=True)
        device = next(network.parameters()).device
        return network.forward(self.vocabulary.encode(sources, targets, device))

    def dev_bleu(self, network: Network) -> float:
        return self.dev.bleu(self._model(network).candidates(self.dev.inputs, 1))

    def save(self, network: Network, folder: Path) -> None:
        self._model(network).save(folder)

    def _model(self, network: Network) -> AdaptModel:
        settings = self.settings
        return AdaptModel(
            settings.shape,
            self.vocabulary,
            self.forms,
            network,
            settings.brackets,
            settings.dev_beam,
        )
