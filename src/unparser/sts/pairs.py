"""Files of sentence pairs, and of their gold scores."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice, takewhile
from typing import NamedTuple

from unparser.errors import InputError
from unparser.files import StrPath, display_name, read_lines
from unparser.sheets import SAMPLE_ROWS, Row, below_header, column_name, number, read_rows

_NUMBERED = re.compile(r"(sentence|sent|s|text|string|question|q|phrase|caption|headline)([12ab])")
_NAMED = [
    {"first", "second"},
    {"firstsentence", "secondsentence"},
    {"left", "right"},
    {"premise", "hypothesis"},
    {"reference", "hypothesis"},
    {"reference", "candidate"},
    {"reference", "output"},
    {"source", "target"},
    {"original", "paraphrase"},
]
_GOLD_NAMES = ("gold", "goldscore", "gs", "score", "similarity", "similarityscore", "label")


class Pair(NamedTuple):
    """Two sentences."""

    first: str
    second: str


def read_pairs(path: StrPath, columns: Sequence[str] | None = None) -> Iterator[Pair]:
    """The pairs of a TSV or CSV file, whose header may name the sentences' two `columns`."""
    header, rows = below_header(read_rows(path), lambda cells: bool(_named(cells, columns)))
    if header:
        chosen, width = _named(header.cells, columns), len(header.cells)
    elif columns:
        raise InputError(f"{display_name(path)}:1: no header names {' and '.join(columns)}")
    else:
        sample = list(islice(rows, SAMPLE_ROWS))
        rows = chain(sample, rows)
        chosen, width = _textual(sample) if sample else ([], 0)
    for row in rows:
        if len(row.cells) <= max(chosen) or any(row.cells[width:]):
            raise InputError(f"{row.place}: {len(row.cells)} column(s), where {width} are expected")
        yield Pair(*map(row.cell, chosen))


def _named(cells: Sequence[str], columns: Sequence[str] | None) -> list[int]:
    """The sentences' columns, if these cells are a header."""
    names = list(map(column_name, cells))
    for both in combinations(range(len(names)), 2):
        a, b = (_NUMBERED.fullmatch(names[column]) for column in both)
        found = {names[column] for column in both}
        usual = found in _NAMED or (a and b and a[1] == b[1] and a[2] != b[2])
        if found == set(map(column_name, columns)) if columns else usual:
            return list(both)
    return []


def _textual(rows: list[Row]) -> tuple[list[int], int]:
    """Without a header: the two columns that hold more than numbers, and the number of all."""
    first = rows[0]
    width = max(2, max(column + 1 for column, cell in enumerate(first.cells) if cell))
    if len(first.cells) < 2:
        cause = "expected two sentences, divided by a tab, a comma or a semicolon"
        raise InputError(f"{first.place}: {cause}")
    if width == 2:
        return [0, 1], width
    chosen = [c for c in range(width) if any(r.cell(c) and number(r.cell(c)) is None for r in rows)]
    if len(chosen) != 2:
        cause = f"{len(chosen)} columns of text; quote any comma in a sentence, or use --columns"
        raise InputError(f"{first.place}: {cause}")
    return chosen, width


def read_gold(path: StrPath, count: int) -> list[float | None]:
    """The scores of `count` pairs: one on each line, or a table's column with a name like `score`.

    As in later years of STS, a blank stands for a pair that has no score.
    """
    name = display_name(path)
    lines = [line.strip().strip('"') for line in read_lines(path)]
    header = next((n for n, line in enumerate(lines, 1) if column_name(line) in _GOLD_NAMES), 0)
    cells = [(f"{name}:{n}", line.strip(",;")) for n, line in enumerate(lines[header:], header + 1)]
    if lines and lines[0].startswith("#") and not header:
        cells = _below_comment(cells, count)
    if not header and number(next((cell for _, cell in cells if cell), "0")) is None:
        cells = _gold_column(read_rows(path), name)
    filled = [(place, cell) for place, cell in cells if cell]
    for place, cell in filled:
        if number(cell) is None:
            raise InputError(f"{place}: {cell[:40]!r} is not a score")
    if len(filled) < count <= len(cells) and not any(cell for _, cell in cells[count:]):
        filled = cells[:count]
    if len(filled) != count:
        raise InputError(f"{name}:{max(1, len(lines))}: {len(filled)} scores for {count} pairs")
    return [number(cell) for _, cell in filled]


def _below_comment(cells: list[tuple[str, str]], count: int) -> list[tuple[str, str]]:
    """A blank below a comment may set it off or stand for a pair, and only the count tells."""
    top = list(takewhile(lambda pair: pair[1][:1] in "#", cells))
    blanks = list(takewhile(lambda pair: not pair[1], reversed(top)))[::-1]
    rest = cells[len(top) :]
    filled = [index for index, (_, cell) in enumerate(rest, 1) if cell]
    fitting = [
        n for n in range(len(blanks) + 1) if max(filled, default=0) <= count - n <= len(rest)
    ]
    if len(fitting) > 1:
        cause = "a blank below a comment: is it a pair without a score? Remove the comment"
        raise InputError(f"{blanks[0][0]}: {cause}")
    return blanks[: sum(fitting)] + rest


def _gold_column(rows: Iterator[Row], name: str) -> list[tuple[str, str]]:
    header, rows = below_header(rows, lambda row: any(column_name(c) in _GOLD_NAMES for c in row))
    if not header:
        raise InputError(f"{name}:1: expected a score on each line, or a column named score")
    names = list(map(column_name, header.cells))
    column = next(names.index(known) for known in _GOLD_NAMES if known in names)
    return [(row.place, row.cell(column)) for row in rows]
