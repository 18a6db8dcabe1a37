"""The training loop of every model."""

import copy
import shutil
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Protocol

import torch
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel
from tqdm import tqdm

from unparser.files import replacing
from unparser.training.checkpoint import Progress, load_checkpoint, save_checkpoint
from unparser.training.device import mixed_precision, prepare_device
from unparser.training.runs import Run, model_at, ranked
from unparser.training.team import Team, joined, this_team

CHECKPOINT_SECONDS = 60
KEPT_MODELS = 3


class Task[Network: nn.Module, Batch](Protocol):
    """What the loop needs to know of a model and its data."""

    def network(self) -> Network:
        """A new network."""

    def batches(self) -> Iterator[Batch]:
        """The same batches at every call. Resuming skips some, so leave costly work to `loss`."""

    def loss(self, network: Network, batch: Batch, team: Team) -> Tensor:
        """The loss on `team.share` of a batch. Randomness must come from torch's generator."""

    def dev_bleu(self, network: Network) -> float:
        """BLEU on the development set."""

    def save(self, network: Network, folder: Path) -> None:
        """Write a model folder."""


@dataclass(frozen=True)
class Schedule:
    """How to optimize, with AdamW."""

    steps: int
    rate: Callable[[int], float]
    """The learning rate at a step, counted from 1."""
    evaluate_at: frozenset[int]
    """The steps after which to score on dev, besides the last."""
    seed: int
    max_norm: float
    weight_decay: float = 0.0
    beta2: float = 0.999
    averaging: float = 0.0
    """If not 0, score and save a moving average over about this share of the steps so far."""


class _Objective[Network: nn.Module, Batch](nn.Module):
    """A task's loss as a module, which is what `DistributedDataParallel` wraps."""

    def __init__(self, task: Task[Network, Batch], network: Network, team: Team) -> None:
        super().__init__()
        self.task, self.network, self.team = task, network, team

    def forward(self, batch: Batch) -> Tensor:
        return self.task.loss(self.network, batch, self.team)


def train[Network: nn.Module, Batch](
    task: Task[Network, Batch], schedule: Schedule, folder: Path
) -> Run:
    """Train in `folder`, going on from its checkpoint if it has one.

    The folder must belong to one combination of data, settings and code. The best few models
    stay in it, for `best_model` to choose from. Under `torchrun`, the processes divide each batch,
    and only the leader's result has the whole curve.
    """
    team = this_team()
    with joined(team):
        device = prepare_device()
        curve = _train(task, schedule, folder, team, device)
    threads = torch.get_num_threads()
    return Run(
        name=folder.name, device=device.type, processes=team.size, threads=threads, curve=curve
    )


def _train[Network: nn.Module, Batch](
    task: Task[Network, Batch],
    schedule: Schedule,
    folder: Path,
    team: Team,
    device: torch.device,
) -> list[dict[str, float]]:
    torch.manual_seed(schedule.seed)
    network = task.network().to(device)
    result = copy.deepcopy(network) if schedule.averaging else network
    networks = nn.ModuleList([network, result] if schedule.averaging else [network])
    weights = list(network.parameters())
    optimizer = torch.optim.AdamW(
        weights, betas=(0.9, schedule.beta2), weight_decay=schedule.weight_decay, fused=True
    )
    checkpoint = folder / "checkpoint.safetensors"
    progress = (
        load_checkpoint(checkpoint, networks, optimizer) if checkpoint.exists() else Progress()
    )
    objective: nn.Module = _Objective(task, network, team)
    if team.size > 1:
        objective = DistributedDataParallel(objective, find_unused_parameters=True)

    saved = time.monotonic()
    started = saved - progress.seconds
    unfinished = progress.step < schedule.steps
    todo = islice(task.batches(), progress.step, schedule.steps) if unfinished else ()
    bar = tqdm(
        total=schedule.steps,
        initial=progress.step,
        unit="step",
        mininterval=2,
        disable=not team.leads,
    )
    with bar:
        for batch in todo:
            progress.step += 1
            optimizer.param_groups[0]["lr"] = schedule.rate(progress.step)
            if team.size > 1:  # Each needs its own noise, and the checkpoint has only the leader's.
                torch.manual_seed(hash((schedule.seed, progress.step, team.rank)))
            with mixed_precision(device):
                loss = objective.train()(batch)
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(weights, schedule.max_norm, error_if_nonfinite=True)
            optimizer.step()
            if not team.leads:
                continue
            if schedule.averaging:
                _average(result, network, min(1.0, 1 / (schedule.averaging * progress.step)))
            progress.losses.append(loss.item())
            bar.update()

            due = progress.step in schedule.evaluate_at or progress.step == schedule.steps
            if due:
                bleu = _evaluate(task, result, model_at(folder, progress.step))
                _record(progress, bleu, time.monotonic() - started)
                bar.set_postfix(loss=progress.curve[-1]["loss"], dev_bleu=bleu)
            if due or time.monotonic() - saved > CHECKPOINT_SECONDS:
                saved = time.monotonic()
                progress.seconds = saved - started
                save_checkpoint(checkpoint, networks, optimizer, progress)
                for point in ranked(progress.curve)[KEPT_MODELS:]:
                    shutil.rmtree(model_at(folder, point["step"]), ignore_errors=True)
    return progress.curve


def _evaluate[Network: nn.Module, Batch](
    task: Task[Network, Batch], network: Network, model: Path
) -> float:
    """Save the network as `model`, and return its dev BLEU."""
    with torch.random.fork_rng(), torch.no_grad():
        bleu = task.dev_bleu(network.eval())
    shutil.rmtree(model, ignore_errors=True)
    with replacing(model) as scratch:
        task.save(network, scratch)
    return bleu


@torch.no_grad()
def _average(average: nn.Module, network: nn.Module, weight: float) -> None:
    for old, new in zip(average.parameters(), network.parameters(), strict=True):
        old.lerp_(new, weight)


def _record(progress: Progress, bleu: float, seconds: float) -> None:
    loss = round(fmean(progress.losses), 5)
    point = {"step": progress.step, "seconds": round(seconds, 1), "loss": loss, "dev_bleu": bleu}
    progress.curve.append(point)
    progress.losses.clear()
