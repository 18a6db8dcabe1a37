"""The reader of CoNLL-U in its three layouts: UD, shared-task input and shared-task training."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from unparser.errors import InputError
from unparser.files import StrPath, display_name, read_lines
from unparser.trees.tree import ROOT, Node, Token, Tree, breadth_first

MAX_WORDS = 2000
MAX_DEPENDENTS = 300
MAX_COMMENTS = 10_000
SENT_ID = re.compile(r"#\s*sent_id\s*=")

_COLUMNS = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
_MISSING_LEMMAS = frozenset({"_", "@card@", "@ord@"})
_SPACING = ("SpaceAfter=", "SpacesAfter=", "SpacesBefore=")
_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_EMPTY_NODE = re.compile(r"[0-9]+\.[0-9]+")
_INTEGER = re.compile(r"[+-]?[0-9]{1,9}")

_Row = tuple[int, list[str]]


class _Fault(Exception):
    """A line number and what is wrong there."""


def read_trees(path: StrPath) -> Iterator[Tree]:
    """Stream the trees of a file; `-` is standard input."""
    return parse_trees(read_lines(path), display_name(path))


def read_treebank(path: StrPath) -> Iterator[Tree]:
    """Stream the trees of a file that must hold sentences: forms, in their order."""
    empty = True
    for tree in parse_trees(read_lines(path), display_name(path), need_order=True):
        empty = False
        yield tree
    if empty:
        raise InputError(f"{display_name(path)}:1: no sentences")


def parse_trees(lines: Iterable[str], source: str, need_order: bool = False) -> Iterator[Tree]:
    """Stream the trees in `lines`. Messages name `source`."""
    try:
        for comments, rows in _blocks(lines):
            tree = _tree(comments, rows)
            # A sentence can consist of one underscore, which looks like a missing form.
            if need_order and not tree.ordered and any(n.lemma != "_" for n in tree.nodes):
                raise _Fault(rows[0][0], "no forms or word order here; a UD treebank is needed")
            yield tree
    except _Fault as fault:
        raise InputError(f"{source}:{fault.args[0]}: {fault.args[1]}") from None


def _blocks(lines: Iterable[str]) -> Iterator[tuple[list[str], list[_Row]]]:
    comments: list[str] = []
    rows: list[_Row] = []
    announced = 0  # The line of a sent_id whose words are still to come.
    for number, line in enumerate(lines, 1):
        line = line.strip()
        if not line:
            if rows:
                yield comments, rows
                comments, rows, announced = [], [], 0
        elif line[0] == "#":
            if SENT_ID.match(line) and not rows:
                if announced:
                    break
                announced = number
            comments.append(line)
            if len(comments) > MAX_COMMENTS:
                raise _Fault(number, f"more than {MAX_COMMENTS:,} comments on one sentence")
        else:
            rows.append((number, _cells(line, number)))
            if len(rows) > MAX_WORDS:
                raise _Fault(number, f"sentence with more than {MAX_WORDS:,} rows")
    if rows:
        yield comments, rows
    elif announced:
        raise _Fault(announced, "sentence without words")


def _cells(line: str, number: int) -> list[str]:
    cells = line.split("\t")
    if " " in line:
        cells = [cell.strip(" ") for cell in cells] if len(cells) > 1 else line.split()
    if len(cells) != len(_COLUMNS):
        raise _Fault(number, f"expected 10 tab-separated columns, found {len(cells)}")
    if "" in cells:
        raise _Fault(number, f"column {_COLUMNS[cells.index('')]} is empty; write _ for no value")
    return cells


def _tree(comments: list[str], rows: list[_Row]) -> Tree:
    words: dict[int, _Row] = {}
    ranges: list[_Row] = []
    for row in rows:
        number, cells = row
        key = _number(cells[0])
        if key is not None and key > 0:
            if key in words:
                raise _Fault(number, f"ID {key} occurs twice; is a blank line missing?")
            words[key] = row
        elif _RANGE.fullmatch(cells[0]):
            ranges.append(row)
        elif not _EMPTY_NODE.fullmatch(cells[0]):
            raise _Fault(number, f"ID {cells[0]!r} is not a word number, a range or an empty node")
    if not words:
        raise _Fault(rows[0][0], "sentence without words")

    index = {key: place for place, key in enumerate(sorted(words))}
    lines = [words[key][0] for key in index]
    heads = index | {0: ROOT}
    nodes, original_ids = zip(*[_node(words[key], heads) for key in index], strict=True)
    _check_shape(nodes, lines)

    if any(original_ids):
        if len(set(original_ids) - {0}) != len(nodes):
            raise _Fault(lines[0], "each word needs an original_id of its own, or none may")
        order = sorted(range(len(nodes)), key=original_ids.__getitem__)
        return replace(Tree(nodes, (), tuple(comments)).reordered(order), ordered=True)
    task_input = all(cells[2] == "_" for _, cells in rows) and any(node.lin for node in nodes)
    ordered = not task_input and any(node.form != "_" for node in nodes)
    return Tree(nodes, _multiwords(ranges, index), tuple(comments), ordered)


def _node(row: _Row, heads: dict[int, int]) -> tuple[Node, int]:
    """A row's node and its `original_id`, which is 0 outside the task's training files."""
    number, (_, form, lemma, upos, xpos, feats, head, deprel, _, misc) = row
    try:
        feats, lin, original_id = _features(feats)
    except ValueError as error:
        raise _Fault(number, str(error)) from None
    if original_id:
        form, lemma = lemma, form
    if lemma in _MISSING_LEMMAS and form != "_":
        lemma = form
    key = _number(head)
    if key not in heads:
        raise _Fault(number, f"HEAD {head!r} is not the ID of a word in this sentence")
    node = Node(lemma, upos, xpos, feats, heads[key], deprel, lin, form, *_misc(misc))
    return node, original_id


@lru_cache(maxsize=4096)
def _number(text: str) -> int | None:
    return int(text) if _INTEGER.fullmatch(text) else None


@lru_cache(maxsize=16384)
def _features(text: str) -> tuple[str, int, int]:
    special = {"lin": 0, "original_id": 0}
    kept = set()
    for item in map(str.strip, text.split("|")):
        name, _, value = item.partition("=")
        if name in special:
            special[name] = _number(value) or 0
            if not special[name]:
                raise ValueError(f"{name} must be a whole number other than 0, not {value!r}")
        elif item not in ("_", ""):
            kept.add(item)
    feats = "|".join(sorted(kept, key=lambda item: (item.lower(), item))) or "_"
    return feats, special["lin"], special["original_id"]


@lru_cache(maxsize=4096)
def _misc(text: str) -> tuple[bool, str]:
    items = text.split("|")
    kept = "|".join(item for item in items if not item.startswith(_SPACING))
    return "SpaceAfter=No" not in items, kept or "_"


def _check_shape(nodes: tuple[Node, ...], lines: list[int]) -> None:
    children = Tree(nodes).children()
    roots, reached = children[ROOT], breadth_first(children)
    if not roots:
        raise _Fault(lines[0], "no root: no word has HEAD 0")
    if len(roots) > 1:
        raise _Fault(lines[roots[1]], f"second root: line {lines[roots[0]]} also has HEAD 0")
    if len(reached) < len(nodes):
        index = min(set(range(len(nodes))) - set(reached))
        for _ in nodes:  # A word may only hang below the cycle; enough steps up end on it.
            index = nodes[index].head
        raise _Fault(lines[index], "cycle: this word is its own ancestor")
    if len(nodes) > MAX_DEPENDENTS:
        [(head, count)] = Counter(node.head for node in nodes).most_common(1)
        if count > MAX_DEPENDENTS:
            raise _Fault(lines[head], f"word with more than {MAX_DEPENDENTS} dependents")


def _multiwords(ranges: list[_Row], index: dict[int, int]) -> tuple[Token, ...]:
    tokens: list[Token] = []
    spans = [(tuple(map(int, cells[0].split("-"))), number, cells) for number, cells in ranges]
    for (first, last), number, cells in sorted(spans):
        if first not in index or last not in index or first >= last:
            raise _Fault(number, f"range {cells[0]} does not span words of this sentence")
        if tokens and index[first] < tokens[-1].stop:
            raise _Fault(number, f"range {cells[0]} overlaps another")
        tokens.append(Token(index[first], index[last] + 1, cells[1], _misc(cells[9])[0]))
    return tuple(tokens)
