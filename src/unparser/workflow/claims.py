"""Each claim of the two papers, beside what this run found."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from unparser.workflow.tables import section

NOT_RUN = "not run at this scale"
type Published = Mapping[str, Mapping[str, float]]


def judge(
    claims: Mapping[str, Sequence[Mapping[str, Any]]],
    scores: pd.DataFrame,
    published: Published,
    scale: str,
) -> pd.DataFrame:
    """A row for each claim. `published` has test scores by metric, or Pearson by split."""
    found = {(row.system, row.split, row.metric): row.value for row in scores.itertuples()}
    rows = []
    for paper, claim in ((paper, claim) for paper, listed in claims.items() for claim in listed):
        figures = [tuple(claim[key]) for key in ("ours", "minus") if key in claim]
        theirs = [
            published.get(s, {}).get(split if m == "pearson" else m) for s, split, m in figures
        ]
        value = claim.get("published", _difference(theirs))
        ours = _difference([found.get(figure) for figure in figures])
        if ours is None or value is None or scale not in claim.get("scales", ["laptop", "paper"]):
            ours, verdict = None, NOT_RUN
        else:
            verdict = "replicated" if ours >= value - claim["tolerance"] else "not replicated"
        rows.append((paper, claim["claim"], value, ours, claim.get("tolerance"), verdict))
    columns = ["Paper", "Claim", "Published", "Ours", "Tolerance", "Verdict"]
    return pd.DataFrame(rows, columns=columns).round(4)


def page(verdicts: pd.DataFrame, scale: str) -> str:
    """The claims as Markdown."""
    rows = [{str(key): value for key, value in row.items()} for row in verdicts.to_dict("records")]
    return section(f"The papers' claims at {scale} scale", rows) + (
        "A claim is replicated if ours is at least the published value less the tolerance, which "
        "`config.yaml` fixes. A comparison's value is a difference. UPC-CORE's rows use stand-ins "
        "for a constituency parser, a role labeller and Boxer. People's ratings cannot be rerun.\n"
    )


def _difference(values: Sequence[Any]) -> float | None:
    return None if not values or None in values else float(values[0] - sum(values[1:]))
