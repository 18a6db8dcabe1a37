"""Fit one of the paper's runs, and score the later pairs with it."""

from pathlib import Path

from unparser.upc.systems import predict
from unparser.workflow.job import job
from unparser.workflow.stored import read_json
from unparser.workflow.sts import read_table, write_table


def main(features: Path, tuning: Path, scored: Path, normalization: str) -> None:
    write_table(predict(read_table(features), read_json(tuning), normalization)[0], scored)


job(main)
