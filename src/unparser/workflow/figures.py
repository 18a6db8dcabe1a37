"""The figures of a run."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from unparser.training.runs import Run
from unparser.workflow.evaluation import Evaluation, interval


def plot_curves(runs: Mapping[str, Run], title: str, path: Path) -> None:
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


def plot_scores(
    scores: pd.DataFrame, published: Mapping[str, Mapping[str, float]], title: str, path: Path
) -> None:
    """Each system's headline score on test, with its interval and the published value."""
    panels = {"bleu": "BLEU on the test set", "pearson": "Pearson on the test sets, weighted mean"}
    test = scores[(scores.split == "test") & scores.metric.isin(list(panels))]
    if test.empty:
        test = scores[(scores.split == "dev") & (scores.metric == "bleu")]
        panels["bleu"], published = "BLEU on the dev set", {}
    groups = list(test.groupby("metric"))
    figure = Figure(figsize=(5.5 * len(groups), 3.8), dpi=110, layout="constrained")
    figure.suptitle(title)
    for axes, (metric, rows) in zip(
        figure.subplots(1, len(groups), squeeze=False)[0], groups, strict=True
    ):
        axes.hlines(rows.system, rows.low, rows.high, color="C0")
        axes.plot(rows.value, rows.system, "o", color="C0", label="Ours, with a 95% interval")
        key = "bleu" if metric == "bleu" else "test"
        theirs = [published.get(system, {}).get(key, float("nan")) for system in rows.system]
        axes.plot(theirs, rows.system, "x", color="C3", label="The paper's")
        axes.set(xlabel=panels[str(metric)], ylim=(len(rows) - 0.5, -0.5))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.3)
    figure.legend(
        *axes.get_legend_handles_labels(), loc="outside lower center", ncols=2, frameon=False
    )
    figure.savefig(path)


def _figure(title: str, label: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(7, 4), dpi=110, layout="constrained")
    axes = figure.add_subplot(title=title, xlabel=label, ylabel="Dev BLEU")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.3)
    return figure, axes
