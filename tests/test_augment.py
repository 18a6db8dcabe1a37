import gzip
import tarfile
import zipfile
from collections import Counter

import numpy as np
import pytest
import torch
from conftest import DEMO
from hypothesis import given
from hypothesis import strategies as st
from stanza.models.common.chuliu_edmonds import chuliu_edmonds_one_root
from stanza.models.common.seq2seq_model import Seq2SeqModel

import unparser
from unparser.augment.clean import paragraphs
from unparser.augment.select import Filter, usable_sentences, write_shards
from unparser.augment.shortcuts import best_heads, spell_only_new_lemmas
from unparser.augment.tokenize import sentences, tokenize


def test_tokens_are_ewts():
    text = "Mr. O'Neil's U.S. e-mail (a@b.com) cannot be well-known... I don't owe $1,000.50!"
    expected = "Mr. O'Neil 's U.S. e-mail ( a@b.com ) can not be well - known ..."
    expected += " I do n't owe $ 1,000.50 !"
    assert [token.strip() for token in tokenize(text)] == expected.split()


def test_sentences_end_where_they_should():
    parts = ['"Is it Dr. J. Smith?" she asked.', 'He said "no."', "(It was 3.5 m.)", "Done"]
    assert ["".join(tokens) for tokens in sentences(" ".join(parts))] == parts


@given(st.text("aBn't.!\"( -1\t🙂", max_size=40))
def test_splitting_loses_no_text(text):
    assert " ".join("".join(tokens) for tokens in sentences(text)) == " ".join(text.split())


def test_the_tokenizer_agrees_with_ewt_dev(data):
    trees = list(unparser.read(data / "ud-ewt-r2.3/en_ewt-ud-dev.conllu"))
    missed = sum(
        (Counter(t.forms) - Counter(map(str.strip, tokenize(t.text)))).total() for t in trees
    )
    assert missed / sum(len(tree.nodes) for tree in trees) < 0.015


@pytest.mark.parametrize(
    ("format_", "raw", "clean"),
    [
        ("cnn", "PARIS, France (CNN) -- It rained.\n\n@highlight\n\nRain", ["It rained."]),
        ("cnn", "CNN's staff contributed to this report.", []),
        (
            "wikitext",
            ' = T = \n A " so @-@ so " cat \'s 1 @,@ 000 ( lives ) . ',
            ['A "so-so" cat\'s 1,000 (lives).'],
        ),
        ("wikiextractor", '<doc id="1">\nTitle\n\nRome (; ) is old.\n</doc>', ["Rome is old."]),
        ("text", "# A comment\n#\n\n#1 won.\n# 2 lost.", ["#1 won.", "# 2 lost."]),
        ("text", "\ufeffOne.\r\n\r\nTwo.", ["One.", "Two."]),
    ],
)
def test_cleaning(format_, raw, clean, tmp_path):
    (tmp_path / "raw").write_bytes(raw.encode())
    assert list(paragraphs(tmp_path / "raw", format_)) == clean


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16-le"])
def test_text_in_another_encoding_is_refused(encoding, tmp_path):
    (tmp_path / "raw").write_text("A café.", encoding=encoding)
    with pytest.raises(unparser.InputError, match="raw:1: not UTF-8"):
        list(paragraphs(tmp_path / "raw", "text"))


def test_archives_are_read_story_by_story(tmp_path):
    story = DEMO / "news.story"
    with (
        tarfile.open(tmp_path / "a.tgz", "w:gz") as tar,
        zipfile.ZipFile(tmp_path / "a.zip", "w") as zip_,
    ):
        for name in "ab":
            tar.add(story, name)
            zip_.write(story, name)
    (tmp_path / "a.gz").write_bytes(gzip.compress(story.read_bytes()))
    for name, copies in (("a.tgz", 2), ("a.zip", 2), ("a.gz", 1)):
        assert list(paragraphs(tmp_path / name, "cnn")) == copies * list(paragraphs(story, "cnn"))
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:100])
        with pytest.raises(unparser.InputError, match="damaged"):
            list(paragraphs(tmp_path / name, "cnn"))


@given(st.integers(2, 9), st.integers(0, 10_000), st.sampled_from([0, 3]))
def test_the_shortcut_finds_stanzas_tree(size, seed, confidence):
    scores = np.random.default_rng(seed).normal(size=(size, size)) + confidence * np.eye(size, k=-1)
    scores -= 20  # They stand for log-probabilities.
    assert list(best_heads(scores.copy())) == list(chuliu_edmonds_one_root(scores.copy()))


def test_the_lemmatizer_still_spells_every_lemma_that_is_used():
    torch.manual_seed(0)
    sizes = {"vocab_size": 20, "emb_dim": 8, "hidden_dim": 8, "num_layers": 1, "max_dec_len": 6}
    parts = {"dropout": 0, "attn_type": "soft", "edit": True, "num_edit": 3, "copy": True}
    model = Seq2SeqModel(sizes | parts).eval()
    for weight in model.parameters():
        torch.nn.init.normal_(weight)
    words = torch.randint(4, 20, (40, 41)).flip(0).tril(1).flip(0)
    batch = {"src": words, "src_mask": words == 0, "beam_size": 1, "raw": ["word"] * 40}
    model.edit_clf[-1].bias.data -= model.predict(**batch)[1].mean(0).detach()
    lemmas, edits = model.predict(**batch)
    used = (edits.argmax(1) == 0).tolist()
    assert any(used) != all(used)
    spell_only_new_lemmas(model)
    assert model.predict(**batch)[0] == [a if b else [] for a, b in zip(lemmas, used, strict=True)]


def test_each_filter_is_counted():
    text = [
        "The baker opened the zorb",
        "The baker opened zorb zorb",
        "The baker",
        "The <unk> opened the shop",
    ]
    counts = Counter()
    kept = usable_sentences(text, unparser.read(DEMO / "train.conllu"), Filter(5, 50, 0.8), counts)
    assert list(kept) == ["The \tbaker \topened \tthe \tzorb\n"]
    assert list(counts.values()) == [4, 4, 3, 2, 1]


def test_shards_hold_a_sample_without_duplicates_or_held_out_sentences(tmp_path):
    (tmp_path / "a").write_text("THE \tsailor \topened \tthe \tgate\t!\n" + 2 * "one\n" + "two\n")
    (tmp_path / "b").write_text("two\n" + "".join(f"b{n}\n" for n in range(20)))
    shards = [tmp_path / f"{n}.tsv" for n in range(3)]
    corpora = {"a": (tmp_path / "a", None), "b": (tmp_path / "b", 6)}
    counts = write_shards(corpora, unparser.read(DEMO / "dev.conllu"), shards)
    assert [list(steps.values()) for steps in counts.values()] == [[3, 2, 2], [21, 20, 6]]
    lines = [shard.read_text().splitlines() for shard in shards]
    assert list(map(len, lines)) == [2, 3, 3]
    assert {"one", "two"} < (everything := {line for part in lines for line in part})
    assert len(everything) == 8
