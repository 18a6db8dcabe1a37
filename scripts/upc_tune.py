"""Choose a regressor's parameters and features on 2012 train."""

from pathlib import Path
from typing import Any

from unparser.upc.regression import tune
from unparser.upc.systems import inputs, offered
from unparser.workflow.job import job
from unparser.workflow.stored import write_json
from unparser.workflow.sts import read_table


def main(features: Path, tuning: Path, group: str, **validation: Any) -> None:
    table = read_table(features)
    train = table.part == "train"
    rows = inputs(table, offered(table, group), "together")[train]
    write_json(tune(rows, table.gold[train].to_numpy(), **validation), tuning)


job(main)
