"""Record the commit, settings, data hashes, hardware and time of a run."""

from pathlib import Path

from unparser.digest import file_digest
from unparser.workflow.job import job
from unparser.workflow.provenance import costs, environment
from unparser.workflow.stored import write_json


def main(
    data: list[Path],
    scores: Path,
    benchmarks: Path,
    record: Path,
    names: list[str],
    inputs: dict[str, list[str]],
    version: str,
    settings: object,
) -> None:
    facts = {
        "data": dict(zip(names, map(file_digest, data), strict=True)),
        "inputs": inputs,
        "unparser": version,
        "scores": file_digest(scores),
        "jobs": costs(benchmarks),
        "settings": settings,
    }
    write_json(environment(Path(__file__).parents[1]) | facts, record)


job(main)
