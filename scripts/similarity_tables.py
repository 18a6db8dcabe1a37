"""Gather the similarity scores into a table, and a page with the paper's tables."""

from pathlib import Path
from typing import Any

import pandas as pd

from unparser.files import writing
from unparser.workflow import sts_tables
from unparser.workflow.job import job
from unparser.workflow.stored import read_json
from unparser.workflow.sts import correlations, read_table, write_table


def main(
    pairs: Path,
    predictions: list[Path],
    tunings: list[Path],
    held_out: list[Path],
    scores: Path,
    page: Path,
    heading: str,
    validated: dict[str, str],
    published: dict[str, Any],
    comparisons: list[list[str]],
) -> None:
    scored = {path.parent.name: read_table(path) for path in predictions}
    tuned = {path.stem: read_json(path) for path in tunings}
    rows = [row for system, table in scored.items() for row in correlations(system, table)]
    common = {"split": "cross-validation", "metric": "pearson"}
    rows += [{"system": s, **common, "value": tuned[g]["selected"]} for s, g in validated.items()]
    table = pd.DataFrame(rows).round(4)
    write_table(table, scores)
    with writing(page) as file:
        file.write(f"{heading}\n\n{sts_tables.datasets(read_table(pairs), published['sets'])}")
        file.write(sts_tables.tuning(tuned, published["tuning"]))
        file.write(sts_tables.results(table, published["pearson"]))
        file.write(sts_tables.differences(scored, table, comparisons))
        file.writelines(sts_tables.held_out(read_json(path)) for path in held_out)


job(main)
