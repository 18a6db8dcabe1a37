"""Choosing the sentences to parse. Their files have a sentence a line, with tabs between tokens."""

import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from unparser.augment.clean import UNKNOWN_WORD
from unparser.augment.tokenize import sentences
from unparser.errors import InputError
from unparser.files import read_lines, writing
from unparser.trees.tree import Tree


class Filter(NamedTuple):
    """The paper's limits on a sentence's tokens."""

    min_tokens: int
    max_tokens: int
    known_share: float
    """The least share of tokens that are in the treebank's vocabulary."""


def usable_sentences(
    paragraphs: Iterable[str], treebank: Iterable[Tree], limits: Filter, counts: Counter[str]
) -> Iterator[str]:
    """The lines for the sentences that pass. `counts` gets how many are left after each step."""
    vocabulary = {form.lower() for tree in treebank for form in tree.forms}
    for paragraph in paragraphs:
        counts["paragraphs"] += 1
        for tokens in sentences(paragraph):
            counts["sentences"] += 1
            if UNKNOWN_WORD in "".join(tokens):
                continue
            counts["without <unk>"] += 1
            if not limits.min_tokens <= len(tokens) <= limits.max_tokens:
                continue
            counts["within length"] += 1
            known = sum([token.rstrip().lower() in vocabulary for token in tokens])
            if known / len(tokens) >= limits.known_share:
                counts["within vocabulary"] += 1
                yield "\t".join(tokens) + "\n"


def write_shards(
    corpora: Mapping[str, tuple[Path, int | None]], held_out: Iterable[Tree], shards: Sequence[Path]
) -> dict[str, Counter[str]]:
    """Sample up to a number of each corpus's sentences, and deal them all out in a random order.

    Duplicates and held-out sentences go. A database on disk keeps memory flat, and ordering by
    hash makes any first few shards a sample of the whole.
    """
    banned = {_key(text) for tree in held_out for text in (tree.text, "".join(tree.forms))}
    counts: dict[str, Counter[str]] = {name: Counter() for name in corpora}
    shards[0].parent.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory(dir=shards[0].parent) as folder,
        closing(sqlite3.connect(Path(folder, "sentences.db"))) as database,
    ):
        database.execute("CREATE TABLE sentence (key BLOB PRIMARY KEY, corpus, line) WITHOUT ROWID")
        for name, (path, _) in corpora.items():
            for line in read_lines(path):
                if (key := _key(line)) not in banned:
                    counts[name]["not in dev or test"] += 1
                    insert = "INSERT OR IGNORE INTO sentence VALUES (?, ?, ?)"
                    counts[name]["distinct"] += database.execute(insert, (key, name, line)).rowcount
        wanted = {
            name: min(counts[name]["distinct"], n or 2**62) for name, (_, n) in corpora.items()
        }
        total = sum(wanted.values())
        if total < len(shards):
            raise InputError(f"only {total} sentences pass the filters, for {len(shards)} shards")
        chosen = _sample(database, wanted, counts)
        for number, shard in enumerate(shards):
            with writing(shard) as file:
                file.writelines(islice(chosen, (total + number) // len(shards)))
    return counts


def _sample(
    database: sqlite3.Connection, wanted: dict[str, int], counts: dict[str, Counter[str]]
) -> Iterator[str]:
    """Takes each corpus's sentences at even steps, so that all shards hold the same mixture."""
    seen: Counter[str] = Counter()
    for name, line in database.execute("SELECT corpus, line FROM sentence ORDER BY key"):
        seen[name] += 1
        if seen[name] * wanted[name] // counts[name]["distinct"] > counts[name]["sampled"]:
            counts[name]["sampled"] += 1
            yield line + "\n"


def _key(text: str) -> bytes:
    """Equal for sentences that differ only in case, spacing and punctuation."""
    return blake2b("".join(filter(str.isalnum, text.lower())).encode(), digest_size=12).digest()
