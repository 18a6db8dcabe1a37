"""Gather the scores of the realizers into a table and a readable page."""

from pathlib import Path
from typing import Any

from unparser.files import writing
from unparser.workflow import tables
from unparser.workflow.job import job
from unparser.workflow.stored import read_json


def main(
    evaluations: list[Path],
    trainings: list[Path],
    linearized: list[Path],
    augmentation: list[Path],
    dictionaries: list[Path],
    examples: list[Path],
    scores: Path,
    page: Path,
    heading: str,
    sources: dict[str, list[str]],
    repeats: dict[str, str],
    **described: Any,
) -> None:
    found = {(path.parent.name, path.stem): read_json(path) for path in evaluations}
    runs = {path.stem: read_json(path) for path in trainings}
    tables.score_table(found).to_csv(scores, sep="\t", index=False)
    with writing(page) as file:
        file.write(f"{heading}\n\n{tables.summary(found, runs, **described)}")
        file.write(tables.seeds(found, repeats) + tables.dropped(linearized))
        sizes = [{"System": path.stem, **read_json(path)} for path in dictionaries]
        file.write(tables.section("Dictionaries with forms from parsed text", sizes))
        if augmentation:
            counts, accuracy = map(read_json, augmentation)
            file.write(tables.augmentation(counts, accuracy, sources))
        if examples:
            file.write(tables.examples(*examples))


job(main)
