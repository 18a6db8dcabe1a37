"""The sets of STS in the workflow: reading them, and scoring a system's predictions."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from unparser.sts.correlation import pearson, spearman
from unparser.sts.pairs import Pair, read_gold, read_pairs
from unparser.workflow.evaluation import RESAMPLES, interval

_TEXT = ("part", "set", "first", "second")


def read_sets(
    sets: Sequence[Sequence[str]], pairs: Sequence[Path], gold: Sequence[Path]
) -> pd.DataFrame:
    """A row for each pair that has a gold score. `sets` has each file's part and name."""
    rows = []
    for (part, name), pairs_file, gold_file in zip(sets, pairs, gold, strict=True):
        found = list(read_pairs(pairs_file))
        scores = read_gold(gold_file, len(found))
        rows += [
            (part, name, s, *pair) for s, pair in zip(scores, found, strict=True) if s is not None
        ]
    return pd.DataFrame(rows, columns=["part", "set", "gold", "first", "second"])


def sets_of_2012(table: pd.DataFrame, fold: str = "all") -> dict[str, pd.DataFrame]:
    """The sets by name, with both halves joined. Folds `0` and `1` have every other one."""
    sets = [(str(name), rows) for name, rows in table[table.part != "test"].groupby("set")]
    return dict(sets if fold == "all" else sets[int(fold) :: 2])


def pairs_of(table: pd.DataFrame) -> list[Pair]:
    """The sentences of a table's rows."""
    return list(map(Pair, table["first"], table["second"], strict=True))


def read_table(path: Path) -> pd.DataFrame:
    """What `write_table` wrote. Words such as `nan` stay words."""
    return pd.read_csv(path, sep="\t", keep_default_na=False, dtype=dict.fromkeys(_TEXT, str))


def write_table(table: pd.DataFrame, path: Path) -> None:
    """Write TSV with a header."""
    table.to_csv(path, sep="\t", index=False)


def resampled_mean(scored: pd.DataFrame) -> np.ndarray:
    """The official mean on resampled pairs of 2013. Every system gets the same samples."""
    test = scored[scored.part == "test"]
    return sum(
        (len(rows) / len(test) * _resampled(rows) for _, rows in test.groupby("set")), np.zeros(1)
    )


def correlations(system: str, scored: pd.DataFrame) -> Iterable[dict[str, object]]:
    """Rows for `scores.tsv`: each set of 2013, their weighted mean as `test`, and 2012's `dev`."""
    test = scored[scored.part == "test"]
    splits = {str(name): [rows] for name, rows in test.groupby("set", sort=False)}
    splits["test"] = [rows for [rows] in splits.values()]
    if len(dev := scored[scored.part == "dev"]):
        splits["dev"] = [dev]
    for split, parts in splits.items():
        sizes = [len(rows) for rows in parts]
        low, high = interval(resampled_mean(test) if split == "test" else _resampled(parts[0]))
        for metric in (pearson, spearman):
            found = [metric(rows.score.to_numpy(), rows.gold.to_numpy()) for rows in parts]
            row: dict[str, object] = {"system": system, "split": split, "metric": metric.__name__}
            bounds = {"low": low, "high": high} if metric is pearson else {}
            yield {**row, "value": np.average(found, weights=sizes), **bounds}


def _resampled(rows: pd.DataFrame) -> np.ndarray:
    samples = np.random.default_rng(len(rows)).integers(len(rows), size=(RESAMPLES, len(rows)))
    ours, gold = (rows[name].to_numpy()[samples] for name in ("score", "gold"))
    ours, gold = (values - values.mean(1, keepdims=True) for values in (ours, gold))
    spread = np.sqrt((ours**2).sum(1) * (gold**2).sum(1))
    found: np.ndarray = (ours * gold).sum(1) / spread.clip(min=1e-12)
    return found
