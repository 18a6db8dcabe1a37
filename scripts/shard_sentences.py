"""Remove duplicates and held-out sentences, sample each corpus, and split the rest into shards."""

from pathlib import Path

from unparser.augment.select import write_shards
from unparser.trees.reader import read_treebank
from unparser.workflow.job import job
from unparser.workflow.stored import read_json, write_json


def main(
    sentences: list[Path],
    cleaned: list[Path],
    held_out: list[Path],
    shards: list[Path],
    counts: Path,
    wanted: dict[str, int | None],
) -> None:
    corpora = {name: (path, wanted[name]) for name, path in zip(wanted, sentences, strict=True)}
    left = write_shards(corpora, (t for path in held_out for t in read_treebank(path)), shards)
    earlier = zip(wanted, map(read_json, cleaned), strict=True)
    write_json({name: steps | left[name] for name, steps in earlier}, counts)


job(main)
