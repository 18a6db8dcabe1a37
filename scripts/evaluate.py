"""Score one system on one split."""

from pathlib import Path

from unparser.formats import read_sentences
from unparser.trees.reader import read_treebank
from unparser.workflow.evaluation import evaluate
from unparser.workflow.job import job
from unparser.workflow.stored import write_json


def main(tokenized: Path, detokenized: Path, reference: Path, scores: Path, words: bool) -> None:
    gold = list(read_treebank(reference))
    tokens, texts = (read_sentences(path, len(gold)) for path in (tokenized, detokenized))
    write_json(evaluate(tokens, texts, gold, words), scores)


job(main)
