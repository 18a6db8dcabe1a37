"""Join both papers' scores, and judge the papers' claims by them."""

from pathlib import Path
from typing import Any

import pandas as pd

from unparser.files import writing
from unparser.workflow.claims import judge, page
from unparser.workflow.figures import plot_scores
from unparser.workflow.job import job


def main(
    parts: list[Path],
    scores: Path,
    verdicts: Path,
    figure: Path,
    claims: dict[str, Any],
    published: dict[str, Any],
    scale: str,
) -> None:
    table = pd.concat([pd.read_csv(path, sep="\t") for path in parts], ignore_index=True)
    table.to_csv(scores, sep="\t", index=False)
    plot_scores(table, published, f"Results at {scale} scale", figure)
    with writing(verdicts) as file:
        file.write(page(judge(claims, table, published, scale), scale))


job(main)
