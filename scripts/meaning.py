"""Score the realizers' test output against the references with the default similarity model."""

from pathlib import Path

from unparser.files import writing
from unparser.formats import read_sentences
from unparser.similarity_api import load_similarity
from unparser.trees.reader import read_treebank
from unparser.workflow.job import job
from unparser.workflow.meaning import probe, score_outputs
from unparser.workflow.sts_tables import meaning


def main(
    outputs: list[Path],
    reference: Path,
    model: Path,
    encoder: Path,
    page: Path,
    published: dict[str, float],
) -> None:
    gold, scorer = list(read_treebank(reference)), load_similarity(model, encoder)
    texts = {path.parent.name: read_sentences(path, len(gold)) for path in outputs}
    with writing(page) as file:
        file.write(meaning(score_outputs(scorer, texts, gold), probe(scorer, gold), published))


job(main)
