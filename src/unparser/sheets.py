"""Tables as spreadsheets save them and people type them: with tabs, commas or semicolons."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile
from typing import NamedTuple

from unparser.errors import InputError
from unparser.files import StrPath, display_name, read_lines

SAMPLE_ROWS = 200
"""A table's layout is read from this many rows."""
_TITLE_ROWS = 10
_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d{1,2})?")
_COMMENT_OR_BLANK = re.compile(r"(#+( [^\t]*+|[^\t,;]*+))?\s*")
_ALL_QUOTED = re.compile(r'"([^"\t]|"")*+"(\t"([^"\t]|"")*+")*')
_QUOTED_BY_A_SPREADSHEET = re.compile(r'"([^"]*(""[^"]*)+)"')


class Row(NamedTuple):
    """The cells of a row, without the spaces around them."""

    place: str
    """File and line."""
    cells: list[str]
    doubtful: bool = False
    """Whether it may be a comment instead."""

    def cell(self, column: int) -> str:
        """A cell; those that the row leaves out at its end are empty."""
        return self.cells[column] if column < len(self.cells) else ""


def number(cell: str) -> float | None:
    """The number in a cell, with a decimal point or a decimal comma."""
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def column_name(cell: str) -> str:
    """A heading, without case, spaces and punctuation."""
    return "".join(filter(str.isalnum, cell.lower()))


def read_rows(path: StrPath) -> Iterator[Row]:
    """The rows that are not empty, below any comments that open the file.

    Between tabs, quotes are text unless every cell has them.
    """
    name, lines = display_name(path), read_lines(path)
    sample = list(islice(lines, SAMPLE_ROWS))
    top = list(takewhile(_COMMENT_OR_BLANK.fullmatch, sample))
    delimiter = _delimiter(sample[len(top) :] or sample, name)
    comments = [line.rstrip(f"{delimiter} ") for line in top if line.strip()]
    if not all(delimiter in line for line in comments):
        sample[: len(top)], comments = [""] * len(top), []
    filled = (line.strip() for line in sample if line.strip())
    quoted = delimiter != "\t" or all(map(_ALL_QUOTED.fullmatch, filled))
    rows = (row for row in _rows(chain(sample, lines), delimiter, quoted, name) if any(row.cells))
    return chain((row._replace(doubtful=True) for row in islice(rows, len(comments))), rows)


def below_header(
    rows: Iterator[Row], is_header: Callable[[Sequence[str]], bool]
) -> tuple[Row | None, Iterator[Row]]:
    """The header, if one of the first rows is one, and the rows after it. Titles are dropped."""
    first = list(islice(rows, _TITLE_ROWS))
    for index, row in enumerate(first):
        if is_header(row.cells):
            titles = (above.cells for above in first[:index] if not above.doubtful)
            if any(sum(map(bool, cells)) >= len(row.cells) for cells in titles):
                cause = "this looks like a header, but a row above it looks like data"
                raise InputError(f"{row.place}: {cause}; put a header in the first row")
            return row, chain(first[index + 1 :], rows)
    if first and first[0].doubtful:
        cause = "a comment or a row? Add a header below a comment, or quote a sentence"
        raise InputError(f"{first[0].place}: {cause}")
    return None, chain(first, rows)


def _rows(lines: Iterable[str], delimiter: str, quoted: bool, name: str) -> Iterator[Row]:
    if not quoted:
        for line_number, line in enumerate(lines, 1):
            yield Row(f"{name}:{line_number}", [_unquoted(c.strip()) for c in line.split("\t")])
        return
    ended = (f"{line.rstrip()}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    start = 1
    try:
        for cells in reader:
            yield Row(f"{name}:{start}", [cell.strip() for cell in cells])
            start = reader.line_num + 1
    except csv.Error:
        cause = "a quote is not closed, or text follows it; in CSV, double the quotes inside quotes"
        raise InputError(f"{name}:{start}: {cause}") from None


def _unquoted(cell: str) -> str:
    match = _QUOTED_BY_A_SPREADSHEET.fullmatch(cell)
    return match[1].replace('""', '"') if match else cell


def _delimiter(sample: list[str], name: str) -> str:
    """A tab if the lines have any; else the mark that divides most rows alike."""
    filled = [line for line in sample if line.strip()]
    if 2 * sum("\t" in line for line in filled) >= len(filled):
        return "\t"
    fits = {}
    for mark in ",;\t":
        widths, quotes = Counter[int](), 0
        try:
            for cells in csv.reader(filled, delimiter=mark, skipinitialspace=True):
                widths[len(cells)] += len(cells) > 1
                quotes += sum(cell.count('"') for cell in cells)
        except csv.Error:
            continue
        fits[mark] = max(widths.values(), default=0), -quotes
    if fits.get(",") == fits.get(";") and fits.get(",", (0,))[0]:
        cause = "both commas and semicolons divide every row; add a header, or use tabs"
        raise InputError(f"{name}:1: {cause}")
    best = max(fits, key=fits.__getitem__, default=",")
    return best if fits.get(best, (0,))[0] else "\t"
