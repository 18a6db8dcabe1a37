"""Export blinded, shuffled sheets for a human evaluation."""

from pathlib import Path

from unparser.files import replacing
from unparser.formats import read_sentences
from unparser.ratings import write_sheets
from unparser.trees.reader import read_treebank
from unparser.workflow.job import job


def main(outputs: list[Path], reference: Path, sheets: Path, count: int, seed: int) -> None:
    references = [tree.text for tree in read_treebank(reference)]
    texts = {path.parent.name: read_sentences(path, len(references)) for path in outputs}
    with replacing(sheets) as scratch:
        write_sheets(texts, references, count, seed, scratch)


job(main)
