"""Realize a split, and write the shared task's two submission files."""

from pathlib import Path

from unparser.trees.reader import read_trees
from unparser.workflow.decoding import load_system, write_submissions
from unparser.workflow.job import job


def main(
    trees: Path,
    model: Path,
    tokenized: Path,
    detokenized: Path,
    words: bool,
    beam: int | None,
    restricted: bool,
    language_model: Path | None = None,
) -> None:
    sentences = load_system(model, beam, restricted, language_model).realize(read_trees(trees))
    write_submissions(sentences, words, tokenized, detokenized)


job(main)
