"""Reading lines and writing files whole or not at all."""

import os
import shutil
import sys
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

from unparser.errors import InputError

MAX_LINE = 100_000

StrPath = str | os.PathLike[str]


def display_name(path: StrPath) -> str:
    """How messages call `path`."""
    return "<stdin>" if path == "-" else os.fspath(path)


def read_lines(path: StrPath) -> Iterator[str]:
    """The lines of a UTF-8 file (`-` is standard input), composed and without their ends."""
    source = sys.stdin.fileno() if path == "-" else path
    with open(source, encoding="utf-8-sig", errors="surrogateescape", closefd=path != "-") as file:
        lines = iter(partial(file.readline, MAX_LINE + 1), "")
        yield from checked_lines(lines, display_name(path))


def checked_lines(lines: Iterable[str], name: str) -> Iterator[str]:
    """Lines that were decoded with `surrogateescape`, composed and without their ends."""
    for number, line in enumerate(lines, 1):
        if len(line := line.removesuffix("\n")) > MAX_LINE:
            raise InputError(f"{name}:{number}: line longer than {MAX_LINE:,} characters")
        if not line.isascii() or "\0" in line:
            if not _is_text(line):
                raise InputError(f"{name}:{number}: not UTF-8 text; save the file as UTF-8")
            # Joining files that each start with a byte-order mark leaves marks inside.
            line = unicodedata.normalize("NFC", line.removeprefix("\ufeff"))
        yield line


def _is_text(line: str) -> bool:
    try:
        return b"\0" not in line.encode()
    except UnicodeEncodeError:
        return False


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path beside `path`; what is made there becomes `path` if the block succeeds."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".unfinished-") as folder:
        scratch = Path(folder, path.name)
        yield scratch
        if path.exists():
            shutil.copymode(path, scratch)
        scratch.replace(path)


@contextmanager
def writing(path: StrPath) -> Iterator[IO[str]]:
    """A text stream that reaches `path` (`-` is standard output) only if the block succeeds."""
    target = Path(path)
    if path != "-" and (target.is_file() or not target.exists()):
        with replacing(target) as scratch, scratch.open("w", encoding="utf-8") as file:
            yield file
        return
    # Pipes and devices cannot be renamed over, so their text waits in a temporary file.
    with tempfile.TemporaryFile("w+", encoding="utf-8") as spool:
        yield spool
        spool.seek(0)
        device = sys.stdout.fileno() if path == "-" else path
        with open(device, "w", encoding="utf-8", closefd=path != "-") as sink:
            shutil.copyfileobj(spool, sink)
