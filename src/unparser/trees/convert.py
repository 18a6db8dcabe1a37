"""Trees from other libraries' objects and from strings. All pass through the one reader."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol, runtime_checkable
from unicodedata import normalize

from unparser.errors import InputError
from unparser.trees.reader import parse_trees
from unparser.trees.tree import Tree

_FIELDS = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")


@runtime_checkable
class StanzaDocument(Protocol):
    """What is used of `stanza.Document`."""

    @property
    def sentences(self) -> Iterable[StanzaSentence]: ...


@runtime_checkable
class StanzaSentence(Protocol):
    """What is used of Stanza's `Sentence`."""

    @property
    def comments(self) -> Iterable[str]: ...

    def to_dict(self) -> Sequence[Mapping[str, Any]]: ...


TreeLike = Tree | Sequence[Mapping[str, Any]] | StanzaSentence | StanzaDocument
"""A `conllu.TokenList` is a sequence of mappings, as is a plain list of dictionaries."""


def parse(text: str) -> list[Tree]:
    """The trees in a string of CoNLL-U."""
    lines = io.StringIO(normalize("NFC", text).removeprefix("\ufeff"), newline=None)
    return list(parse_trees(lines, "<string>"))


def as_trees(items: TreeLike | Iterable[TreeLike]) -> Iterator[Tree]:
    """The trees of one object or of a stream of them."""
    for number, item in enumerate(_sentences(items), 1):
        if isinstance(item, Tree):
            yield item
            continue
        if isinstance(item, StanzaSentence):
            words, comments = item.to_dict(), list(item.comments)
        else:
            words, metadata = item, getattr(item, "metadata", {})
            comments = [f"# {k}" if v is None else f"# {k} = {v}" for k, v in metadata.items()]
        # Multiword tokens and empty nodes have tuples for ids, and play no part in realizing.
        rows = [_row(word) for word in words if not isinstance(word.get("id"), tuple | list)]
        if not rows:
            raise InputError(f"sentence {number}: sentence without words")
        for tree in parse_trees(rows, f"sentence {number}, word"):
            yield Tree(tree.nodes, (), tuple(" ".join(c.split()) for c in comments), tree.ordered)


def _sentences(items: Any) -> Iterator[Any]:
    if isinstance(items, Tree | StanzaSentence) or _is_token_list(items):
        yield items
    elif isinstance(items, StanzaDocument):
        yield from items.sentences
    elif isinstance(items, str | bytes | Mapping) or not isinstance(items, Iterable):
        kind = type(items).__name__
        raise TypeError(f"expected trees, not {kind}: see unparser.read and unparser.parse")
    else:
        for item in items:
            yield from [item] if item == [] else _sentences(item)


def _is_token_list(items: object) -> bool:
    return isinstance(items, Sequence) and len(items) > 0 and isinstance(items[0], Mapping)


def _row(word: Mapping[str, Any]) -> str:
    values = {"form": word.get("text"), **word, "deps": None}
    return normalize("NFC", "\t".join(_cell(values.get(field)) for field in _FIELDS))


def _cell(value: object) -> str:
    if isinstance(value, Mapping):
        value = "|".join(key if v is None else f"{key}={v}" for key, v in value.items())
    return "_" if value is None else " ".join(str(value).split()) or "_"
