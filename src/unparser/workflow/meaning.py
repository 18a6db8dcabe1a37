"""How well realized sentences keep their meaning, by a similarity model, and what that misses."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from unparser.casing import capitalized
from unparser.similarity_api import Scorer
from unparser.trees.tree import ROOT, Node, Tree
from unparser.workflow.evaluation import RESAMPLES, interval

_STEMS = {"ca": "can", "wo": "will", "sha": "shall"}


def score_outputs(
    scorer: Scorer, outputs: Mapping[str, Sequence[str]], gold: Sequence[Tree]
) -> dict[str, dict[str, float]]:
    """Each system's mean score against the references, with its interval."""
    # Side by side, the many sentences on which systems agree are encoded once.
    pairs = ((t.text, texts[n]) for n, t in enumerate(gold) for texts in outputs.values())
    scores = np.fromiter(scorer.scores(pairs), float).reshape(len(gold), len(outputs))
    samples = np.random.default_rng(0).integers(len(gold), size=(RESAMPLES, len(gold)))
    return {
        name: dict(
            zip(("mean", "low", "high"), (c.mean(), *interval(c[samples].mean(1))), strict=True)
        )
        for name, c in zip(outputs, scores.T, strict=True)
    }


def probe(scorer: Scorer, gold: Sequence[Tree]) -> dict[str, dict[str, float]]:
    """The mean score of references against themselves after each change that spoils them."""
    changes: dict[str, Callable[[Tree], Tree | None]] = {
        "Subject and object swapped": swapped,
        "Negation dropped": affirmed,
    }
    found = {}
    for name, change in changes.items():
        pairs = [(t.text, capitalized(other.text)) for t in gold if (other := change(t))]
        if pairs:
            found[name] = {"count": len(pairs), "mean": float(np.mean([*scorer.scores(pairs)]))}
    return found


def swapped(tree: Tree) -> Tree | None:
    """The sentence with the first subject and object that are both nouns changing places."""
    nouns = [(i, n) for i, n in enumerate(tree.nodes) if n.upos in ("NOUN", "PROPN")]
    subjects = {node.head: index for index, node in nouns if node.deprel == "nsubj"}
    for index, node in nouns:
        if node.deprel == "obj" and node.head in subjects:
            (a, b), (c, d) = sorted(_span(tree, top) for top in (subjects[node.head], index))
            if b <= c:
                nodes = tree.nodes
                first, second = _spaced(nodes[a:b], nodes[d - 1]), _spaced(nodes[c:d], nodes[b - 1])
                return Tree((*nodes[:a], *second, *nodes[b:c], *first, *nodes[d:]))
    return None


def affirmed(tree: Tree) -> Tree | None:
    """The sentence without its first `not` or `never`."""
    nodes = tree.nodes
    for index, node in enumerate(nodes[1:], 1):
        if node.lemma in ("not", "never"):
            before = nodes[index - 1]
            form = _STEMS.get(before.form.lower(), before.form)
            mended = before._replace(form=form, space_after=node.space_after)
            return replace(
                tree, nodes=(*nodes[: index - 1], mended, *nodes[index + 1 :]), multiwords=()
            )
    return None


def _span(tree: Tree, top: int) -> tuple[int, int]:
    def below(index: int) -> bool:
        while index not in (top, ROOT):
            index = tree.nodes[index].head
        return index == top

    inside = list(filter(below, range(len(tree.nodes))))
    return inside[0], inside[-1] + 1


def _spaced(phrase: tuple[Node, ...], like: Node) -> tuple[Node, ...]:
    return (*phrase[:-1], phrase[-1]._replace(space_after=like.space_after))
