"""The page of similarity results: the paper's Tables 1 to 5 with ours, and our own model."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from unparser.workflow.evaluation import interval
from unparser.workflow.sts import resampled_mean
from unparser.workflow.tables import section

_STAND_INS = {
    "DP-": "Stanza for Minipar",
    "CP-": "phrases from dependencies for a constituency parser",
    "SR-": "rules over dependencies for a role labeller",
    "DR-": "rules over dependencies for Boxer",
    "-TERp": "Meteor's paraphrases for TERp's",
    "ESA": "another Wikipedia sample",
    **dict.fromkeys(["tklab_15", "tklab_16", "tklab_21"], "wordfreq for Google's counts"),
    **dict.fromkeys(["tklab_17", "tklab_18", "tklab_19"], "our own vectors from Wikipedia"),
}
_CAVEAT = (
    "Ours uses stand-ins for the constituency parser, the role labeller and Boxer: "
    "rules over Stanza's dependencies.\n\n"
)
_TITLES = {
    "upc-(ae|aed|aed-t)$": "Table 4: the official runs",
    "upc-ae-": "Table 5: other normalizations",
    "upc-esa": "ESA alone, with and without normalization",
    "": "Our own systems",
}
_BINS = ("[0, 1)", "[1, 2)", "[2, 3)", "[3, 4)", "[4, 5]")
_PAPER = ", the paper's"


def datasets(pairs: pd.DataFrame, published: Mapping[str, Sequence[float]]) -> str:
    """Table 1. A length counts the words between spaces."""
    headings = ["Pairs", *_BINS, "Mean length", "Shortest", "Longest"]
    rows = []
    years = pairs.part.map(lambda part: "2013" if part == "test" else "2012")
    for name, part in pairs.groupby(years + " " + pairs.set, sort=False):
        shares = 100 * np.bincount(part.gold.clip(0, 4).astype(int), minlength=5) / len(part)
        lengths = pd.concat([part["first"], part["second"]]).str.split().str.len()
        ours = [len(part), *shares, lengths.mean(), lengths.min(), lengths.max()]
        for label, values in ((name, ours), (f"{name}{_PAPER}", published.get(str(name)))):
            if values:
                cells = (f"{value:.2f}".removesuffix(".00") for value in values)
                rows.append({"Set": label, **dict(zip(headings, cells, strict=True))})
    return section("Table 1: the sets, with percentages by gold score", rows)


def tuning(
    tunings: Mapping[str, Mapping[str, Any]], published: Mapping[str, Sequence[float]]
) -> str:
    """Tables 2 and 3."""
    headings = ["C", "gamma", "epsilon", "Pearson, tuned", "Features", "Kept", "Pearson, selected"]
    rows = []
    for name, found in tunings.items():
        ours = [*found["parameters"].values(), found["tuned"]]
        ours += [len(found["offered"]), len(found["kept"]), found["selected"]]
        for label, values in ((name, ours), (f"{name}{_PAPER}", published.get(name))):
            if values:
                cells = (round(value, 4) for value in values)
                rows.append({"Run": label, **dict(zip(headings, cells, strict=True))})
    marks = [
        {"Feature": feature}
        | {
            n: "kept" if feature in t["kept"] else "dropped" * (feature in t["offered"])
            for n, t in tunings.items()
        }
        | {
            "Stand-in": next(
                (s for start, s in _STAND_INS.items() if feature.startswith(start)), ""
            )
        }
        for feature in max((found["offered"] for found in tunings.values()), key=len, default=[])
    ]
    if not rows:
        return ""
    note = "The paper's marks are lost in the copy we had, so compare the counts in Table 2.\n\n"
    title = "Table 2: cross-validation on 2012 train"
    return section(title, rows) + _CAVEAT + section("Table 3: the features", marks) + note


def results(scores: pd.DataFrame, published: Mapping[str, Mapping[str, float]]) -> str:
    """Tables 4 and 5, and our own systems. The paper's means are over the sets of this run."""
    groups = defaultdict(list)
    for system in scores.system.unique():
        groups[next(title for start, title in _TITLES.items() if re.match(start, system))].append(
            system
        )
    return "".join(
        _pearsons(title, systems, scores, published) for title, systems in groups.items()
    )


def _pearsons(
    title: str,
    systems: Sequence[str],
    scores: pd.DataFrame,
    published: Mapping[str, Mapping[str, float]],
) -> str:
    rows = []
    for system in systems:
        ours = scores[(scores.system == system) & (scores.metric == "pearson")].set_index("split")
        ours = ours.drop("cross-validation", errors="ignore")
        if len(ours):
            cells = {str(split): f"{value:.4f}" for split, value in ours.value.items()}
            cells["test"] += f" [{ours.low['test']:.3f}, {ours.high['test']:.3f}]"
            rows.append({"System": system, **cells})
            if theirs := {
                s: f"{v:.4f}" for s, v in published.get(system, {}).items() if s in cells
            }:
                rows.append({"System": f"{system}{_PAPER}", **theirs})
    names = {"test": "Weighted mean", "dev": "2012 test"}
    table = section(title, [{names.get(key, key): v for key, v in row.items()} for row in rows])
    return table + _CAVEAT * any(row["System"].startswith("upc-ae") for row in rows)


def differences(
    predictions: Mapping[str, pd.DataFrame],
    scores: pd.DataFrame,
    comparisons: Sequence[Sequence[str]],
) -> str:
    """Paired tests of the weighted mean, and the verdict on the paper's finding."""
    means = (
        scores[(scores.split == "test") & (scores.metric == "pearson")].set_index("system").value
    )
    rows = []
    for system, baseline in (pair for pair in comparisons if set(pair) <= predictions.keys()):
        gains = resampled_mean(predictions[system]) - resampled_mean(predictions[baseline])
        cell = "{:+.4f} [{:+.3f}, {:+.3f}]".format(
            means[system] - means[baseline], *interval(gains)
        )
        rows.append({"System": system, "Against": baseline, "Pearson": cell})
    page = section("Paired bootstrap on 2013", rows)
    if {"upc-ae", "upc-ae-c", "upc-aed", "upc-aed-t"} <= predictions.keys():
        dropping = means["upc-ae-c"] - means["upc-ae"]
        adding = max(means["upc-aed"], means["upc-aed-t"]) - means["upc-ae"]
        verdict = "holds" if dropping > max(0, adding) else "does not hold"
        page += (
            f"The paper's finding that normalization cost it most **{verdict}** here: leaving it "
            f"out changes AE's mean by {dropping:+.4f}, and the better of the larger groups of "
            f"features changes it by {adding:+.4f}.\n\n"
        )
    return page


def held_out(found: Mapping[str, Mapping[str, float]]) -> str:
    """The default model on each set of 2012, when fitted on other sets."""
    frame = pd.DataFrame(found).assign(Mean=lambda table: table.mean(axis=1))
    rows = [{"Model": name, **row.map("{:.4f}".format)} for name, row in frame.iterrows()]
    return section("similarity-default on sets of 2012 that it was not fitted on", rows)


def meaning(
    outputs: Mapping[str, Mapping[str, float]],
    changes: Mapping[str, Mapping[str, float]],
    published: Mapping[str, float],
) -> str:
    """The realizers' outputs against their references, and references changed on purpose."""
    systems = [
        {
            "System": name,
            "Mean, 0 to 5": "{mean:.3f} [{low:.3f}, {high:.3f}]".format(**row),
            "As a percentage": f"{20 * row['mean']:.1f}",
            "The paper's human ratings": published.get(name, ""),
        }
        for name, row in outputs.items()
    ]
    probes = [
        {"Change": name, "Sentences": row["count"], "Mean, 0 to 5": f"{row['mean']:.2f}"}
        for name, row in changes.items()
    ]
    return (
        section("The realizers' test output, scored by similarity-default", systems)
        + "This is an automatic measure, not a replication of the human evaluation in ADAPT's "
        "Table 3. The next table shows how much it notices.\n\n"
        + section("The references, changed on purpose", probes)
    )
