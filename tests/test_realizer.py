"""The bundled model's guarantees, and the parts that they rest on."""

from dataclasses import replace

import numpy as np
import pytest
from conftest import DEMO, conllu
from hypothesis import given
from hypothesis import strategies as st
from strategies import sentences, shape

import unparser
from unparser.realizer.edits import boundary_marks, find_edit, fold, unmarked
from unparser.realizer.forest import plant
from unparser.realizer.lexicon import Entry, Lexicon
from unparser.realizer.lifting import gold_lifts, hosts
from unparser.realizer.spelling import FUSED, SPACE, Fusions
from unparser.realizer.symbols import Symbols
from unparser.trees.scramble import with_lin
from unparser.trees.tree import ROOT, Node, Tree

TRAIN = list(unparser.read(DEMO / "train.conllu"))


@given(sentences(), st.booleans())
def test_every_node_appears_once_and_nothing_is_invented(english, tree, lin):
    tree = with_lin(tree) if lin else tree
    edits = english.model.tables.lexicon.edits
    [candidates] = english.n_best(tree, 4)
    for found in candidates:
        assert sorted(found.order) == list(range(len(tree.nodes)))
        assert shape(found.tree) == shape(tree)
        for node in found.words:
            assert any(edit.apply(fold(node.lemma)) == node.form.lower() for edit in edits)


@given(sentences())
def test_lin_is_obeyed(english, tree):
    [candidates] = english.n_best(with_lin(tree), 8)
    for found in candidates:
        for head, dependents in enumerate(found.tree.children()[:-1]):
            ranks = {i: found.words[i].lin for i in dependents if found.words[i].lin} | {head: 0}
            assert [ranks[index] for index in sorted(ranks)] == sorted(ranks.values())


@given(sentences(), st.booleans(), st.data())
def test_the_text_depends_on_the_tree_alone(english, tree, lin, data):
    tree = with_lin(tree) if lin else tree
    other = tree.reordered(data.draw(st.permutations(range(len(tree.nodes)))))
    other = replace(
        other, nodes=tuple(n._replace(form="x", space_after=False) for n in other.nodes)
    )
    company = data.draw(st.lists(sentences(30), max_size=3))
    *_, again = english.realize([*company, other])
    assert again.text == next(english.realize(tree)).text


@given(sentences())
def test_n_best_lists_differ_descend_and_start_with_the_best(english, tree):
    [found] = english.n_best(tree, 6)
    assert found[0].text == next(english.realize(tree)).text
    assert len({sentence.text for sentence in found}) == len(found) <= 6
    scores = [sentence.score for sentence in found]
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize("heads", [range(-1, 399), [-1] + [0] * 200], ids=["deep", "wide"])
def test_extreme_shapes(english, heads):
    nodes = (Node(f"w{i}", "NOUN", "NN", "_", head, "nmod") for i, head in enumerate(heads))
    [found] = english.realize(Tree(tuple(nodes)))
    assert sorted(found.order) == list(range(len(heads)))


def test_inflection_case_and_spacing_in_context(english):
    [tree] = unparser.parse(
        conllu(
            "1 _ blorf VERB VBD Mood=Ind|Tense=Past|VerbForm=Fin 0 root",
            "2 _ . PUNCT . _ 1 punct",
            "3 _ child NOUN NNS Number=Plur 1 nsubj",
            "4 _ the DET DT Definite=Def|PronType=Art 3 det",
            "5 _ apple NOUN NN Number=Sing 1 obj",
            "6 _ a DET DT Definite=Ind|PronType=Art 5 det",
        )
    )
    assert next(english.realize(tree)).text == "The children blorfed an apple."


def test_a_non_projective_sentence(english):
    [tree] = unparser.parse(
        conllu(
            "1 What what PRON WP PronType=Int 4 obl",
            "2 are be AUX VBP Mood=Ind|Tense=Pres|VerbForm=Fin 4 aux",
            "3 you you PRON PRP Case=Nom|Person=2|PronType=Prs 4 nsubj",
            "4 looking look VERB VBG Tense=Pres|VerbForm=Part 0 root",
            "5 for for ADP IN _ 1 case",
            "6 ? ? PUNCT . _ 4 punct",
        )
    )
    assert gold_lifts(tree) == [0, 0, 0, 0, 1, 0]
    assert next(english.realize(tree)).text == "What are you looking for?"


@given(sentences())
def test_lifting_makes_every_subtree_contiguous(tree):
    forest = plant([tree], Symbols([]))
    placed = hosts(forest, np.array(gold_lifts(tree))[forest.origins])
    spans = [{origin} for origin in forest.origins]
    for row in reversed(range(1, len(spans))):
        spans[placed[row]] |= spans[row]
    assert all(max(span) - min(span) + 1 == len(span) for span in spans)


@given(*[st.text("abcé가깝", min_size=1, max_size=8)] * 2)
def test_an_edit_gives_back_its_form(lemma, form):
    assert find_edit(fold(lemma), fold(form)).apply(fold(lemma)) == form


def test_morpheme_marks_are_learned():
    nodes = [Node("도+가", "X", "_", "_", ROOT, "_", form="도가")] * 20
    nodes += [Node("e-mail", "X", "_", "_", ROOT, "_", form="e-mail")] * 20
    assert boundary_marks(nodes) == "+"
    assert [unmarked(lemma, "+") for lemma in ("도+가", "+", "C+")] == ["도가", "+", "C+"]


def test_the_lexicon_generalizes_by_ending_and_leaves_a_word_out():
    words = {"try": "tried", "go": "went", "walk": "walked"}
    lexicon = Lexicon.build({Entry(a, "VERB", "VBD", "_", b): 1 for a, b in words.items()}, "")

    def proposed(lemma, form=None):
        node = Node(lemma, "VERB", "VBD", "_", ROOT, "root", form=form)
        own = np.array([lexicon.edit_number(node)]) if form else None
        return {lexicon.edits[n].apply(lemma) for n in lexicon.hints([node], own=own).candidates[0]}

    assert proposed("spy") == {"spy", "spied", "spyed"}
    assert proposed("tango") == {"tango", "tangoed"}
    assert proposed("go") - proposed("go", "went") == {"went"}


def test_only_attested_fusions_are_written():
    rows = ["1-2 du _ _ _ _ _ _", "1 de de ADP _ _ 0 root", "2 le le DET _ _ 1 det"]
    rows += ["3-4 don't _ _ _ _ _ _", "3 do do X _ _ 1 dep", "4 n't not X _ _ 1 dep"]
    fusions = Fusions.learn(unparser.parse(conllu(*rows)))
    tokens = fusions.tokens(["De", "le", "de", "la", "is", "n't"], [FUSED, SPACE] * 3)
    assert [token[:3] for token in tokens] == [(0, 2, "Du"), (4, 6, "isn't")]
