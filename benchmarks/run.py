"""Times each stage beside its peer in one run, and prints a Markdown table."""

import tempfile
from pathlib import Path

import click
import pairs as pair_rows
import realization as tree_rows
from timing import Row

import unparser
from unparser.console import PATH, run
from unparser.workflow.provenance import hardware
from unparser.workflow.tables import section


@click.command(help=__doc__)
@click.argument("treebank", type=PATH, required=False)
@click.option("--parser", type=PATH, help="The workflow's parser folder, to time on the treebank.")
@click.option("--pairs", type=PATH, help="Sentence pairs, to time similarity.")
@click.option("--wordnet", type=PATH, help="WordNet's archive, to time lexical metrics on them.")
def main(
    treebank: Path | None, parser: Path | None, pairs: Path | None, wordnet: Path | None
) -> None:
    rows: list[Row] = []
    if treebank:
        gold = list(unparser.read(treebank))
        with tempfile.TemporaryDirectory() as folder:
            rows += tree_rows.realizing(gold, Path(folder))
        rows += [
            *tree_rows.reranking(gold),
            *tree_rows.reading(treebank, gold),
            *tree_rows.scoring(gold),
        ]
        rows += tree_rows.parsing(gold, parser) if parser else []
    if pairs:
        rows += pair_rows.encoding(pairs)
        rows += pair_rows.metrics(pairs, wordnet) if wordnet else []
    cells = [
        {
            "Work": work,
            "Ours": f"{ours:,.1f}",
            "Peer": name,
            "Theirs": f"{peer:,.1f}",
            "Ratio": f"{ours / peer:,.2f}",
        }
        for work, ours, name, peer in rows
    ]
    print(section("Sentences or pairs a second", cells), hardware(), sep="")


run(main)
