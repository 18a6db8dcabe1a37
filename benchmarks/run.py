"""Times each stage beside its peer in one run, and prints a Markdown table.

DATA is the workflow's folder of downloads, or a mirror.
"""

import tempfile
from pathlib import Path

import click
import pairs
import realization
import treebanks

import unparser
from unparser.console import PATH, run
from unparser.workflow.provenance import hardware
from unparser.workflow.tables import section

_GROUPS = ("realizing", "reranking", "reading", "scoring", "parsing", "similarity", "metrics")
_TREEBANK = "ud-ewt-r2.3/en_ewt-ud-{}.conllu"
_PAIRS = "sts/2013/STS.input.headlines.txt"


@click.command(help=__doc__)
@click.argument("data", type=PATH)
@click.option("--parser", type=PATH, help="The workflow's parser folder, to time parsing.")
@click.option("--wordnet", type=PATH, help="WordNet's archive, to time the lexical metrics.")
@click.option("--only", type=click.Choice(_GROUPS), multiple=True, help="Time just these rows.")
def main(data: Path, parser: Path | None, wordnet: Path | None, only: tuple[str, ...]) -> None:
    train, dev, test = (data / _TREEBANK.format(split) for split in ("train", "dev", "test"))
    gold = list(unparser.read(test))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        groups = {
            "realizing": realization.realizing(gold, train, dev, folder),
            "reranking": realization.reranking(gold),
            "reading": treebanks.reading(test, gold, folder),
            "scoring": treebanks.scoring(test, gold, folder),
            "parsing": treebanks.parsing(gold, parser) if parser else iter(()),
            "similarity": pairs.encoding(data / _PAIRS, folder),
            "metrics": pairs.metrics(data / _PAIRS, wordnet) if wordnet else iter(()),
        }
        rows = []
        for row in (row for group in only or _GROUPS for row in groups[group]):
            click.echo(f"{row.work}: {row.ours:,.1f} against {row.peer:,.1f}", err=True)
            rows.append(row)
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
