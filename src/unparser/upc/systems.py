"""The paper's runs, over one table with a row for each pair of STS.

Its `part` is `train` or `dev` for the two halves of 2012, and `test` for 2013.
"""

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.preprocessing import add_dummy_feature
from sklearn.svm import SVR

from unparser.upc.regression import Tuning, normalized

LABELS = ["part", "set", "gold"]
_PREDICTOR = "d_"
_TAKELAB = "tklab_"
_ANOMALOUS_SET = "FNWN"


def dataset_predictors(
    table: pd.DataFrame, lemmas: pd.Series, folds: int, seed: int
) -> pd.DataFrame:
    """How likely each pair is to come from each set of 2012; out of fold for the pairs of 2012."""
    known = (table.part != "test").to_numpy()
    counter = CountVectorizer(analyzer=str.split, binary=True).fit(lemmas[known])
    # The constant feature is an intercept that is penalized like any weight.
    bags, sets = add_dummy_feature(counter.transform(lemmas)), table.set[known]
    classifier = LogisticRegression(fit_intercept=False, solver="newton-cg", tol=1e-8)
    splits = list(StratifiedKFold(folds, shuffle=True, random_state=seed).split(sets, sets))
    columns = {}
    for name in sets.unique():
        column = np.zeros(len(table))
        column[known] = cross_val_predict(
            classifier, bags[known], sets == name, cv=splits, method="predict_proba"
        )[:, 1]
        column[~known] = classifier.fit(bags[known], sets == name).predict_proba(bags[~known])[:, 1]
        columns[f"{_PREDICTOR}{name}"] = column
    return pd.DataFrame(columns, index=table.index)


def offered(table: pd.DataFrame, features: str) -> list[str]:
    """The columns of a group of features: `esa`, `ae`, `aed` or `aed-t`."""
    later = {"ae": (_PREDICTOR, _TAKELAB), "aed": (_TAKELAB,), "aed-t": ()}
    names = [name for name in table.columns if name not in LABELS]
    return ["ESA"] if features == "esa" else [n for n in names if not n.startswith(later[features])]


def inputs(table: pd.DataFrame, names: list[str], normalization: str) -> pd.DataFrame:
    """The regressor's input. 2012 is normalized as a whole, and 2013 as `normalization` says."""
    features, test = table[names].astype(float), table.part == "test"
    if normalization == "none":
        return features
    groups = [(~test, ~test)]
    if normalization == "each-set":
        groups += [
            (rows, rows) for rows in (test & (table.set == s) for s in table.set[test].unique())
        ]
    else:
        ignored = (table.set == _ANOMALOUS_SET) & (normalization == "without-fnwn")
        groups += [(test, test & ~ignored)]
    parts = [normalized(features[rows], features[sample]) for rows, sample in groups]
    return pd.concat(parts).sort_index()


def predict(table: pd.DataFrame, tuning: Tuning, normalization: str) -> tuple[pd.DataFrame, SVR]:
    """The `score` of each pair of `dev` and `test`, each from a regressor of all earlier parts.

    The regressor of `test` comes with them.
    """
    features, scored = inputs(table, tuning["kept"], normalization).to_numpy(), table[LABELS].copy()
    for part, earlier in (("dev", ["train"]), ("test", ["train", "dev"])):
        known, wanted = table.part.isin(earlier), table.part == part
        regressor = SVR(**tuning["parameters"]).fit(features[known], table.gold[known])
        scored.loc[wanted, "score"] = regressor.predict(features[wanted])
    return scored[scored.part != "train"], regressor
