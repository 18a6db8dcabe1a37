import os
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import DEMO, conllu
from hypothesis import example, given
from hypothesis import strategies as st
from nltk.translate.nist_score import sentence_nist
from sacrebleu import sentence_bleu, sentence_ter
from strategies import sentences

import unparser
from unparser.upc import lexical, structural
from unparser.upc.concepts import Concepts, sample_paragraphs
from unparser.upc.features import lexical_metrics
from unparser.upc.matching import read_paraphrases
from unparser.upc.regression import normalized, tune
from unparser.upc.systems import dataset_predictors, inputs
from unparser.upc.takelab import takelab
from unparser.upc.terp import terp
from unparser.upc.thesaurus import open_thesaurus, path_similarity

STS = DEMO / "sts"
TABLE = read_paraphrases(STS / "paraphrases.txt", [["rejected", "turned", "down"]])
WORDS = ["a", "big", "large", "boat", "boats", "rejected", "turned", "down", "."]
words = st.lists(st.sampled_from(WORDS), max_size=9)


@pytest.fixture(scope="module")
def thesaurus():
    with open_thesaurus(STS / "synonyms.txt") as opened:
        yield opened


@pytest.fixture(scope="module")
def concepts(thesaurus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("esa") / "concepts"
    Concepts.build(sample_paragraphs([STS / "leads.tsv"], 100), thesaurus, 4).save(folder)
    return Concepts.load(folder)


@pytest.fixture(scope="module")
def wordnet():
    found = sorted(Path(os.environ.get("UNPARSER_DATA", "none"), "wordnet").glob("*.tar*"))
    if not found:
        pytest.skip("needs WordNet's archive in wordnet/ of the mirror that UNPARSER_DATA names")
    with open_thesaurus(found[0]) as opened:
        yield opened


def flat(text):
    return unparser.Tree(
        tuple(unparser.Node(w, "X", "NN", "_", -1, "_", form=w) for w in text.split())
    )


def asiya(data, thesaurus, paraphrases=None):
    theirs = pd.read_csv(data / "sts/reference-values/asiya.tsv", sep="\t")
    sides = [list(theirs[name].str.split()) for name in ("hypothesis", "reference")]
    table = read_paraphrases(paraphrases, sides[0] + sides[1]) if paraphrases else {}
    return lexical_metrics(*sides, thesaurus, table)[0], theirs


def test_metrics_without_resources_equal_asiyas(data, thesaurus):
    ours, theirs = asiya(data, thesaurus)
    names = ["BLEU", "NIST", "-TER", "ROUGE-W", "METEOR-ex", "METEOR-st"]
    np.testing.assert_allclose(ours[names], theirs[names], atol=1e-5)


def test_meteor_with_its_resources_equals_asiyas(data, wordnet):
    if not (paraphrases := data / "meteor/paraphrase-en.gz").exists():
        pytest.skip("needs meteor/paraphrase-en.gz in the mirror that UNPARSER_DATA names")
    ours, theirs = asiya(data, wordnet, paraphrases)
    names = ["METEOR-sy", "METEOR-pa"]
    np.testing.assert_allclose(ours[names], theirs[names], atol=1e-5)


def test_path_similarity_is_nltks(wordnet):
    for pair in [("dog", "horse"), ("eat", "devour"), ("sing", "swim")]:
        senses = [wordnet._reader.synsets(word) for word in pair]
        alike = [(a, b) for a in senses[0] for b in senses[1] if a.pos() == b.pos()]
        assert path_similarity(wordnet, *pair) == max(a.path_similarity(b) for a, b in alike)


@pytest.mark.parametrize("word", ["geese", "ran", "better", "quickly", "saw", "zzzz"])
def test_senses_are_nltks(wordnet, word):
    read = wordnet._reader.synset_from_pos_and_offset
    assert {read(*sense) for sense in wordnet.senses(word)} == set(wordnet._reader.synsets(word))


@given(*[st.lists(st.sampled_from("abc"), min_size=5, max_size=12)] * 2)
@example(list("abcabdef"), list("abcdefabg"))
def test_nist_is_nltks_for_one_sentence(ours, theirs):
    assert lexical.nists([ours], [theirs]) == pytest.approx([sentence_nist([theirs], ours)])


@given(*[st.lists(st.sampled_from("abA") | st.text("aA1.,-& ", max_size=4), max_size=30)] * 2)
def test_bleu_and_ter_are_sacrebleus(ours, theirs):
    texts = " ".join(ours), [" ".join(theirs)]
    assert 100 * lexical.bleu(ours, theirs) == pytest.approx(sentence_bleu(*texts).score)
    assert 100 * lexical.ter(ours, theirs) == pytest.approx(sentence_ter(*texts).score)


@pytest.mark.parametrize(
    ("hypothesis", "reference", "cost"),
    [
        ("big boats sail", "large boat sail", 0),
        ("x y z q", "x y z", 0.2589),
        ("x y", "x y z", 1.4269),
        ("x q z", "x y z", 1.5565),
        ("z w x y", "x y z w", 0.5621),
        ("x rejected y", "x turned down y", -0.2307 + 2.9834 * (0.07681 - 0.02352 + 0.1771)),
    ],
)
def test_terp_charges_each_kind_of_edit(thesaurus, hypothesis, reference, cost):
    rate = terp(hypothesis.split(), reference.split(), thesaurus, TABLE)
    assert rate * len(reference.split()) == pytest.approx(cost, abs=1e-4)


@given(words, words)
def test_lexical_metrics_are_bounded_and_best_for_equal_sentences(thesaurus, first, second):
    ahead, back = lexical_metrics([first, second], [second, second], thesaurus, TABLE)
    assert np.isfinite(ahead).all(axis=None)
    assert (ahead.iloc[0] <= ahead.iloc[1] + 1e-9).all()
    assert back.drop(columns=["NIST", "-TER"]).abs().max(axis=None) <= 1 + 1e-9


@given(sentences(), sentences())
def test_structural_metrics_are_symmetric_shares(first, second):
    ours, theirs = structural.bags(first), structural.bags(second)
    found = structural.overlaps(ours, theirs)
    assert found == structural.overlaps(theirs, ours)
    assert len(found) == 9
    assert all(0 <= value <= 1 for value in found.values())
    assert all(v == bool(ours[name]) for name, v in structural.overlaps(ours, ours).items())


def test_roles_notice_a_swap_that_categories_do_not():
    template = conllu(
        "1 {} x NOUN NN _ 2 nsubj", "2 see see VERB VB _ 0 root", "3 {} x NOUN NN _ 2 obj"
    )
    trees = unparser.parse(template.format("dogs", "cats") + template.format("cats", "dogs"))
    found = structural.overlaps(*map(structural.bags, trees))
    assert [found[name] for name in ("DP-HWCM_c-4", "SR-Or", "SR-Or(*)")] == [1, 1, 0]
    assert found["DP-Or(*)"] == pytest.approx(1 / 3)


def test_esa_relates_words_of_one_article(concepts, thesaurus):
    found = concepts.similarities(["boat"] * 4, ["A boat", "harbour", "school", ""], thesaurus)
    assert found[0] == pytest.approx(1)
    assert found[0] > found[1] > found[2] == found[3] == 0


def test_takelabs_features(concepts, thesaurus):
    pair = flat("The air plane cost Acme 1,000.46 or 7"), flat("The airplane cost Bolt 1000.5")
    found = takelab(*pair, thesaurus, concepts)
    expected = {1: np.log(4), 2: 2 / 3, 3: 1, 4: np.log(3), 5: 0, 7: 1, 8: 2 / 3, 9: 0.5, 20: 0}
    assert {n: found[f"tklab_{n}"] for n in expected} == pytest.approx(expected)
    assert np.isfinite(list(takelab(flat(""), flat("9" * 400), thesaurus, concepts).values())).all()


def test_normalization_clips_at_three_variances():
    sample = pd.DataFrame({"x": [0.4, 0.5, 0.6, 0.5]})
    found = normalized(pd.DataFrame({"x": [0.515, 9]}), sample).x
    assert list(found) == pytest.approx([2**0.5] * 2)


def test_each_strategy_takes_its_own_statistics():
    sets = ["old"] * 2 + ["FNWN"] * 2 + ["new"] * 2
    table = pd.DataFrame(
        {"part": ["train"] * 2 + ["test"] * 4, "set": sets, "x": [0, 2, 0, 4, 6, 10]}
    )
    found = {n: list(inputs(table, ["x"], n).x) for n in ("each-set", "without-fnwn", "together")}
    assert found["each-set"] == [-1, 1] * 3
    assert found["without-fnwn"] == [-1, 1, -4, -2, -1, 1]
    assert sum(found["together"][2:]) == pytest.approx(0)


def test_a_predictor_never_sees_the_pair_that_it_scores():
    """Each pair has a word of its own, which can help only by leaking."""
    table = pd.DataFrame({"part": ["train"] * 8 + ["test"], "set": [*"aaaabbbb", "c"]})
    found = dataset_predictors(table, pd.Series(list("pqrstuvwx")), 2, 1)
    np.testing.assert_allclose(found, 0.5, atol=0.01)


def test_elimination_drops_noise_and_keeps_the_signal():
    features = pd.DataFrame(np.random.default_rng(0).normal(size=(80, 4)), columns=list("abcd"))
    grid = {"C": [0.001, 0.01, 4], "gamma": [0.3], "epsilon": [0.1]}
    found = tune(features, (features.a + features.b).to_numpy(), grid, 4, 1)
    assert (found["kept"], found["parameters"]["C"]) == (["a", "b"], 4)
    assert found["selected"] > found["tuned"]
