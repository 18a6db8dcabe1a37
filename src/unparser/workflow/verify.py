"""Comparing a fresh run with the recorded one."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from unparser.errors import InputError
from unparser.workflow.stored import read_json


def verify(
    fresh: Path,
    recorded: Path,
    tolerances: Mapping[str, Sequence[float]],
    systems: Sequence[str] | None,
) -> Iterator[str]:
    """A line for each system in both result folders. Scores out of tolerance raise at the end."""
    if not (recorded / "scores.tsv").is_file():
        raise InputError(f"no run is recorded at {recorded.name} scale")
    ours, theirs = (pd.read_csv(folder / "scores.tsv", sep="\t") for folder in (fresh, recorded))
    origins = [read_json(folder / "provenance.json") for folder in (fresh, recorded)]
    both = ours.merge(theirs, on=["system", "split", "metric"], suffixes=("", "_recorded"))
    both = both[both.system.isin(systems)] if systems else both
    if both.empty:
        raise InputError("this run and the recorded one share no score")
    failed = 0
    for system, rows in both.groupby("system", sort=False):
        new, old = (_inputs(origin, str(system)) for origin in origins)
        differing = sorted({name for name, _ in new ^ old})
        allowed = rows.metric.map({m: limits[bool(differing)] for m, limits in tolerances.items()})
        outside = rows.assign(allowed=allowed)[
            ~((rows.value - rows.value_recorded).abs() <= allowed)
        ]
        failed += len(outside)
        wider = f" (the wider one, as these inputs differ: {', '.join(differing)})" * bool(
            differing
        )
        yield f"{system}: {len(rows) - len(outside)} of {len(rows)} scores within tolerance{wider}"
        for row in outside.itertuples():
            expected = f"{row.value_recorded} ± {row.allowed}"
            yield f"  {row.split} {row.metric}: {row.value}, recorded {expected}"
    if skipped := sorted((set(ours.system) | set(theirs.system)) - set(both.system)):
        yield f"Not compared: {', '.join(skipped)}"
    limits = "; ".join(f"{name} {a} or {b}" for name, (a, b) in tolerances.items())
    yield f"Tolerances, with the same inputs or with others: {limits}"
    if failed:
        raise InputError(f"{failed} score(s) lie outside their tolerance")


def _inputs(provenance: Mapping[str, Any], system: str) -> set[tuple[str, str]]:
    return {(name, provenance["data"][name]) for name in provenance["inputs"][system]}
