"""Compare the ablated systems."""

from pathlib import Path

from unparser.files import writing
from unparser.workflow import tables
from unparser.workflow.job import job
from unparser.workflow.stored import read_json


def main(evaluations: list[Path], page: Path, against: dict[str, str], note: str) -> None:
    found = {path.parent.name: read_json(path) for path in evaluations}
    with writing(page) as file:
        file.write(f"{tables.ablations(found, against)}{note}\n")


job(main)
