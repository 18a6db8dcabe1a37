"""Training the adapter, so that cosines follow graded similarity."""

import copy
import random
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from unparser.digest import code_digest, digest
from unparser.sts.adapter import LAYERS, Adapter
from unparser.sts.encoder import Encoder
from unparser.sts.pairs import Pair
from unparser.training.batching import length_batches
from unparser.training.loop import Schedule, train
from unparser.training.runs import best_model
from unparser.training.store import save_model
from unparser.training.team import Team

UNRELATED = 0.5
"""Two sentences from different pairs may be related by chance, if their cosine is higher."""
_BATCH_PAIRS = 32
_MISMATCHES = 8
_PASSES = 2
_RATE, _WARM_UP = 0.001, 15
_SCALE_ERROR = 0.5


class Example(NamedTuple):
    """A pair as the frozen layers leave it."""

    states: tuple[Tensor, Tensor]
    vectors: Tensor
    """[2, width], from the encoder as it is."""
    gold: float


def examples(encoder: Encoder, pairs: Sequence[Pair], gold: Sequence[float]) -> list[Example]:
    """One set's pairs."""
    tokens = encoder.tokenize([sentence for pair in pairs for sentence in pair])
    distinct, known = sorted(set(tokens)), {}
    for batch in length_batches(list(map(len, distinct)), words=8192):
        sentences = [distinct[index] for index in batch]
        for ids, (low, top) in zip(
            sentences, encoder.states(sentences, [LAYERS.start, LAYERS.stop]), strict=True
        ):
            known[ids] = low.clone(), functional.normalize(top.mean(0), dim=0)
    return [
        Example((known[a][0], known[b][0]), torch.stack([known[a][1], known[b][1]]), score)
        for a, b, score in zip(tokens[::2], tokens[1::2], gold, strict=True)
    ]


def train_adapter(encoder: Encoder, sets: Sequence[list[Example]], seed: int, runs: Path) -> Path:
    """Train in a folder under `runs`, and return the folder of the adapter's weights."""
    task = _Task(encoder, sets, seed)
    steps = len(task.order)
    schedule = Schedule(
        steps=steps,
        rate=lambda step: _RATE * min(step / _WARM_UP, 1 - (step - 1) / steps),
        evaluate_at=frozenset(),
        seed=seed,
        max_norm=1.0,
    )
    data = ((e.gold, e.vectors[:, :4].tolist()) for examples in sets for e in examples)
    name = digest([seed, code_digest(Path(__file__)), *data])
    return best_model(train(task, schedule, runs / name), runs)


class _Task:
    def __init__(self, encoder: Encoder, sets: Sequence[list[Example]], seed: int) -> None:
        self.encoder, shuffler = copy.copy(encoder), random.Random(seed)
        self.encoder.block_rows = 256
        self.order: list[list[Example]] = []
        for _ in range(_PASSES):
            batches = []
            for part in (shuffler.sample(part, len(part)) for part in sets):
                count = max(1, round(len(part) / _BATCH_PAIRS))
                batches += [part[start::count] for start in range(count)]
            self.order += shuffler.sample(batches, len(batches))

    def network(self) -> Adapter:
        return Adapter(self.encoder)

    def batches(self) -> Iterator[list[Example]]:
        return iter(self.order)

    def loss(self, network: Adapter, batch: list[Example], team: Team) -> Tensor:
        self.encoder.detours = {n: partial(network.detour, i) for i, n in enumerate(network.names)}
        with torch.autocast(self.encoder.device.type, enabled=False):  # The encoder casts itself.
            return _loss(self.encoder, team.share(batch))

    def dev_bleu(self, network: Adapter) -> float:
        """Nothing is chosen on dev: the last step is kept."""
        return 0.0

    def save(self, network: Adapter, folder: Path) -> None:
        save_model(folder, {"kind": "adapter"}, network.state_dict())


def _pooled(encoder: Encoder, batch: Sequence[Example]) -> Tensor:
    """[pairs, 2, width] of unit sentence vectors."""
    states = [sentence for example in batch for sentence in example.states]
    order = sorted(range(len(states)), key=lambda index: len(states[index]))
    lengths = [len(states[index]) for index in order]
    rows = encoder.advance(torch.cat([states[i] for i in order]), lengths, LAYERS)
    sums = torch.stack([sentence.sum(0) for sentence in rows.split(lengths)])
    return functional.normalize(sums)[torch.tensor(order).argsort()].view(len(batch), 2, -1)


def _loss(encoder: Encoder, batch: Sequence[Example]) -> Tensor:
    """Minus the correlation within a batch of one set, to which mismatched pairs add zeros.

    The mismatches are those that the adapted encoder finds most alike.
    """
    vectors, before = _pooled(encoder, batch), torch.stack([example.vectors for example in batch])
    cosines, plain = (both[:, 0] @ both[:, 1].T for both in (vectors, before))
    unrelated = (plain < UNRELATED).fill_diagonal_(False)
    mismatches = cosines[unrelated].topk(min(_MISMATCHES, int(unrelated.sum()))).values
    ours = torch.cat([cosines.diagonal(), mismatches])
    gold = ours.new_tensor([example.gold / 5 for example in batch] + [0] * len(mismatches))
    correlation = functional.cosine_similarity(ours - ours.mean(), gold - gold.mean(), 0)
    return _SCALE_ERROR * functional.mse_loss(ours, gold) - correlation
