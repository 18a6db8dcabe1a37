"""What `unparser similarity` prints."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from unparser.sts.correlation import pearson, spearman


def lines(
    rows: Iterable[Mapping[str, float]], features: bool, scores: list[float] | None = None
) -> Iterator[str]:
    """A score a line, or a table of `features`. `scores`, if given, collects the scores."""
    for number, row in enumerate(rows):
        if scores is not None:
            scores.append(row["score"])
        if features and not number:
            yield "\t".join(row) + "\n"
        yield "\t".join(f"{v:z.4f}" for v in (row.values() if features else [row["score"]])) + "\n"


def agreement(scores: Sequence[float], gold: Sequence[float | None]) -> str:
    """The correlations, over the pairs that have a gold score."""
    ours = [score for score, known in zip(scores, gold, strict=True) if known is not None]
    theirs = [known for known in gold if known is not None]
    return f"Pearson  {pearson(ours, theirs):.4f}\nSpearman {spearman(ours, theirs):.4f}"
