"""How much a realizer loses by the order of its words, and how much by their forms."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from rapidfuzz import fuzz

from unparser.formats import spaced
from unparser.scoring import bleu, bleu_counts
from unparser.trees.tree import Tree
from unparser.workflow.errors_by import Outputs
from unparser.workflow.evaluation import resampled_bleu
from unparser.workflow.tables import gain, section

_METHOD = (
    "BLEU of the lemmas measures the order alone: both sides' words are replaced by the "
    "reference's lemmas, and a word that the reference lacks counts as the missing word that it "
    "most resembles. Wrong forms are the reference's words that the output lacks.\n\n"
)


def as_lemmas(sentence: str, tree: Tree) -> str:
    """A tokenized realization of `tree`, with each word's lemma in its place."""
    lemmas = {
        word: tree.nodes[token.start].lemma.lower()
        for token in tree.surface()
        for word in token.form.lower().split()
    }
    missing = _missing(sentence, tree)

    def lemma(word: str) -> str:
        if word not in lemmas and missing:
            word = max(missing, key=lambda m: max(fuzz.ratio(word, m), fuzz.ratio(word, lemmas[m])))
        return lemmas.get(word, word)

    return " ".join(map(lemma, sentence.lower().split()))


def order_and_forms(outputs: Outputs, gold: Sequence[Tree], pairs: Sequence[Sequence[str]]) -> str:
    """Each system's tokenized sentences under both measures, and paired tests, as Markdown."""
    references = list(map(spaced, gold))
    lemmas = list(map(as_lemmas, references, gold, strict=True))
    compared = {
        name: {
            "BLEU": (found, references),
            "BLEU of the lemmas": (list(map(as_lemmas, found, gold, strict=True)), lemmas),
        }
        for name, found in outputs.items()
    }
    values = {
        name: {measure: _bleu(*sides) for measure, sides in measures.items()}
        for name, measures in compared.items()
    }
    rows = [
        {"System": name}
        | {measure: f"{value:.2f}" for measure, value in values[name].items()}
        | {
            "Wrong forms": sum(
                missing.total() for missing in map(_missing, found, gold, strict=True)
            )
        }
        for name, found in outputs.items()
    ]
    resampled = {
        name: {measure: resampled_bleu(*sides) for measure, sides in compared[name].items()}
        for name in set().union(*pairs)
    }
    gains = [
        {"System": a, "Against": b}
        | {
            measure: gain(
                values[a][measure] - values[b][measure],
                np.subtract(resampled[a][measure], resampled[b][measure]),
            )
            for measure in values[a]
        }
        for a, b in pairs
    ]
    return (
        section("Word order and word forms", rows)
        + _METHOD
        + section("Paired bootstrap against the author's outputs", gains)
    )


def _bleu(outputs: Sequence[str], references: Sequence[str]) -> float:
    return bleu(np.sum(bleu_counts(outputs, references), 0).tolist())


def _missing(sentence: str, tree: Tree) -> Counter[str]:
    return Counter(spaced(tree).lower().split()) - Counter(sentence.lower().split())
