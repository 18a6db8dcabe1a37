"""Break down the errors of the realizers, and of the author's published outputs, on test."""

from pathlib import Path

from unparser.files import writing
from unparser.formats import read_sentences
from unparser.trees.reader import read_treebank
from unparser.workflow.error_kinds import order_and_forms
from unparser.workflow.errors_by import error_tables
from unparser.workflow.job import job


def main(
    outputs: list[Path], reference: Path, page: Path, systems: list[str], pairs: list[list[str]]
) -> None:
    gold = list(read_treebank(reference))
    tokens = {s: read_sentences(p, len(gold)) for s, p in zip(systems, outputs, strict=True)}
    with writing(page) as file:
        file.write(order_and_forms(tokens, gold, pairs) + error_tables(tokens, gold))


job(main)
