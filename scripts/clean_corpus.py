"""Clean, split, tokenize and filter one corpus."""

from collections import Counter
from itertools import chain
from pathlib import Path
from typing import Any

from unparser.augment.clean import paragraphs
from unparser.augment.select import Filter, usable_sentences
from unparser.files import writing
from unparser.trees.reader import read_treebank
from unparser.workflow.job import job
from unparser.workflow.stored import write_json


def main(
    sources: list[Path],
    treebank: Path,
    sentences: Path,
    counts: Path,
    formats: list[str],
    **limits: Any,
) -> None:
    text = chain.from_iterable(map(paragraphs, sources, formats, strict=True))
    left: Counter[str] = Counter()
    with writing(sentences) as file:
        file.writelines(usable_sentences(text, read_treebank(treebank), Filter(**limits), left))
    write_json(left, counts)


job(main)
