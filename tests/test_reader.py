import unicodedata

import pytest
from conftest import DEMO, conllu
from hypothesis import given
from hypothesis import strategies as st
from strategies import sentences, shape

from unparser import InputError, parse, read
from unparser.trees import writer
from unparser.trees.reader import MAX_DEPENDENTS, MAX_WORDS, read_treebank
from unparser.trees.scramble import scramble, with_lin

CLEAN = "# sent_id = 1\n" + 2 * conllu(
    "1 Cafés café NOUN NNS Number=Plur 2 nsubj",
    "2 open open VERB VBP Mood=Ind|Tense=Pres 0 root _ SpaceAfter=No",
    "3 . . PUNCT . _ 2 punct",
)
SAVED_AS = {
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no final blank line": CLEAN.rstrip(),
    "extra blank lines": "\n" + CLEAN.replace("\n\n", "\n\n \t\n\n"),
    "space-filled blank lines": CLEAN.replace("\n\n", "\n  \n"),
    "comment block": "# my trees\n\n" + CLEAN,
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "spaces for tabs": CLEAN.replace("\t", "   "),
    "trailing tabs": CLEAN.replace("\n", "\t\t\n"),
    "unsorted features": CLEAN.replace("Mood=Ind|Tense=Pres", "Tense=Pres|Mood=Ind"),
}


@pytest.mark.parametrize("text", SAVED_AS.values(), ids=SAVED_AS)
def test_files_as_people_save_them_read_like_clean_ones(text, tmp_path):
    path = tmp_path / "my trees.conllu"
    path.write_bytes(text.encode())
    expected = [tree.nodes for tree in parse(CLEAN)]
    assert [tree.nodes for tree in read(path)] == [tree.nodes for tree in parse(text)] == expected


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16", "utf-16-le"])
def test_other_encodings_are_refused(encoding, tmp_path):
    (tmp_path / "t").write_bytes(CLEAN.encode(encoding))
    with pytest.raises(InputError, match=r"t:[12]: not UTF-8"):
        list(read(tmp_path / "t"))


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["1 a a X _ _ 0 root", "2 b b X _ _ 3 dep", "3 c c X _ _ 2 dep"], "[23]: cycle"),
        (["1 a a X _ _ 0 root", "2 b b X _ _ 2 dep"], "2: cycle"),
        (["1 a a X _ _ 0 root", "2 b b X _ _ 7 dep"], "2: HEAD '7' is not"),
        (["1 a a X _ _ _ root"], "1: HEAD '_' is not"),
        (["1 a a X _ _ 2 dep", "2 b b X _ _ 1 dep"], "1: no root"),
        (["1 a a X _ _ 0 root", "2 b b X _ _ 0 root"], "2: second root"),
        (["1 a a X _ _ 0 root", "2 b b"], "2: expected 10 tab-separated columns, found 5"),
        (["1 a a X _ _ 0 root", "1 b b X _ _ 0 root"], "2: ID 1 occurs twice"),
        (["one a a X _ _ 0 root"], "1: ID 'one'"),
        (["1 a  X _ _ 0 root"], "1: column LEMMA is empty"),
        (["1 a a X _ lin=left 0 root"], "1: lin must be"),
        (["1-3 ab _ _ _ _ _ _", "1 a a X _ _ 0 root"], "1: range 1-3"),
        (["1 a a X _ original_id=1 0 root", "2 b b X _ _ 1 dep"], "1: each word needs"),
    ],
)
def test_malformed_trees_are_refused_with_line_and_cause(rows, message):
    with pytest.raises(InputError, match=f"^<string>:{message}"):
        parse(conllu(*rows))


@pytest.mark.parametrize(
    ("text", "line"), [("# sent_id = 0\n\n" + CLEAN, 1), (CLEAN + "# sent_id = 3", 10)]
)
def test_a_sentence_of_comments_alone_is_refused(text, line):
    with pytest.raises(InputError, match=f":{line}: sentence without words"):
        parse(text)


def test_limits():
    root = "1 a a X _ _ 0 root"
    chain = (f"{n} a a X _ _ {n - 1} dep" for n in range(2, MAX_WORDS + 2))
    with pytest.raises(InputError, match="more than 2,000 rows"):
        parse(conllu(root, *chain))
    fan = (f"{n} a a X _ _ 1 dep" for n in range(2, MAX_DEPENDENTS + 3))
    with pytest.raises(InputError, match="1: word with more than 300 dependents"):
        parse(conllu(root, *fan))


def test_the_three_layouts_hold_the_same_tree():
    [ud] = parse(
        conllu(
            "1-2 Dogs' _ _ _ _ _ _",
            "1 Dogs dog NOUN _ _ 0 root",
            "1.1 x x X _ _ _ _",
            "2 ' @card@ PUNCT _ _ 1 punct",
        )
    )
    [task] = parse(conllu("2 dog _ NOUN _ _ 0 root", "1 ' _ PUNCT _ lin=+1 2 punct"))
    [training] = parse(
        conllu(
            "1 ' ' PUNCT _ lin=+1|original_id=2 2 punct", "2 dog Dogs NOUN _ original_id=1 0 root"
        )
    )
    assert shape(with_lin(ud)) == shape(task) == shape(training)
    assert (ud.tokens, training.forms) == (["Dogs'"], ["Dogs", "'"])
    assert [tree.ordered for tree in (ud, task, training)] == [True, False, True]


def test_shuffled_input_is_not_a_treebank(tmp_path):
    path = tmp_path / "input"
    path.write_text("".join(map(writer.task_input, scramble(read(DEMO / "dev.conllu")))))
    with pytest.raises(InputError, match="input:1: no forms or word order"):
        list(read_treebank(path))


@given(sentences())
def test_written_trees_read_back(tree):
    assert parse(writer.conllu(tree, 1))[0].nodes == tree.nodes
    [scrambled] = scramble([tree])
    assert shape(parse(writer.task_input(scrambled))[0]) == shape(with_lin(tree))


@given(st.integers(0, len(CLEAN)), st.integers(0, 4), st.text("\t\n _#-.=|0129²٣lin", max_size=4))
def test_damage_gives_trees_or_a_message(start, length, inserted):
    try:
        trees = parse(CLEAN[:start] + inserted + CLEAN[start + length :])
    except InputError as error:
        trees, message = [], str(error)
        assert message.startswith("<string>:")
        assert "\n" not in message
    assert all(len(tree.children()[-1]) == 1 for tree in trees)


@pytest.mark.parametrize(("split", "count"), [("dev", 2002), ("test", 2077)])
def test_scrambling_gives_the_official_input(data, split, count):
    ours = scramble(read(data / f"ud-ewt-r2.3/en_ewt-ud-{split}.conllu"))
    official = list(map(shape, read(data / f"sr20/inputs/en_ewt-ud-{split}.conllu")))
    assert list(map(shape, ours)) == official
    assert len(official) == count
