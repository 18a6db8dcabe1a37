"""Telling the errors of order from those of form."""

import re

import pytest
from conftest import DEMO
from hypothesis import given
from hypothesis import strategies as st
from strategies import sentences

import unparser
from unparser.formats import read_sentences, spaced
from unparser.workflow.error_kinds import as_lemmas, order_and_forms

GOLD = list(unparser.read(DEMO / "test.conllu"))


def row(page, *start):
    """The other cells of the first table row that starts with these."""
    rows = (re.split(r" *\| *", line)[1:-1] for line in page.splitlines())
    return next(cells[len(start) :] for cells in rows if tuple(cells[: len(start)]) == start)


def test_wrong_forms_count_as_their_lemmas():
    words = [("Was", "be"), ("n't", "not"), ("an", "a"), ("owl", "owl"), ("singing", "sing")]
    lines = (
        f"{n}\t{form}\t{lemma}\tX\t_\t_\t{n - 1}\tdep\t_\t_\n"
        for n, (form, lemma) in enumerate(words, 1)
    )
    [tree] = unparser.parse("".join(lines))
    assert as_lemmas("A owl were not sing", tree) == "a owl be not sing"


@given(sentences(), st.data())
def test_one_misspelling_changes_no_lemma(tree, data):
    words = spaced(tree).split()
    words[data.draw(st.integers(0, len(words) - 1))] = "unheard-of"
    assert as_lemmas(" ".join(words), tree) == as_lemmas(spaced(tree), tree)


def test_order_and_forms_are_scored_apart():
    right = list(map(spaced, GOLD))
    outputs = {
        "misspelt": ["x" + sentence for sentence in right],
        "reversed": [" ".join(reversed(sentence.split())) for sentence in right],
        "right": right,
    }
    page = order_and_forms(outputs, GOLD, [["misspelt", "right"]])
    bleu, lemmas, wrong = map(float, row(page, "misspelt"))
    assert (bleu < 90, lemmas, wrong) == (True, 100, len(GOLD))
    bleu, lemmas, wrong = map(float, row(page, "reversed"))
    assert (bleu < 20, lemmas < 20, wrong) == (True, True, 0)
    words, lemmas = row(page, "misspelt", "right")
    assert re.fullmatch(r"-\S+ \[-\S+, -\S+\]", words)
    assert lemmas == "+0.00 [+0.00, +0.00]"


def test_the_authors_closed_output(data):
    gold = list(unparser.read(data / "ud-ewt-r2.3/en_ewt-ud-test.conllu"))
    output = read_sentences(data / "sr20/adapt-outputs/closed-test-tokenized.txt", len(gold))
    bleu, lemmas, _ = map(float, row(order_and_forms({"closed": output}, gold, []), "closed"))
    assert bleu == pytest.approx(80.40)
    assert lemmas > bleu
