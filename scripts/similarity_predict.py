"""Score 2013 with the default similarity model, and with its encoder's plain cosine."""

from pathlib import Path

import pandas as pd

from unparser.sts.scorer import load_similarity
from unparser.workflow.job import job
from unparser.workflow.sts import pairs_of, read_table, write_table


def main(pairs: Path, encoder: Path, model: Path, scored: list[Path], columns: list[str]) -> None:
    test = read_table(pairs).query("part == 'test'")
    found = pd.DataFrame(load_similarity(model, encoder).features(pairs_of(test)), test.index)
    for column, path in zip(columns, scored, strict=True):
        write_table(test[["part", "set", "gold"]].assign(score=found[column]), path)


job(main)
