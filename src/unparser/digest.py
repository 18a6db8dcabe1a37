"""Fingerprints of code and data, which decide when finished work can be reused."""

import ast
import hashlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent


def digest(parts: Iterable[object]) -> str:
    """A short hash of the `repr` of each part."""
    state = hashlib.sha256()
    for part in parts:
        state.update(repr(part).encode())
    return state.hexdigest()[:16]


def file_digest(path: Path) -> str:
    """A file's SHA-256."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def code_digest(entry: Path, package: Path = _PACKAGE) -> str:
    """A hash of a Python file and of all that it imports from the folder `package`.

    Comments, docstrings and layout do not count.
    """
    files = [entry]
    for file in files:
        for module in _parsed(file.read_text(encoding="utf-8"))[1]:
            path = package.parent.joinpath(*module.split(".")).with_suffix(".py")
            if path.is_relative_to(package) and path.is_file() and path not in files:
                files.append(path)
    return digest(_parsed(file.read_text(encoding="utf-8"))[0] for file in files)


@cache
def _parsed(source: str) -> tuple[str, list[str]]:
    """The source without its prose, and the names that it may import as modules."""
    syntax = ast.parse(source)
    modules = []
    for node in ast.walk(syntax):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            node.body = [
                line
                for line in node.body
                if not (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
            ]
    return ast.unparse(syntax), modules
