import itertools
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import conllu
import pytest
import stanza
import torch
from conftest import DEMO, ROOT
from stanza.utils.conll import CoNLL

import unparser
from unparser.api import BUNDLED_MODEL

TREES = DEMO / "test.conllu"


def texts(realizer, trees):
    return [sentence.text for sentence in realizer.realize(trees)]


def test_other_libraries_objects_give_the_same_sentences(english):
    expected = texts(english, unparser.read(TREES))
    token_lists, document = conllu.parse(TREES.read_text()), CoNLL.conll2doc(str(TREES))
    assert isinstance(document, stanza.Document)
    for trees in (token_lists, iter(token_lists), document, [document], document.sentences):
        assert texts(english, trees) == expected
    assert texts(english, token_lists[1]) == texts(english, document.sentences[1]) == expected[1:2]


def test_bad_objects_are_named(english):
    good, bad = ([{"id": 1, "lemma": "a", "head": head}] for head in (0, 5))
    with pytest.raises(unparser.InputError, match="sentence 2, word:1: HEAD '5'"):
        texts(english, [good, bad])
    with pytest.raises(unparser.InputError, match="sentence 2: sentence without words"):
        texts(english, [good, []])
    with pytest.raises(TypeError, match=r"see unparser\.read"):
        texts(english, "trees.conllu")


def test_an_endless_stream_yields_sentences(english):
    assert next(english.realize(itertools.cycle(unparser.read(TREES)))).forms


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("weights.safetensors", lambda content: content[:-9], "damaged or cut short"),
        ("model.json", lambda content: content[:-9], "damaged or cut short"),
        ("model.json", lambda c: c.replace(b'n": 1', b'n": 99', 1), "format 99.*upgrade"),
        ("model.json", lambda c: json.dumps(json.loads(c) | {"symbols": []}).encode(), "not match"),
    ],
)
def test_damaged_models_are_refused(name, damage, message, tmp_path):
    folder = shutil.copytree(BUNDLED_MODEL, tmp_path / "model")
    (folder / name).write_bytes(damage((folder / name).read_bytes()))
    with pytest.raises(unparser.InputError, match=message):
        unparser.load(folder)


def test_the_bundled_model_is_small_and_has_a_card():
    assert sum(path.stat().st_size for path in BUNDLED_MODEL.iterdir()) <= 25_000_000
    assert (BUNDLED_MODEL / "README.md").is_file()


@pytest.mark.parametrize("kind", ["tree", "adapt"])
def test_models_of_format_1_still_give_their_sentences(kind):
    folder = ROOT / "tests" / "models" / f"{kind}-1"
    expected = (folder / "expected.txt").read_text().splitlines()
    assert texts(unparser.load(folder), unparser.read(TREES)) == expected


@pytest.mark.parametrize("page", ["README.md", "docs/realizer.md"])
def test_the_python_examples_print_what_they_say(page, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})
        assert capsys.readouterr().out.splitlines() == re.findall(r"^# (.*)", example, re.MULTILINE)


def test_threads_change_no_sentence_and_are_left_as_they_were(english):
    trees, before = list(unparser.read(DEMO / "train.conllu")) * 20, torch.get_num_threads()
    found = []
    for threads in (1, 2):
        torch.set_num_threads(threads)
        found.append([sentence.text for sentence in english.realize(trees)])
        with ThreadPoolExecutor(1) as later:
            assert later.submit(torch.get_num_threads).result() == threads
    torch.set_num_threads(before)
    assert found[0] == found[1]
