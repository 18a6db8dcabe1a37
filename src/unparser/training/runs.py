"""A training run's record, and the models in its folder."""

from pathlib import Path
from typing import TypedDict


class Run(TypedDict):
    """A finished training run."""

    name: str
    """The name of its folder."""
    device: str
    processes: int
    threads: int
    curve: list[dict[str, float]]


def best_model(run: Run, runs: Path) -> Path:
    """The model with the best dev BLEU, or the latest of equals. `runs` holds the run's folder."""
    return model_at(runs / run["name"], ranked(run["curve"])[0]["step"])


def ranked(curve: list[dict[str, float]]) -> list[dict[str, float]]:
    """A curve's points, best first."""
    return sorted(curve, key=lambda point: (point["dev_bleu"], point["step"]), reverse=True)


def model_at(folder: Path, step: float) -> Path:
    """Where a run keeps its model of one step."""
    return folder / f"step-{step}"
