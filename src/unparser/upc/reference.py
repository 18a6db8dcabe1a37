"""Our features beside the values that other implementations have published."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from unparser.sts.correlation import pearson
from unparser.upc.takelab import NAMES

# NTNU's names for TakeLab's features, in TakeLab's order.
_TAKELAB = [
    *("number_len", "number_f", "number_subset", "case_match_len", "case_match_f"),
    *("stocks_match_len", "stocks_match_f"),
    *(f"n_gram_match_{kind}_{n}" for kind in ("lc", "lem") for n in (1, 2, 3)),
    *("wn_sim_lem", "weight_word_match_olc", "weight_word_match_lem", "dist_sim_nyt"),
    *("weight_dist_sim_nyt", "weight_dist_sim_wiki", "rel_len_diff_lc", "rel_ic_diff_olc"),
]
_OURS = {"ESA_Wikipedia": "ESA"} | {f"tl.{t}": o for t, o in zip(_TAKELAB, NAMES, strict=True)}
_EQUAL = 1e-4


def read_ntnu(files: Sequence[Path]) -> pd.DataFrame:
    """TakeLab's features and an ESA under our names, from a file for each set of 2013."""
    tables = [pd.read_csv(path, sep="\t") for path in files]
    return pd.concat(tables, ignore_index=True).rename(columns=_OURS)[list(_OURS.values())]


def agreement(ours: pd.DataFrame, theirs: pd.DataFrame) -> Sequence[dict[str, object]]:
    """For each feature in both tables, how many values are equal, and their correlation."""
    rows = []
    for name in (name for name in theirs.columns if name in ours):
        a, b = (table[name].to_numpy(float) for table in (ours, theirs))
        equal = f"{np.isclose(a, b, rtol=0, atol=_EQUAL).sum()} of {len(b)}"
        rows.append({"Feature": name, "Equal": equal, "Pearson": round(pearson(a, b), 3)})
    return rows
