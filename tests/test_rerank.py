import pytest
import tokenizers
import torch
import transformers
from conftest import DEMO, command

import unparser
from unparser.rerank import LanguageModel, Reranker

TREES = list(unparser.read(DEMO / "test.conllu"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A tiny GPT-2 with random weights."""
    folder = tmp_path_factory.mktemp("gpt2")
    pieces = tokenizers.ByteLevelBPETokenizer()
    pieces.train_from_iterator([tree.text for tree in TREES], 300, special_tokens=["<s>"])
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_object=pieces._tokenizer, bos_token="<s>"
    )
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"n_embd": 16, "n_layer": 2, "n_head": 2, "initializer_range": 0.5}
    config = transformers.GPT2Config(vocab_size=len(tokenizer), **sizes)
    transformers.GPT2LMHeadModel(config).save_pretrained(folder)
    return folder


def test_shared_beginnings_get_the_scores_of_single_sentences(folder):
    model = LanguageModel.load(str(folder))
    model.network.float()
    groups = [["The boat was green.", "The boat green was.", "The"], ["A dog", "Two maps"]]

    def alone(text):
        ids = torch.tensor([[model.tokenizer.bos_token_id, *model.tokenizer(text)["input_ids"]]])
        ids = ids.to(model.network.device)
        return -model.network(ids, labels=ids).loss.item() * (ids.shape[1] - 1)

    for group, scores in zip(groups, model.log_probabilities(groups), strict=True):
        assert scores == pytest.approx(list(map(alone, group)), abs=1e-3)
    assert model.log_probabilities([["one"], ["long " * 300, "short"]]) == [[0], [0, 0]]


def test_the_language_model_decides_as_far_as_its_weight_lets_it(english, folder):
    def texts(weight):
        reranker = Reranker(english.model, LanguageModel.load(str(folder)), weight)
        return [sentence.text for sentence in unparser.Realizer(reranker).realize(TREES)]

    assert texts(0) == [sentence.text for sentence in english.realize(TREES)] != texts(100)


def test_the_command_takes_a_folder(folder):
    result = command("realize", DEMO / "test.conllu", "--rerank", folder)
    assert (len(result.stdout.splitlines()), result.stderr) == (len(TREES), "")


def test_pickled_weights_are_never_loaded(folder, tmp_path):
    model = LanguageModel.load(str(folder))
    model.tokenizer.save_pretrained(tmp_path)
    model.network.config.save_pretrained(tmp_path)
    torch.save(model.network.state_dict(), tmp_path / "pytorch_model.bin")
    with pytest.raises(unparser.InputError, match="safetensors"):
        LanguageModel.load(str(tmp_path))
