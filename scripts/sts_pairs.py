"""Join the sets of STS into one table."""

from pathlib import Path

from unparser.workflow.job import job
from unparser.workflow.sts import read_sets, write_table


def main(pairs: list[Path], gold: list[Path], table: Path, sets: list[list[str]]) -> None:
    write_table(read_sets(sets, pairs, gold), table)


job(main)
