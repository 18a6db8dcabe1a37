"""Tagging, lemmatizing and parsing tokenized sentences with Stanza."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import batched
from pathlib import Path
from statistics import fmean
from typing import Any

import stanza
import torch

from unparser.augment.shortcuts import (
    remember_numbers,
    shortcuts,
    spell_only_new_lemmas,
    use_bfloat16,
)
from unparser.augment.stanza_files import readable_models
from unparser.collector import collector_paused
from unparser.trees.convert import as_trees
from unparser.trees.tree import Tree

PROCESSORS = ("pos", "lemma", "depparse")
_BULK = 2500
"""Sentences in one document. Stanza is slow on small documents and greedy on large ones."""
_BATCH_WORDS = 1200
_COLUMNS = ("id", "text", "lemma", "upos", "xpos", "feats", "head", "deprel")


class Parser:
    """A Stanza pipeline that never uses the network."""

    def __init__(
        self, models: Sequence[Path], package: str | None = None, steady: bool = False
    ) -> None:
        """`models` has a file for each of `PROCESSORS`, or the folder of a published `package`.

        A `steady` parser keeps to float32, where a near tie hardly depends on the batch.
        """
        torch.set_flush_denormal(True)
        with tempfile.TemporaryDirectory() as empty, readable_models():
            Path(empty, "resources.json").write_text("{}", encoding="utf-8")
            options: dict[str, object] = {"dir": str(models[0]), "package": package}
            if package is None:
                options = {"dir": empty, "allow_unknown_language": True}
                options |= {
                    f"{p}_model_path": str(m) for p, m in zip(PROCESSORS, models, strict=True)
                }
            self._pipeline = stanza.Pipeline(
                "en",
                processors=",".join(["tokenize", *PROCESSORS]),
                tokenize_pretokenized=True,
                download_method=None,
                pos_batch_size=_BATCH_WORDS,
                pos_batch_maximum_tokens=_BATCH_WORDS,
                depparse_batch_size=_BATCH_WORDS,
                lemma_batch_size=256,
                logging_level="WARN",
                **options,
            )
        spell_only_new_lemmas(self._pipeline.processors["lemma"].trainer.model)
        for name in ("pos", "depparse"):
            remember_numbers(processor := self._pipeline.processors[name])
            if not steady:
                use_bfloat16(processor.trainer.model)

    def parse(self, sentences: Iterable[list[str]]) -> Iterator[Tree]:
        """A tree for each sentence, in order. A token ends in a space if one follows it."""
        for bulk in batched(sentences, _BULK, strict=False):
            order = sorted(range(len(bulk)), key=lambda index: len(bulk[index]))
            with collector_paused():
                trees = dict(zip(order, self._parse([bulk[i] for i in order]), strict=True))
            yield from map(trees.__getitem__, range(len(bulk)))

    def _parse(self, sentences: list[list[str]]) -> Iterator[Tree]:
        words = [[{"id": n, "text": t.rstrip()} for n, t in enumerate(s, 1)] for s in sentences]
        with shortcuts():
            document = self._pipeline(stanza.Document(words))
        for sentence, tokens in zip(document.sentences, sentences, strict=True):
            yield from as_trees(list(_words(sentence.words, tokens)))


def accuracy(parsed: Iterable[Tree], treebank: Sequence[Tree]) -> dict[str, float]:
    """Percentages over all words, of trees that were parsed from the treebank's own tokens."""
    both = zip(parsed, treebank, strict=True)
    pairs = [pair for ours, gold in both for pair in zip(ours.nodes, gold.nodes, strict=True)]
    fields = {name: [name] for name in ("upos", "xpos", "feats", "lemma")}
    fields |= {"uas": ["head"], "las": ["head", "deprel"]}
    return {
        metric: 100 * fmean(all(getattr(a, n) == getattr(b, n) for n in names) for a, b in pairs)
        for metric, names in fields.items()
    }


def download_package(package: str, folder: Path) -> None:
    """Fetch a published English pipeline."""
    processors = ",".join(["tokenize", *PROCESSORS])
    stanza.download("en", model_dir=str(folder), package=package, processors=processors)


def _words(words: Sequence[Any], tokens: list[str]) -> Iterator[dict[str, object]]:
    for word, token in zip(words, tokens, strict=True):
        spacing = None if token.endswith(" ") or word is words[-1] else "SpaceAfter=No"
        yield {name: getattr(word, name) for name in _COLUMNS} | {"misc": spacing}
