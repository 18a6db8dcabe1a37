"""Write random linearizations of a treebank or of one parsed shard."""

from pathlib import Path

from unparser.adapt.corpus import Limits, read_counts, write_corpus
from unparser.files import replacing
from unparser.trees.reader import read_treebank
from unparser.workflow.job import job
from unparser.workflow.stored import read_json


def main(
    trees: Path,
    forms: Path,
    corpus: Path,
    count: int,
    limits: dict[str, int],
    seed: str,
    brackets: bool,
) -> None:
    with replacing(corpus) as scratch:
        write_corpus(
            read_treebank(trees), read_json(forms), count, Limits(**limits), seed, scratch, brackets
        )
    print(read_counts(corpus)["sentences"])


job(main)
