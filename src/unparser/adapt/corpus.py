"""Linearized training data on disk, and the stream that mixes it.

A corpus folder holds one shard of trees: a gzipped file for each linearization, with a source,
a tab and a target on each line, and `counts.json`.
"""

import gzip
import json
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from unparser.adapt.forms import Forms
from unparser.adapt.linearize import FEATURES, SEPARATOR, Linearizer, target
from unparser.errors import InputError
from unparser.trees.scramble import with_lin
from unparser.trees.tree import Tree

POOL = 16_384


@dataclass(frozen=True)
class Limits:
    """The longest source and target, in tokens, that training uses."""

    source: int
    target: int


def write_corpus(
    trees: Iterable[Tree],
    forms: Forms,
    linearizations: int,
    limits: Limits,
    seed: str,
    folder: Path,
    brackets: bool = True,
) -> None:
    """Linearize ordered trees into a new folder, counting the symbols and what is dropped."""
    shuffler = random.Random(seed)
    sentences = Counter(read=0, source_too_long=0, target_too_long=0, kept=0)
    sources: Counter[str] = Counter()
    targets: Counter[str] = Counter()
    kept = []
    for tree in trees:
        linearizer, sentence = Linearizer(with_lin(tree), forms, brackets=brackets), target(tree)
        tokens, _ = linearizer.draw(shuffler)
        sentences["read"] += 1
        if len(tokens) > limits.source:
            sentences["source_too_long"] += 1
        elif len(tree.nodes) > limits.target:
            sentences["target_too_long"] += 1
        else:
            sentences["kept"] += 1
            sources.update(tokens)
            targets.update(sentence.split(" "))
            kept.append((linearizer, sentence))

    folder.mkdir()
    for number in range(linearizations):
        shuffler.shuffle(kept)
        lines = (f"{' '.join(tree.draw(shuffler)[0])}\t{sentence}\n" for tree, sentence in kept)
        packed = gzip.compress("".join(lines).encode(), compresslevel=1, mtime=0)
        (folder / f"{number}.tsv.gz").write_bytes(packed)

    symbols: dict[str, Counter[str]] = {name: Counter() for name in ("source", *FEATURES)}
    for token, count in sources.items():
        for column, value in zip(symbols.values(), token.split(SEPARATOR), strict=True):
            column[value] += count
    counts = {
        "sentences": sentences,
        "linearizations": linearizations,
        "symbols": symbols | {"target": targets},
    }
    (folder / "counts.json").write_text(json.dumps(counts), encoding="utf-8")


def read_counts(folder: Path) -> dict[str, Any]:
    """What `write_corpus` counted."""
    counts: dict[str, Any] = json.loads((folder / "counts.json").read_bytes())
    return counts


def pools(corpora: Sequence[Sequence[Path]]) -> Iterator[list[str]]:
    """Endless pools of lines, to which each corpus (its shards) gives in proportion to its size."""
    sizes, streams = [], []
    for shards in corpora:
        shapes = [(c["sentences"]["kept"], c["linearizations"]) for c in map(read_counts, shards)]
        sizes.append(sum(kept * linearizations for kept, linearizations in shapes))
        streams.append(_lines(shards, shapes[0][1]))
    if not sum(sizes):
        raise InputError(f"{corpora[0][0]}: no sentence is within the length limits")
    shares = [round(min(POOL, sum(sizes)) * size / sum(sizes)) for size in sizes]
    while True:
        yield [line for lines, n in zip(streams, shares, strict=True) for line in islice(lines, n)]


def _lines(shards: Sequence[Path], linearizations: int) -> Iterator[str]:
    for number in cycle(range(linearizations)):
        for shard in shards:
            with gzip.open(shard / f"{number}.tsv.gz", "rt", encoding="utf-8") as file:
                yield from file
