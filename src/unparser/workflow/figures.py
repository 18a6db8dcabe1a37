"""The figures of a run."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from unparser.workflow.evaluation import Evaluation, interval

if TYPE_CHECKING:  # The training loop imports torch, which is not needed here.
    from unparser.training.runs import Run


def plot_curves(runs: Mapping[str, "Run"], title: str, path: Path) -> None:
    """Dev BLEU against training time."""
    figure, axes = _figure(title, "Training time (minutes)")
    for system, run in runs.items():
        points = [(point["seconds"] / 60, point["dev_bleu"]) for point in run["curve"]]
        axes.plot(*zip(*points, strict=True), marker=".", label=system)
    figure.legend(loc="outside right upper", frameon=False)
    figure.savefig(path)


def plot_amounts(evaluations: Mapping[int, Evaluation], title: str, path: Path) -> None:
    """Dev BLEU, with its interval, against the number of parsed sentences."""
    figure, axes = _figure(title, "Parsed sentences")
    amounts = sorted(evaluations)
    axes.plot(amounts, [evaluations[n]["scores"]["bleu"] for n in amounts], marker="o")
    lows, highs = zip(*(interval(evaluations[n]["resampled"]) for n in amounts), strict=True)
    axes.fill_between(amounts, lows, highs, alpha=0.15)
    figure.savefig(path)


def _figure(title: str, label: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(7, 4), dpi=110, layout="constrained")
    axes = figure.add_subplot(title=title, xlabel=label, ylabel="Dev BLEU")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.3)
    return figure, axes
