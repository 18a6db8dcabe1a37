"""Paragraphs of running text from each corpus format."""

import gzip
import lzma
import re
import tarfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import dropwhile
from pathlib import Path
from typing import IO

from unparser.errors import InputError
from unparser.files import MAX_LINE, checked_lines

UNKNOWN_WORD = "<unk>"
_COMMENT = re.compile(r"#+(\s|$)")
_BYLINE = re.compile(r"^.{0,80}?\((?:CNN[^)]{0,30}|[A-Za-z]+\.com)\)\s*(?:--|—)?\s*")
_CREDIT = re.compile(
    r"contributed to this (?:report|story)|^(?:E-mail to a friend|Copyright \d{4})"
)
_JOINERS = re.compile(r" @([-,.])@ ")
_QUOTED = re.compile(r'" ([^"]*?) "')
_CLOSING = re.compile(r" ([.,;:!?%)\]]|['’](?:s|t|m|d|re|ve|ll)\b|(?<=s )'(?= ))")
_OPENING = re.compile(r"([(\[$£€#]) ")
_EMPTIED = re.compile(r" ?\([\s,;]*\)|(?<=\()[\s,;]+")


def _cnn(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        if line == "@highlight":
            return
        if not _CREDIT.search(line):
            yield _BYLINE.sub("", line)


def _wikitext(lines: Iterable[str]) -> Iterator[str]:
    """WikiText comes tokenized in its own way, so its spacing is restored by rule first."""
    for line in lines:
        if not line.startswith("="):
            line = _QUOTED.sub(r'"\1"', _JOINERS.sub(r"\1", line))
            yield _OPENING.sub(r"\1", _CLOSING.sub(r"\1", line))


def _wikiextractor(lines: Iterable[str]) -> Iterator[str]:
    """Titles, headings and tags end in no punctuation. Dropped templates leave empty brackets."""
    return (_EMPTIED.sub("", line) for line in lines if line[-1] in '.!?"”)' and line[0] != "<")


FORMATS: dict[str, Callable[[Iterable[str]], Iterable[str]]] = {
    "cnn": _cnn,
    "wikitext": _wikitext,
    "wikiextractor": _wikiextractor,
    "text": iter,
}


def paragraphs(path: Path, format_: str) -> Iterator[str]:
    """The paragraphs of a file, which may be compressed or an archive of files."""
    try:
        for name, file in _members(path):
            yield from FORMATS[format_](dropwhile(_COMMENT.match, _lines(name, file)))
    except (
        tarfile.TarError,
        zipfile.BadZipFile,
        lzma.LZMAError,
        gzip.BadGzipFile,
        EOFError,
    ) as error:
        raise InputError(f"{path}: damaged or cut short") from error


def _members(path: Path) -> Iterator[tuple[str, IO[bytes] | gzip.GzipFile]]:
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                yield f"{path}/{name}", archive.open(name)
    elif {".tar", ".tgz"} & set(path.suffixes):
        with tarfile.open(path, "r|*") as tar:
            for member in tar:
                if member.isfile() and (file := tar.extractfile(member)):
                    yield f"{path}/{member.name}", file
    else:
        openers: dict[str, Callable[..., IO[bytes] | gzip.GzipFile]] = {
            ".xz": lzma.open,
            ".gz": gzip.open,
        }
        with openers.get(path.suffix, open)(path, "rb") as plain:
            yield str(path), plain


def _lines(name: str, file: IO[bytes] | gzip.GzipFile) -> Iterator[str]:
    # A streamed archive's members cannot be opened as text. A character has at most four bytes.
    raw = iter(partial(file.readline, 4 * (MAX_LINE + 1)), b"")
    for line in checked_lines((line.decode(errors="surrogateescape") for line in raw), name):
        yield from filter(None, map(str.strip, line.splitlines()))
