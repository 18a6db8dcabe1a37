"""Compute UPC-CORE's 45 features for every pair."""

from pathlib import Path
from typing import Any

import pandas as pd

from unparser.upc.features import LEMMAS, Resources, open_extractor
from unparser.upc.systems import LABELS, dataset_predictors
from unparser.workflow.job import job
from unparser.workflow.sts import pairs_of, read_table, write_table


def main(pairs: Path, features: Path, folds: int, seed: int, **resources: Any) -> None:
    table = read_table(pairs)
    with open_extractor(Resources(**resources), pairs_of(table)) as extractor:
        sets = (rows for _, rows in table.groupby(["part", "set"]))
        found = pd.concat(extractor.table(pairs_of(rows)).set_index(rows.index) for rows in sets)
    table = table[LABELS].join(found)
    predictors = dataset_predictors(table, table.pop(LEMMAS), folds, seed)
    write_table(table.join(predictors), features)


job(main)
