"""Plot the learning curves, and keep their points."""

from pathlib import Path

from unparser.workflow.figures import plot_curves
from unparser.workflow.job import job
from unparser.workflow.stored import read_json, write_json


def main(trainings: list[Path], figure: Path, points: Path, title: str) -> None:
    runs = {path.stem: read_json(path) for path in trainings}
    plot_curves(runs, title, figure)
    write_json(runs, points)


job(main)
