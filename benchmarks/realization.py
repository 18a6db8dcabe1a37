"""The rows of the benchmark that train and run realizers."""

import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import click
import stock_opennmt
import torch
import yaml
from timing import SCALES, Row, process, rate, seconds, timed

import unparser
from unparser.adapt.corpus import Limits, pools, write_corpus
from unparser.adapt.forms import collect_forms
from unparser.adapt.linearize import Linearizer
from unparser.adapt.network import Shape
from unparser.adapt.training import Settings, train_adapt
from unparser.realizer.fit import fit
from unparser.rerank import LanguageModel, Reranker
from unparser.training.dev import DevSet
from unparser.training.runs import best_model
from unparser.training.store import load_model
from unparser.trees.scramble import scramble
from unparser.trees.tree import Tree
from unparser.trees.writer import task_input

_CONFIG = yaml.safe_load((Path(__file__).parents[1] / "config.yaml").read_bytes())
_PAPER = _CONFIG["scales"]["paper"]["systems"]["adapt-closed"]["training"]
_SAMPLE = 40
"""Sentences for the slow peers, at even steps through the treebank's lengths."""
_RERANKER = "openai-community/gpt2"
_PASS = 6
"""ADAPT's training steps in one pass. The second pass is timed."""
_QUICK_STEPS = 350


def spread(trees: list[Tree], count: int) -> list[Tree]:
    ranked = sorted(trees, key=lambda tree: len(tree.nodes))
    return [ranked[(2 * n + 1) * len(ranked) // (2 * count)] for n in range(count)]


def realizing(gold: list[Tree], train: Path, dev: Path, folder: Path) -> Iterator[Row]:
    settings = Settings(
        **_PAPER | {"shape": Shape(**_PAPER["shape"]), "steps": 2 * _PASS, "seed": 1}
    )
    forms, size = collect_forms(gold, 2, 0.01), _PASS * settings.batch_sentences
    write_corpus(spread(gold, size), forms, 1, Limits(1000, 1000), "1", folder / "corpus")
    corpora = [[folder / "corpus"]]
    with stock_opennmt.step_times() as ours:
        trained = train_adapt(corpora, forms, DevSet(gold[:1], [gold[0].text]), settings, folder)
    model = best_model(trained, folder)
    with stock_opennmt.step_times() as theirs:
        vocabulary = load_model(model)[0]["vocabulary"]
        checkpoint = stock_opennmt.train(next(pools(corpora)), vocabulary, settings, folder)
    our_step, their_step = ((times[-1] - times[_PASS - 1]) / _PASS for times in (ours, theirs))
    batch, trainer = settings.batch_sentences, "OpenNMT-py's trainer"
    yield Row("ADAPT training, paper size", batch / our_step, trainer, batch / their_step)
    yield _reaching_adapt(train, dev, folder, _PAPER["steps"] * their_step)

    sample = list(scramble(spread(gold, _SAMPLE)))
    sources = [" ".join(Linearizer(tree, forms).draw(random.Random(0))[0]) for tree in sample]
    taken = stock_opennmt.translation_seconds(checkpoint, sources, [len(t.nodes) for t in sample])
    peer, adapt = ("OpenNMT-py's translator", _SAMPLE / taken), unparser.load(model)
    for count in (_SAMPLE * scale for scale in SCALES):
        found = rate(adapt.realize(list(scramble(spread(gold, count)))))
        yield Row(f"ADAPT decoding, paper size, {count} trees", found, *peer)
    yield from _bundled(gold, folder / "trees.conllu", peer)


def _reaching_adapt(train: Path, dev: Path, folder: Path, adapt_seconds: float) -> Row:
    """A whole short training of our realizer, which must pass ADAPT's published BLEU."""
    bar = _CONFIG["published"]["adapt-closed"]["bleu"]
    bleu, taken = timed(partial(fit, train, dev, folder / "quick", _QUICK_STEPS, 1))
    if bleu < bar:
        raise click.ClickException(f"{_QUICK_STEPS} steps gave dev BLEU {bleu}, below {bar}")
    name = f"Trainings a day, to dev BLEU {bleu:.1f}"
    return Row(name, 86400 / taken, f"OpenNMT-py's trainer, to {bar}", 86400 / adapt_seconds)


def _bundled(gold: list[Tree], path: Path, peer: tuple[str, float]) -> Iterator[Row]:
    inputs = list(map(task_input, scramble(gold)))
    for copies in SCALES:
        count = copies * len(gold)
        path.write_text("".join(inputs) * copies, encoding="utf-8")
        found = rate(unparser.load().realize(unparser.read(path)))
        yield Row(f"realize, library, {count:,} trees", found, *peer)
        taken, peak = process("-m", "unparser", "realize", path)
        yield Row(f"realize, command, {count:,} trees ({peak:.0f} MB)", count / taken, *peer)
    path.write_text(inputs[0], encoding="utf-8")
    commands = ("-m", "unparser", "realize", path), ("-c", "import torch")
    first, bare = (min(process(*command)[0] for _ in range(3)) for command in commands)
    yield Row("realize, command, one tree", 1 / first, "importing torch", 1 / bare)


def reranking(gold: list[Tree]) -> Iterator[Row]:
    samples = [list(scramble(spread(gold, _SAMPLE * scale))) for scale in SCALES]
    language = LanguageModel.load(_RERANKER)
    reranker = Reranker(unparser.load().model, language)
    texts = [found.text for group in reranker.evidence(samples[0]) for found, _ in group]
    ours = [len(s) / seconds(partial(reranker.candidates, s, 1)) for s in samples]
    network, tokenizer = language.network.float(), language.tokenizer

    @torch.no_grad()
    def singly() -> None:
        for text in texts:
            ids = tokenizer(tokenizer.bos_token + text, return_tensors="pt")["input_ids"]
            network(ids.to(network.device), labels=ids)

    peer = "transformers, unbatched", _SAMPLE / seconds(singly)
    for sample, found in zip(samples, ours, strict=True):
        yield Row(f"--rerank, {len(sample)} trees", found, *peer)
