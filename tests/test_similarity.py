"""The default model's code on a small random encoder, and the real encoder if it is cached."""

import json
import string
from functools import partial

import pytest
import torch
import transformers
from conftest import DEMO, command, conllu
from huggingface_hub import try_to_load_from_cache
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import BertWordPieceTokenizer

import unparser
from unparser.similarity_api import BUNDLED_MODEL
from unparser.sts.adapter import adapted
from unparser.sts.adapter_training import examples, train_adapter
from unparser.sts.correlation import pearson
from unparser.sts.encoder import Encoder
from unparser.sts.fitting import fit_head, leave_one_set_out, scored
from unparser.sts.model import save_fitted
from unparser.sts.pairs import Pair, read_gold
from unparser.training.store import load_model
from unparser.workflow.meaning import affirmed, swapped

PAIRS = DEMO / "sts" / "train-news.tsv"
NUMBERED = [Pair(f"the price is {n}", f"the price is {n + n % 2 * 10}") for n in range(20)]
GOLD = [5.0 - 3 * (n % 2) for n in range(20)]
sentences = st.text("abc 12.é🙂<>/s", max_size=30)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    letters = string.ascii_lowercase + string.digits
    words = ["[CLS]", "[PAD]", "[SEP]", "[UNK]", *".,", *letters, *(f"##{c}" for c in letters)]
    BertWordPieceTokenizer({w: n for n, w in enumerate(words)}).save(str(folder / "tokenizer.json"))
    sizes = {"hidden_size": 32, "num_attention_heads": 2, "intermediate_size": 48}
    torch.manual_seed(0)
    config = transformers.MPNetConfig(vocab_size=len(words), initializer_range=0.1, **sizes)
    transformers.MPNetModel(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def model(folder, tmp_path_factory):
    """Fitted to `NUMBERED`, by the workflow's steps."""
    encoder, runs = Encoder(folder), tmp_path_factory.mktemp("runs")
    _, adapter = load_model(
        train_adapter(encoder, [examples(encoder, NUMBERED, GOLD)] * 8, 1, runs)
    )
    head = fit_head([scored(adapted(encoder, adapter), NUMBERED, GOLD)])
    save_fitted(adapter, head, {}, runs / "model")
    return runs / "model"


@pytest.fixture(scope="module")
def scorer(folder, model):
    return unparser.load_similarity(model, folder)


@pytest.fixture
def similarity(folder, model):
    return partial(command, "similarity", "--encoder", folder, "--model", model)


def test_the_encoder_computes_what_transformers_does(folder, without_bf16):
    encoder, network = Encoder(folder), transformers.MPNetModel.from_pretrained(folder)
    tokens = encoder.tokenize(["a b", "c d", "a long one, " * 30])
    for ids, ours in zip(tokens, encoder.states(tokens, [5, 12]), strict=True):
        theirs = network(torch.tensor([ids]), output_hidden_states=True).hidden_states
        torch.testing.assert_close(ours, torch.cat([theirs[5], theirs[12]]), atol=1e-4, rtol=0)


@given(sentences, sentences, st.lists(st.tuples(sentences, sentences), max_size=30))
def test_a_score_depends_on_neither_the_other_pairs_nor_the_order(scorer, first, second, others):
    [alone] = scorer.scores([(first, second)])
    assert list(scorer.scores([*others, (second, first)]))[-1] == alone
    assert 0 <= alone <= 5


def test_equal_empty_and_very_long_sentences(scorer):
    pairs = [("A dog.", "a dog ."), ("", " "), ("", "A dog."), ("ab " * 30_000, "ab " * 20_000)]
    assert list(scorer.scores(pairs)) == pytest.approx([5, 5, 0, 5], abs=1e-4)
    with pytest.raises(unparser.InputError, match="pair 1: expected two strings"):
        list(scorer.scores(["ab", "cd"]))


def test_the_command_writes_scores_features_and_correlations(similarity, scorer, tmp_path):
    expected = [f"{score:.4f}" for score in scorer.scores(unparser.read_pairs(PAIRS))]
    assert similarity(PAIRS).stdout.split() == expected
    options = ["--gold", PAIRS, "--features", "-o", tmp_path / "table"]
    result = similarity(PAIRS, *options)
    assert result.stderr.split()[::2] == ["Pearson", "Spearman"]
    rows = [line.split("\t") for line in (tmp_path / "table").read_text().splitlines()]
    assert [row[-1] for row in rows] == ["score", *expected]


def test_a_bad_line_leaves_no_output(similarity, tmp_path):
    text = "a\tb\n" * 300 + "c\n"
    result = similarity("-o", tmp_path / "out", input=text)
    assert (result.returncode, result.stderr.split(" ")[1]) == (1, "<stdin>:301:")
    assert not list(tmp_path.iterdir())


def test_a_model_of_the_wrong_kind_is_named():
    with pytest.raises(unparser.InputError, match="does not realize trees"):
        unparser.load(BUNDLED_MODEL)
    with pytest.raises(unparser.InputError, match="does not score pairs"):
        unparser.load_similarity(unparser.api.BUNDLED_MODEL)


def test_the_adapter_and_the_head_each_learn_what_the_cosine_misses(folder, scorer):
    plain = leave_one_set_out({name: scored(Encoder(folder), NUMBERED, GOLD) for name in "ab"})["a"]
    assert plain["adapter and head"] > max(0.95, plain["adapter"])
    assert pearson([row["cosine"] for row in scorer.features(NUMBERED)], GOLD) > plain["adapter"]


def test_the_probes_change_what_they_say():
    trees = {tree.text: tree for tree in unparser.read(DEMO / "test.conllu")}
    assert affirmed(trees["He didn't sell the clock."]).text == "He did sell the clock."
    [tree] = unparser.parse(
        conllu(
            "1 Dogs dog NOUN _ _ 2 nsubj",
            "2 chase chase VERB _ _ 0 root",
            "3 a a DET _ _ 4 det",
            "4 cat cat NOUN _ _ 2 obj _ SpaceAfter=No",
            "5 . . PUNCT _ _ 2 punct",
        )
    )
    assert (swapped(tree).text, affirmed(tree)) == ("a cat chase Dogs.", None)


def test_the_bundled_model_agrees_with_the_demos_labels():
    origin = json.loads((BUNDLED_MODEL / "model.json").read_bytes())["encoder"]
    if not try_to_load_from_cache(origin["name"], "model.safetensors", revision=origin["revision"]):
        pytest.skip("needs the encoder in Hugging Face's cache: run unparser similarity once")
    scores = unparser.similarity(unparser.read_pairs(PAIRS))
    assert pearson(scores, read_gold(PAIRS, len(scores))) > 0.9
