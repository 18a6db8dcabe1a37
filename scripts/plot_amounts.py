"""Plot dev BLEU against the amount of parsed text."""

from pathlib import Path

from unparser.workflow.figures import plot_amounts
from unparser.workflow.job import job
from unparser.workflow.stored import read_json


def main(
    evaluations: list[Path], counts: Path, figure: Path, shares: list[float], title: str
) -> None:
    total = sum(corpus.get("sampled", 0) for corpus in read_json(counts).values())
    points = zip(shares, evaluations, strict=True)
    plot_amounts({round(share * total): read_json(path) for share, path in points}, title, figure)


job(main)
