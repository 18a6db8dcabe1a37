"""Where realizers go wrong: by sentence length, by relation and by genre."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from rapidfuzz.distance import LCSseq

from unparser.formats import spaced
from unparser.scoring import bleu, bleu_counts
from unparser.trees.tree import Tree
from unparser.workflow.tables import section

type Outputs = Mapping[str, Sequence[str]]
"""Each system's tokenized sentences."""

_LENGTHS = (5, 10, 20, 30, 40)
_RELATIONS = 25
_GENRE = re.compile(r"#\s*sent_id\s*=\s*([A-Za-z]+)-")


def genre(tree: Tree) -> str:
    """The word that starts the sentence's id, as in EWT."""
    return next((found[1] for found in map(_GENRE.match, tree.comments) if found), "unknown")


def differences(output: Sequence[str], reference: Sequence[str]) -> tuple[list[int], list[int]]:
    """The places in each that lie outside their longest common subsequence, ignoring case."""
    edits = LCSseq.editops(*([word.lower() for word in side] for side in (output, reference)))
    return (
        [edit.src_pos for edit in edits if edit.tag == "delete"],
        [edit.dest_pos for edit in edits if edit.tag == "insert"],
    )


def error_tables(outputs: Outputs, gold: Sequence[Tree]) -> str:
    """The three tables, as Markdown."""
    by_length = sorted(range(len(gold)), key=lambda index: len(gold[index].nodes))
    return (
        section("BLEU by sentence length", _bleu_by(_length, by_length, outputs, gold))
        + section("BLEU by genre", _bleu_by(genre, range(len(gold)), outputs, gold))
        + section(
            "Words out of place or misspelt, in percent, by relation", _by_relation(outputs, gold)
        )
    )


def _length(tree: Tree) -> str:
    bounds = zip((0, *_LENGTHS), _LENGTHS, strict=False)
    return next(
        (f"{a + 1} to {b}" for a, b in bounds if len(tree.nodes) <= b), f"over {_LENGTHS[-1]}"
    )


def _bleu_by(
    label: Callable[[Tree], str], order: Sequence[int], outputs: Outputs, gold: Sequence[Tree]
) -> list[dict[str, object]]:
    groups = defaultdict(list)
    for index in order:
        groups[label(gold[index])].append(index)
    counts = {
        name: np.array(bleu_counts(found, map(spaced, gold))) for name, found in outputs.items()
    }
    return [
        {"Group": group, "Sentences": len(rows)}
        | {name: f"{bleu(table[rows].sum(0).tolist()):.1f}" for name, table in counts.items()}
        for group, rows in groups.items()
    ]


def _by_relation(outputs: Outputs, gold: Sequence[Tree]) -> list[dict[str, object]]:
    relations = [[tree.nodes[token.start].deprel for token in tree.surface()] for tree in gold]
    totals = Counter(relation for sentence in relations for relation in sentence)
    wrong = {
        name: Counter(
            labels[place]
            for sentence, tree, labels in zip(found, gold, relations, strict=True)
            for place in differences(sentence.split(), tree.tokens)[1]
        )
        for name, found in outputs.items()
    }
    return [
        {"Relation": relation, "Words": total}
        | {name: f"{100 * counts[relation] / total:.1f}" for name, counts in wrong.items()}
        for relation, total in totals.most_common(_RELATIONS)
    ]
