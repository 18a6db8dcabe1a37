"""Write the report."""

from pathlib import Path

from unparser.files import writing
from unparser.formats import read_sentences
from unparser.trees.reader import read_treebank
from unparser.workflow.job import job
from unparser.workflow.report import report
from unparser.workflow.stored import read_json


def main(
    pages: list[Path],
    figures: list[Path],
    provenance: Path,
    outputs: list[Path],
    reference: Path,
    html: Path,
    title: str,
    headings: dict[str, str],
    systems: list[str],
) -> None:
    gold = list(read_treebank(reference)) if outputs else []
    texts = {headings[path.name]: path.read_text(encoding="utf-8") for path in pages}
    images = {headings[path.name]: path for path in figures}
    tokens = {s: read_sentences(p, len(gold)) for s, p in zip(systems, outputs, strict=True)}
    with writing(html) as file:
        file.write(report(title, texts, images, read_json(provenance), tokens, gold))


job(main)
