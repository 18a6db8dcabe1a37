"""Index Wikipedia's first paragraphs for explicit semantic analysis."""

from pathlib import Path

from unparser.files import replacing
from unparser.upc.concepts import Concepts, sample_paragraphs
from unparser.upc.thesaurus import open_thesaurus
from unparser.workflow.job import job


def main(
    sources: list[Path], wordnet: Path, concepts: Path, articles: int, dimensions: int
) -> None:
    with open_thesaurus(wordnet) as thesaurus, replacing(concepts) as scratch:
        Concepts.build(sample_paragraphs(sources, articles), thesaurus, dimensions).save(scratch)


job(main)
