import copy
import random
from collections import Counter
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from urllib.parse import unquote

import pytest
import torch
from conftest import DEMO, conllu, needs_gpu
from hypothesis import given
from strategies import sentences

import unparser
from unparser.adapt.corpus import Limits, pools, read_counts, write_corpus
from unparser.adapt.finish import finish
from unparser.adapt.forms import collect_forms
from unparser.adapt.linearize import SEPARATOR, Linearizer, target
from unparser.adapt.model import AdaptModel
from unparser.adapt.network import Network, Shape
from unparser.adapt.search import search
from unparser.adapt.unrestricted import Unrestricted
from unparser.adapt.vocabulary import Vocabulary
from unparser.training.device import mixed_precision
from unparser.trees.scramble import with_lin

TRAIN = list(unparser.read(DEMO / "train.conllu"))
FORMS = collect_forms(TRAIN, 1, 0.01)
CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """Untrained, so that only the search can keep its promises."""
    corpus = tmp_path_factory.mktemp("adapt") / "corpus"
    write_corpus(TRAIN, FORMS, 1, Limits(150, 100), "1", corpus)
    vocabulary = Vocabulary.from_counts([read_counts(corpus)["symbols"]], 2)
    torch.manual_seed(0)
    shape = Shape(2, 16, 8, 0.3, 1.0)
    return AdaptModel(shape, vocabulary, FORMS, Network(shape, vocabulary).eval(), beam=4)


def source(tree):
    return Linearizer(with_lin(tree), FORMS).draw(random.Random(0))[0]


def test_figure_1():
    [tree] = unparser.parse(
        conllu(
            "1 From from ADP IN _ 3 case",
            "2 the the DET DT _ 3 det",
            "3 AP AP PROPN NNP _ 4 obl",
            "4 comes come VERB VBZ _ 0 root",
            "5 this this DET DT _ 6 det",
            "6 story story NOUN NN _ 4 nsubj",
            "7 : : PUNCT : _ 4 punct",
        )
    )
    figure = (
        "come|VBZ|1|0|root|_ _(|_|_|_|_|_ ap|NNP|2|1|obl|_ _(|_|_|_|_|_ from|IN|3|2|case|_ "
        "the|DT|4|2|det|_ )_|_|_|_|_|_ story|NN|5|1|nsubj|_ _(|_|_|_|_|_ this|DT|6|5|det|_ "
        ")_|_|_|_|_|_ :|:|7|1|punct|+1 )_|_|_|_|_|_ _form_suggestions_|_|_|_|_|_ "
        "comes|VBZ|1|_|_|_ aps|NNP|2|_|_|_"
    ).replace("|", SEPARATOR)
    forms = {"VBZ come": ["comes"], "NNP ap": ["ap", "aps"]}
    linearizer, shuffler = Linearizer(with_lin(tree), forms, inline=False), random.Random(1)
    drawn = {" ".join(linearizer.draw(shuffler)[0]) for _ in range(200)}
    assert figure in drawn
    assert len(drawn) == 3 * 2 * 2
    assert Linearizer(tree, forms).draw(shuffler)[0][0].startswith("comes" + SEPARATOR)


def test_rare_forms_stay_out_of_the_dictionary():
    assert FORMS["DT a"] == ["a", "an"]
    assert collect_forms(TRAIN, 3, 0.01)["DT a"] == collect_forms(TRAIN, 1, 0.9)["DT a"] == ["a"]


def test_what_the_limits_drop_is_counted(tmp_path):
    write_corpus(TRAIN, FORMS, 3, Limits(15, 6), "1", tmp_path / "c")
    counts = read_counts(tmp_path / "c")["sentences"]
    assert counts.pop("read") == sum(counts.values()) == len(TRAIN)
    assert min(counts.values()) > 0
    assert len(next(pools([[tmp_path / "c"]]))) == 3 * counts["kept"]


def test_corpora_are_mixed_by_their_linearizations(tmp_path):
    for name, tree, count in (("a", TRAIN[0], 60), ("b", TRAIN[1], 8)):
        write_corpus([tree], FORMS, count, Limits(150, 100), "1", tmp_path / name)
    pool = next(pools([[tmp_path / "a"], [tmp_path / "b"]]))
    assert sorted(Counter(line.split("\t")[1] for line in pool).values()) == [8, 60]


def test_the_loss_and_its_gradients_are_those_of_opennmts_own_modules(model):
    from onmt.modules import CopyGeneratorLoss

    trees, network = TRAIN[:4], model.network
    targets = [[*target(tree).split(), "river"] for tree in trees]
    batch = model.vocabulary.encode(list(map(source, trees)), targets, CPU)
    lengths = (batch.source[..., 0] != 0).sum(0)
    final, bank, _ = network.encoder(batch.source)
    network.decoder.init_state(batch.source, bank, final)
    outputs, _ = network.decoder(batch.target[:-1, :, None], bank, lengths)
    _, attention = network.copy_attention(
        outputs.transpose(0, 1).contiguous(), bank.transpose(0, 1), lengths
    )
    source_map = torch.nn.functional.one_hot((batch.source_types + 1).clamp(min=0)).float()
    scores = network.generator(outputs.flatten(0, 1), attention.flatten(0, 1), source_map)
    criterion = CopyGeneratorLoss(len(model.vocabulary.symbols[0]), force_copy=True, ignore_index=0)
    losses = criterion(scores, batch.target_types[1:].flatten() + 1, batch.target[1:].flatten())
    ours, theirs = network(batch), losses.sum() / len(trees)
    assert ours.item() == pytest.approx(theirs.item(), rel=1e-5)
    gradients = partial(torch.autograd.grad, inputs=[*network.parameters()], materialize_grads=True)
    expected = gradients(theirs)
    torch.testing.assert_close(gradients(ours), expected, rtol=1e-3, atol=1e-6)
    with mixed_precision(CPU):
        rounded = network(batch)
    for found, exact in zip(gradients(rounded), expected, strict=True):
        assert (found - exact).norm() < 0.1 * exact.norm() + 1e-4


@needs_gpu
def test_a_gpu_finds_the_same_loss_and_gradients(model):
    def learned(device):
        network = copy.deepcopy(model.network).to(device)
        network.encoder.rnn.train().dropout = 0  # cuDNN gives gradients only in training.
        targets = [target(tree).split() for tree in TRAIN]
        batch = model.vocabulary.encode(list(map(source, TRAIN)), targets, device)
        with mixed_precision(device) if device != CPU else nullcontext():
            loss = network(batch)
        gradients = torch.autograd.grad(loss, [*network.parameters()], materialize_grads=True)
        return [loss.cpu(), *(gradient.cpu() for gradient in gradients)]

    for found, exact in zip(learned(torch.device("cuda")), learned(CPU), strict=True):
        assert (found - exact).norm() < 0.1 * exact.norm() + 1e-4


@given(sentences())
def test_every_node_is_realized_once_by_one_of_its_own_words(model, tree):
    for found in model.candidates([tree], 4)[0]:
        assert sorted(found.order) == list(range(len(tree.nodes)))
        for node in found.words:
            lemma = node.lemma.lower()
            assert node.form.lower() in [lemma, *FORMS.get(f"{node.xpos} {lemma}", [])]


def test_a_wide_beam_finds_every_sentence_once(model):
    [tree] = unparser.parse(
        conllu("1 a a DET DT _ 3 det", "2 x x X _ _ 3 dep", "3 x x X _ _ 0 root")
    )
    [found] = search(model.network, model.vocabulary, [source(tree)], 50)
    texts = sorted(" ".join(unquote(word) for _, word in h.words) for h in found)
    assert texts == ["a x x", "an x x", "x a x", "x an x", "x x a", "x x an"]


def test_the_batch_and_saving_change_nothing(model, tmp_path):
    model.save(tmp_path / "model")
    loaded = unparser.load(tmp_path / "model")
    loaded.model.beam = model.beam
    alone = [model.candidates([tree], 1)[0][0].text for tree in TRAIN]
    assert [sentence.text for sentence in loaded.realize(TRAIN)] == alone


def test_the_unrestricted_search_scores_a_sentence_as_training_does(model, without_bf16):
    """With no source word in the vocabulary, a word is either copied or generated, as there."""
    [tree] = unparser.parse(conllu("1 zork zork X _ _ 0 root"))
    network = copy.deepcopy(model.network)
    batch = model.vocabulary.encode([source(tree)], [["zork", "the", "zork"]], CPU)
    optimizer = torch.optim.Adam(network.parameters(), 0.03)
    for _ in range(80):
        optimizer.zero_grad()
        network(batch).backward()
        optimizer.step()
    [[found]] = Unrestricted(replace(model, network=network)).candidates([tree], 1)
    words = [form.lower() for form in found.forms]
    assert set(words) == {"zork", "the"}
    batch = model.vocabulary.encode([source(tree)], [words], CPU)
    assert found.score == pytest.approx(-network(batch).item(), abs=1e-4)


def test_brackets_can_be_left_out(model, tmp_path):
    replace(model, brackets=False).save(tmp_path / "model")
    bare = unparser.load(tmp_path / "model").model.linearized(TRAIN[0])[0]
    assert bare == [t for t in model.linearized(TRAIN[0])[0] if t[:2] not in ("_(", ")_")]


def test_casing_and_detokenization():
    forms = '" we do n\'t sell dvds , " ( she said ) for $ 5 .'.split(" ")  # noqa: SIM905
    nodes = tuple(unparser.Node("DVD" if f == "dvds" else f, "X", "_", "_", -1, "_") for f in forms)
    assert finish(unparser.Tree(nodes), forms).text == '"We don\'t sell DVDs," (she said) for $5.'
