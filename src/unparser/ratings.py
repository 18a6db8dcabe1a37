"""Blinded sheets for a human evaluation, and the shared task's tables from filled ones."""

import csv
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean, pstdev
from typing import NamedTuple

from unparser.digest import digest
from unparser.errors import InputError
from unparser.files import StrPath, display_name
from unparser.sheets import Row, below_header, column_name, number, read_rows

HUMAN = "HUMAN"
_QUESTIONS = {
    "readability": "The sentence reads well: it is fluent and free of grammatical errors.",
    "meaning": "The sentence means the same as the reference.",
}


class _Item(NamedTuple):
    criterion: str
    system: str
    sentence: str
    """Its number in the test set."""


def write_sheets(
    outputs: Mapping[str, Sequence[str]],
    references: Sequence[str],
    count: int,
    seed: int,
    folder: Path,
) -> None:
    """A new folder with a sheet for each criterion, and the key that raters must not see."""
    shuffler = random.Random(seed)
    numbers = shuffler.sample(range(len(references)), min(count, len(references)))
    folder.mkdir()
    key = [["item", *_Item._fields]]
    for criterion, question in _QUESTIONS.items():
        alone = criterion == "readability"
        rows = []
        for system, texts in ({**outputs, HUMAN: references} if alone else outputs).items():
            for n in numbers:
                # With the text in it, an item of another export is not taken for one of these.
                item = criterion[0] + digest([shuffler.random(), texts[n]])[:10]
                key.append([item, criterion, system, str(n + 1)])
                shown = [texts[n]] if alone else [references[n], texts[n]]
                rows.append([item, *map(_as_text, shown), ""])
        title = [f"Rate from 0 (not at all) to 100 (fully). {question}"]
        header = ["item", *(["sentence"] if alone else ["reference", "sentence"]), "rating"]
        _write(folder / f"{criterion}.csv", [title, header, *sorted(rows)])
    _write(folder / "key.csv", key)


def _as_text(sentence: str) -> str:
    """A spreadsheet would take some sentences for formulas."""
    return f"'{sentence}" if sentence.startswith(("=", "+", "-", "@")) else sentence


def _write(path: Path, rows: Iterable[Sequence[str]]) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(rows)


def summary(key: StrPath, sheets: Sequence[StrPath]) -> Iterator[list[str]]:
    """A header, and a row for each criterion and system, best first by z-score.

    Ratings are standardized for each sheet and criterion, averaged for each sentence, and then
    over the sentences. `n` counts the sentences and `N` the ratings.
    """
    items = {row.cells[0]: _Item(*row.cells[1:]) for row in _columns(key, "item", *_Item._fields)}
    found: defaultdict[_Item, list[tuple[float, float]]] = defaultdict(list)
    for sheet in sheets:
        rated = _ratings(sheet, items)
        for criterion in {item.criterion for item in rated}:
            own = {item: rating for item, rating in rated.items() if item.criterion == criterion}
            mean, spread = fmean(own.values()), pstdev(own.values()) or 1
            for item, rating in own.items():
                found[item].append((rating, (rating - mean) / spread))
    rows = []
    for criterion, system in sorted({item[:2] for item in found}):
        sentences = [ratings for item, ratings in found.items() if item[:2] == (criterion, system)]
        raw, z = (
            fmean(fmean(pair[i] for pair in ratings) for ratings in sentences) for i in (0, 1)
        )
        rows.append((criterion, system, raw, z, len(sentences), sum(map(len, sentences))))
    yield ["criterion", "system", "mean", "z", "n", "N"]
    for criterion, system, raw, z, *counts in sorted(
        rows, key=lambda r: (r[0] == "meaning", -r[3])
    ):
        yield [criterion, system, f"{raw:.1f}", f"{z:z.3f}", *map(str, counts)]


def _ratings(sheet: StrPath, items: Mapping[str, _Item]) -> dict[_Item, float]:
    rated = {}
    for place, (name, cell), _ in _columns(sheet, "item", "rating"):
        if name not in items:
            raise InputError(f"{place}: the key has no item {name[:40]!r}")
        if cell:
            if (rating := number(cell)) is None or not 0 <= rating <= 100:
                raise InputError(f"{place}: {cell[:40]!r} is not a rating from 0 to 100")
            if items[name] in rated:
                raise InputError(f"{place}: {name} is rated twice; give each rater a file")
            rated[items[name]] = rating
    if not rated:
        raise InputError(f"{display_name(sheet)}:1: no rating is filled in")
    return rated


def _columns(path: StrPath, *names: str) -> Iterator[Row]:
    header, rows = below_header(read_rows(path), lambda row: {*names} <= {*map(column_name, row)})
    if not header:
        raise InputError(f"{display_name(path)}:1: no header with {', '.join(names)}")
    columns = [list(map(column_name, header.cells)).index(name) for name in names]
    for row in rows:
        if any(row.cells[len(header.cells) :]):
            raise InputError(f"{row.place}: more cells than headings; quote a decimal comma")
        yield Row(row.place, list(map(row.cell, columns)))
