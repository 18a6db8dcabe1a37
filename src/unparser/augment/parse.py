"""Tagging, lemmatizing and parsing tokenized sentences with Stanza."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import numpy as np
import stanza
import torch
from stanza.models.common.chuliu_edmonds import chuliu_edmonds_one_root

from unparser.trees.convert import as_trees
from unparser.trees.tree import Tree

PROCESSORS = ("pos", "lemma", "depparse")
_BULK = 2500
"""Sentences in one document. Stanza is slow on small documents and greedy on large ones."""
_BATCH_WORDS = 1200


class Parser:
    """A Stanza pipeline that never uses the network."""

    def __init__(self, models: Sequence[Path], package: str | None = None) -> None:
        """`models` has a file for each of `PROCESSORS`, or the folder of a published `package`."""
        torch.set_flush_denormal(True)
        with tempfile.TemporaryDirectory() as empty:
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
                pos_batch_maximum_tokens=_BATCH_WORDS,
                depparse_batch_size=_BATCH_WORDS,
                lemma_batch_size=256,
                logging_level="WARN",
                **options,
            )

    def parse(self, sentences: Iterable[list[str]]) -> Iterator[Tree]:
        """A tree for each sentence, in order. A token ends in a space if one follows it."""
        stream = iter(sentences)
        while bulk := list(islice(stream, _BULK)):
            order = sorted(range(len(bulk)), key=lambda index: len(bulk[index]))
            with patch("stanza.models.depparse.model.chuliu_edmonds_one_root", best_heads):
                document = self._pipeline([[token.rstrip() for token in bulk[i]] for i in order])
            trees = dict(zip(order, as_trees(document), strict=True))
            yield from (_spaced(trees[index], tokens) for index, tokens in enumerate(bulk))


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


def best_heads(scores: np.ndarray) -> np.ndarray:
    """Stanza's search for the best tree, skipped where each word's best head already makes one.

    `scores` is [dependents, heads], with the root at 0.
    """
    heads: np.ndarray = np.where(np.eye(len(scores), dtype=bool), -np.inf, scores).argmax(1)
    heads[0] = 0
    above = heads
    for _ in range(len(heads).bit_length()):
        above = above[above]
    if above.any() or np.count_nonzero(heads[1:] == 0) != 1:
        heads = chuliu_edmonds_one_root(scores)
    return heads


def download_package(package: str, folder: Path) -> None:
    """Fetch a published English pipeline."""
    processors = ",".join(["tokenize", *PROCESSORS])
    stanza.download("en", model_dir=str(folder), package=package, processors=processors)


def _spaced(tree: Tree, tokens: list[str]) -> Tree:
    spaces = [token.endswith(" ") for token in tokens[:-1]] + [True]
    nodes = (n._replace(space_after=s, misc="_") for n, s in zip(tree.nodes, spaces, strict=True))
    return Tree(tuple(nodes), ordered=True)
