"""Parse one shard of sentences."""

from pathlib import Path

from unparser.augment.parse import Parser
from unparser.files import read_lines, writing
from unparser.trees.writer import conllu
from unparser.workflow.job import job


def main(models: list[Path], sentences: Path, trees: Path, package: str | None) -> None:
    parser = Parser(models, package)
    parsed = parser.parse(line.split("\t") for line in read_lines(sentences))
    with writing(trees) as file:
        file.writelines(conllu(tree, number) for number, tree in enumerate(parsed, 1))


job(main)
