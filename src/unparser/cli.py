"""The `unparser` command."""

import gc
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from unparser import api, formats, scoring
from unparser.collector import collector_paused
from unparser.console import PATH, run
from unparser.files import writing
from unparser.similarity_api import DEFAULT_MODEL, load_similarity
from unparser.sts.pairs import Pair, read_gold, read_pairs
from unparser.trees import scramble as task
from unparser.trees.reader import read_treebank, read_trees
from unparser.trees.writer import task_input

_output = click.option(
    "-o", "--output", default="-", metavar="FILE", help="Write here, not to standard output."
)
_seed = click.option("--seed", type=click.IntRange(0, 2**32), default=1, help="Random seed.")


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="unparser")
def commands() -> None:
    """Turn dependency trees back into text. A file named - is standard input."""


@commands.command()
@click.argument("trees", required=False)
@_output
@click.option("--model", type=PATH, metavar="DIR", help="A model folder.  [default: English]")
@click.option(
    "--format",
    "format_",
    type=click.Choice(formats.FORMATS),
    default="text",
    help="text: cased and detokenized (the default). tokens: what the scorer reads. "
    "sr: a shared-task submission. conllu: the ordered, inflected tree.",
)
@click.option(
    "--n-best",
    type=click.IntRange(1, api.MAX_N_BEST),
    metavar="K",
    help="Up to K sentences a tree, each after its tree's number and its score.",
)
@click.option(
    "--rerank",
    is_flag=False,
    flag_value=api.DEFAULT_RERANKER,
    metavar="[MODEL]",
    help="Rescore with a language model from Hugging Face or a folder.  "
    f"[if none is named: {api.DEFAULT_RERANKER}]",
)
def realize(
    trees: str | None,
    output: str,
    model: Path | None,
    format_: str,
    n_best: int | None,
    rerank: str | None,
) -> None:
    """Write a sentence for each CoNLL-U tree in TREES or on standard input.

    Word order, forms and spacing in the input are ignored.
    """
    if format_ == "sr" and (n_best or 1) > 1:
        raise click.UsageError(
            "a submission holds one sentence a tree: --n-best needs another format"
        )
    if trees is None and rerank and (rerank == "-" or Path(rerank).is_file()):
        trees, rerank = rerank, api.DEFAULT_RERANKER  # As in `realize --rerank trees.conllu`.
    with _loading():
        realizer = api.load(model, rerank or False)
    with writing(output) as file:
        results = realizer.n_best(read_trees(trees or "-"), n_best or 1)
        file.writelines(formats.formatted(results, format_, ranked=n_best is not None))


@commands.command()
@click.argument("treebank")
@click.option("--dev", required=True, metavar="FILE", help="A treebank to choose the model on.")
@click.option("-o", "--output", required=True, type=PATH, metavar="DIR", help="A new folder.")
@click.option("--steps", type=click.IntRange(1), help="Updates.  [default: by the treebank's size]")
@_seed
def train(treebank: str, dev: str, output: Path, steps: int | None, seed: int) -> None:
    """Train a realizer on a UD TREEBANK in any language.

    If it is stopped, the same command resumes from the checkpoint in DIR.training.
    """
    from unparser.realizer.fit import fit

    bleu = fit(treebank, dev, output, steps, seed)
    click.echo(f"Wrote {output}, with dev BLEU {bleu:.2f}", err=True)


@commands.command()
@click.argument("treebank", default="-")
@_output
@_seed
@click.option("--lin/--no-lin", default=True, help="Reveal the order of punctuation and names.")
def scramble(treebank: str, output: str, seed: int, lin: bool) -> None:
    """Turn a UD TREEBANK into shared-task input: shuffled words without forms."""
    with writing(output) as file:
        file.writelines(map(task_input, task.scramble(read_treebank(treebank), seed, lin)))


@commands.command()
@click.argument("sentences", metavar="OUTPUT")
@click.option("--reference", required=True, metavar="FILE", help="The gold treebank.")
@click.option("--words", is_flag=True, help="Compare with syntactic words, not surface tokens.")
@click.option("--json", "as_json", is_flag=True, help="Write JSON.")
@_output
def score(sentences: str, reference: str, words: bool, as_json: bool, output: str) -> None:
    """Give the shared task's BLEU, NIST and DIST, and exact match.

    OUTPUT is tokenized: a submission, or one sentence a line.
    """
    gold = [formats.spaced(tree, words) for tree in read_treebank(reference)]
    scores = scoring.score(formats.read_sentences(sentences, len(gold)), gold)._asdict()
    table = "\n".join(f"{name.upper():6}{value:6.2f}" for name, value in scores.items())
    with writing(output) as file:
        print(json.dumps(scores) if as_json else table, file=file)


@commands.command()
@click.argument("pairs", default="-")
@_output
@click.option(
    "--model",
    default=DEFAULT_MODEL,
    metavar="NAME|DIR",
    show_default=True,
    help="The bundled model, or a model folder.",
)
@click.option("--encoder", metavar="DIR", help="The encoder's folder, instead of Hugging Face.")
@click.option("--columns", nargs=2, metavar="A B", help="The headings of the sentences' columns.")
@click.option("--gold", metavar="FILE", help="Print Pearson and Spearman on standard error.")
@click.option("--features", is_flag=True, help="Write a table of features, with the score last.")
def similarity(
    pairs: str,
    output: str,
    model: str,
    encoder: str | None,
    columns: tuple[str, str] | None,
    gold: str | None,
    features: bool,
) -> None:
    """Score each pair of sentences in PAIRS, which is TSV or CSV, from 0 to 5."""
    from unparser.sts.output import agreement, lines

    found: Iterable[Pair] = read_pairs(pairs, columns)
    if gold:
        found = list(found)
        expected = read_gold(gold, len(found))
    scores: list[float] = []
    with _loading():
        scorer = load_similarity(model, encoder)
    with writing(output) as file:
        file.writelines(lines(scorer.features(found), features, scores if gold else None))
    if gold:
        click.echo(agreement(scores, expected), err=True)


@commands.command()
@click.argument("sheets", nargs=-1, required=True)
@click.option("--key", required=True, metavar="FILE", help="The key that came with the sheets.")
@_output
def ratings(sheets: tuple[str, ...], key: str, output: str) -> None:
    """Compute ADAPT's Tables 2 and 3 from filled rating SHEETS, one file for each rater."""
    from unparser.ratings import summary

    with writing(output) as file:
        file.writelines("\t".join(row) + "\n" for row in summary(key, sheets))


@commands.command(
    context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False}
)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[SCALE] [ARGUMENTS]...")
def replicate(arguments: tuple[str, ...]) -> None:
    """Run the workflow in the current folder.

    SCALE is demo (the default), laptop or paper. Snakemake gets the other ARGUMENTS, such as the
    target adapt, upc, ablations or verify, or --profile slurm.
    """
    from unparser.workflow.launch import launch

    launch(list(arguments))


@contextmanager
def _loading() -> Iterator[None]:
    """Loading torch makes many objects that live on; the collector need not look at them."""
    with collector_paused():
        yield
        if "triton" not in sys.modules:  # At exit, it reports its frozen objects as leaks.
            gc.freeze()


def main() -> None:
    """The entry point."""
    run(commands)
