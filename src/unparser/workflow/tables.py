"""The tables of a run: one for programs and one page for people."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import numpy as np
import pandas as pd

from unparser.adapt.corpus import read_counts
from unparser.formats import read_sentences
from unparser.training.runs import Run
from unparser.trees.reader import read_trees
from unparser.workflow.evaluation import RESAMPLES, Evaluation, interval

type Evaluations = Mapping[tuple[str, str], Evaluation]
"""By system and split."""

_EXAMPLES = 5
_MARKUP = re.compile(r"[\\|<*`]|\](?=\()")
_HEADINGS = {
    "bleu": "BLEU",
    "nist": "NIST",
    "dist": "DIST",
    "exact": "Exact",
    "sacrebleu": "Cased sacreBLEU",
}


def score_table(evaluations: Evaluations) -> pd.DataFrame:
    """A row for each system, split and metric."""
    rows = []
    for (system, split), found in evaluations.items():
        for metric, value in found["scores"].items():
            bounds = interval(found["resampled"]) if metric == "bleu" else (None, None)
            signature = found["signature"] if metric == "sacrebleu" else None
            rows.append((system, split, metric, value, *bounds, signature))
    columns = ["system", "split", "metric", "value", "low", "high", "signature"]
    return pd.DataFrame(rows, columns=columns).round(4)


def summary(
    evaluations: Evaluations,
    runs: Mapping[str, Run],
    published: Mapping[str, Mapping[str, float]],
    comparisons: Sequence[Sequence[str]],
    notes: Mapping[str, str],
) -> str:
    """The scores as Markdown, with the paper's beside them and each system's note."""
    parts = []
    for title, splits in (
        ("Test", {"test"}),
        ("Development", {s for _, s in evaluations} - {"test"}),
    ):
        rows = []
        for (system, split), found in evaluations.items():
            if split in splits:
                rows.append({"System": system, "Split": split, **_cells(found["scores"])})
                rows[-1]["BLEU"] = _with_interval(found)
                if split == "test" and system in published:
                    cells = _cells(published[system])
                    rows.append({"System": f"{system}, the paper's", "Split": split, **cells})
        parts.append(section(title, rows))
    signature = next(iter(evaluations.values()))["signature"]
    parts.append(
        f"Brackets hold 95% intervals from {RESAMPLES:,} resamples of the sentences. "
        f"sacreBLEU's signature is `{signature}`.\n\n"
    )
    parts.append(section("Systems", [{"System": name, "Note": n} for name, n in notes.items()]))
    pairs = [pair for pair in comparisons if all((name, "test") in evaluations for name in pair)]
    gains = [
        {
            "System": a,
            "Against": b,
            "BLEU": _difference(evaluations[a, "test"], evaluations[b, "test"]),
        }
        for a, b in pairs
    ]
    parts.append(section("Paired bootstrap on test", gains))
    bar = published["adapt-closed"]["bleu"]
    parts.append(section("Training", [_training(name, run, bar) for name, run in runs.items()]))
    return "".join(parts)


def seeds(evaluations: Evaluations, repeats: Mapping[str, str]) -> str:
    """BLEU over the seeds. `repeats` maps a system of a further seed to its first."""
    found = defaultdict(list)
    for (system, split), evaluation in evaluations.items():
        found[repeats.get(system, system), split].append(evaluation["scores"]["bleu"])
    rows = [
        {
            "System": system,
            "Split": split,
            "Seeds": len(v),
            "BLEU": f"{fmean(v):.2f} ± {stdev(v):.2f}",
        }
        for (system, split), v in found.items()
        if len(v) > 1
    ]
    return section("Mean and standard deviation over seeds", rows)


def ablations(evaluations: Mapping[str, Evaluation], against: Mapping[str, str]) -> str:
    """Dev BLEU without each part of ADAPT, and its paired difference from another system."""
    rows = [
        {
            "System": name,
            "Dev BLEU": _with_interval(found),
            "Against": against.get(name, ""),
            "Difference": _difference(found, evaluations[against[name]]) if name in against else "",
        }
        for name, found in evaluations.items()
    ]
    return section("Ablations of the closed ADAPT system", rows)


def dropped(corpora: Sequence[Path]) -> str:
    """What the length limits took from each ADAPT system's training sentences."""
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for folder in corpora:
        totals[folder.parent.name].update(read_counts(folder)["sentences"])
    return section("ADAPT's training sentences", [{"System": s, **n} for s, n in totals.items()])


def augmentation(
    counts: Mapping[str, Mapping[str, int]],
    accuracy: Mapping[str, float],
    sources: Mapping[str, Sequence[str]],
) -> str:
    """The text that was parsed, with the sentences left after each step, and the parser."""
    rows = [{"Corpus": name, "Files": ", ".join(sources[name]), **counts[name]} for name in counts]
    scores = {name.upper(): f"{value:.2f}" for name, value in accuracy.items()}
    return section("Parsed text", rows) + section("The parser on dev, from gold tokens", [scores])


def examples(inputs: Path, outputs: Path) -> str:
    """The first few trees of a split, as their lemmas, with a system's sentences."""
    trees = list(read_trees(inputs))
    pairs = zip(trees[:_EXAMPLES], read_sentences(outputs, len(trees)), strict=False)
    rows = [{"Lemmas": " ".join(n.lemma for n in t.nodes), "Sentence": s} for t, s in pairs]
    return section("The bundled model on a few trees", rows)


def section(title: str, rows: Sequence[Mapping[str, Any]]) -> str:
    """A heading and a Markdown table, or nothing if there are no rows."""
    if not rows:
        return ""
    cells = (
        pd.DataFrame(rows, dtype=object).fillna("").map(lambda v: _MARKUP.sub(r"\\\g<0>", str(v)))
    )
    table = cells.to_markdown(index=False, disable_numparse=True)
    return f"## {title}\n\n{table}\n\n"


def gain(value: float, resampled: np.ndarray) -> str:
    """A difference in BLEU, with its interval."""
    return "{:+.2f} [{:+.2f}, {:+.2f}]".format(value, *interval(resampled))


def _cells(scores: Mapping[str, float]) -> dict[str, str]:
    return {_HEADINGS[metric]: f"{value:.2f}" for metric, value in scores.items()}


def _with_interval(found: Evaluation) -> str:
    return "{:.2f} [{:.1f}, {:.1f}]".format(found["scores"]["bleu"], *interval(found["resampled"]))


def _difference(ours: Evaluation, theirs: Evaluation) -> str:
    resampled = np.subtract(ours["resampled"], theirs["resampled"])
    return gain(ours["scores"]["bleu"] - theirs["scores"]["bleu"], resampled)


def _training(system: str, run: Run, bar: float) -> dict[str, object]:
    curve = run["curve"]
    passed = (f"{point['seconds']:.0f}" for point in curve if point["dev_bleu"] > bar)
    return {
        "System": system,
        "Device": f"{run['device']}, {run['threads']} thread(s)",
        "Steps": curve[-1]["step"],
        "Seconds": round(curve[-1]["seconds"]),
        f"Seconds to dev BLEU {bar}": next(passed, "not reached"),
    }
