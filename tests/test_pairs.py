import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from unparser import InputError, read_pairs
from unparser.sts.correlation import pearson, spearman
from unparser.sts.pairs import read_gold

PAIRS = [('"No," he said; then left.', "nan"), ("Café prices rose, again", "It costs 3,5; null")]
sentence = st.text("ab ,;\"'é#", max_size=12).map(lambda text: f"x{text}y")


def saved(tmp_path, text):
    path = tmp_path / "my pairs.txt"
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def as_csv(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_tsv(rows):
    return "".join("\t".join(row) + "\n" for row in rows)


@pytest.mark.parametrize(
    "text",
    [
        as_tsv(PAIRS),
        "\ufeff" + as_tsv(PAIRS).replace("\n", "\r\n\r\n \t\r\n").replace("é", "e\u0301"),
        as_tsv([("Sentence 1", "Sentence 2"), *PAIRS]).rstrip(),
        as_tsv([("3.5", *pair) for pair in PAIRS]),
        as_tsv([(*pair, "") for pair in PAIRS]),
        as_csv(PAIRS),
        as_csv(PAIRS, ";"),
        as_csv(PAIRS, "\t"),
        as_tsv([['"' + cell.replace('"', '""') + '"' for cell in pair] for pair in PAIRS]),
        as_csv([["My pairs, 2027"], [], ["id", "s1", "s2"], *(("a", *p) for p in PAIRS), ["", ""]]),
        "# Made by hand, today\n#version: 2\n\n" + as_tsv(PAIRS),
        '# Made by "hand", today\n# version: 2\n' + as_csv(PAIRS),
        "# Made by hand, today\n" + as_csv([("s1", "s2"), *PAIRS]),
        as_csv([("#", "s1", "s2"), *(("1", *p) for p in PAIRS)]),
        "sep=;\n" + as_csv([("text_a", "text_b", "score"), *((*p, "3,5") for p in PAIRS)], ";"),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_pairs(tmp_path, text):
    assert list(read_pairs(saved(tmp_path, text))) == PAIRS


@given(st.lists(st.tuples(sentence, sentence), min_size=1), st.sampled_from(",;\t"))
def test_any_pairs_under_a_header_are_read_back(tmp_path, pairs, delimiter):
    rows = [("first", "second"), *pairs]
    text = as_tsv(rows) if delimiter == "\t" else as_csv(rows, delimiter)
    assert list(read_pairs(saved(tmp_path, text))) == pairs


@given(st.text('a1 ,;\t"\n\r.#', max_size=40))
def test_any_text_is_read_or_refused_in_one_line(tmp_path, text):
    path, messages = saved(tmp_path, text), []
    for read in (lambda: list(read_pairs(path)), lambda: read_gold(path, 2)):
        try:
            read()
        except InputError as error:
            messages.append(str(error))
    assert all(m.startswith(f"{path}:") and "\n" not in m for m in messages)


def test_a_hash_sign_is_a_word_unless_it_opens_a_comment(tmp_path):
    for text, first in [("# 1\tb", "# 1"), ("#,b", "#"), ("#tag,b", "#tag"), ('"# 1",b', "# 1")]:
        assert list(read_pairs(saved(tmp_path, text))) == [(first, "b")]
    with pytest.raises(InputError, match=":1: a comment or a row"):
        list(read_pairs(saved(tmp_path, "# Made by hand, today\na,b\n")))
    assert read_gold(saved(tmp_path, "# Scores, by hand\n\n1\n\n2,5\n"), 3) == [1, None, 2.5]


def test_a_blank_below_a_comment_is_a_pair_if_the_count_says_so(tmp_path):
    assert read_gold(saved(tmp_path, "# Scores\n\n1\n2\n"), 3) == [None, 1, 2]
    assert read_gold(saved(tmp_path, "# Scores\n\n\n1\n2\n"), 3) == [None, 1, 2]
    assert read_gold(saved(tmp_path, "# Scores\n\n1\n2\n\n"), 2) == [1, 2]
    with pytest.raises(InputError, match=":2: a blank below a comment"):
        read_gold(saved(tmp_path, "# Scores\n\n1\n2\n\n"), 3)


def test_columns_can_be_named_and_sentences_can_be_empty(tmp_path):
    path = saved(tmp_path, "id,old,new\nq,a,\n")
    assert list(read_pairs(path, ["old", "new"])) == [("a", "")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a\tb\nc\n", ":2: 1 column"),
        ("a\tb\nc\td\te\n", ":2: 3 column"),
        ("a\tb\nLeft.\tRight.\n", ":2: this looks like a header"),
        ("one sentence\n", ":1: expected two sentences"),
        ("a, b,c\n", ":1: 3 columns of text"),
        ("a,b;c\n", ":1: both commas and semicolons"),
        ('a,b\n"c,d\n', ":2: a quote is not closed"),
        ("é\tb\n".encode("latin-1"), ":1: not UTF-8"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        list(read_pairs(saved(tmp_path, text)))


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("4.5\n0\n", [4.5, 0]),
        ('My scores\nscore\n"4,5"\n\n0\n\n', [4.5, 0]),
        ("s1;s2;Gold\na;b;4,5\n;;\nc;d;0\n", [4.5, 0]),
        ("\n3\n", [None, 3]),
    ],
)
def test_gold_scores(tmp_path, text, scores):
    assert read_gold(saved(tmp_path, text), 2) == scores


def test_too_many_gold_scores_are_refused(tmp_path):
    with pytest.raises(InputError, match="3 scores for 2 pairs"):
        read_gold(saved(tmp_path, "1\n2\n3\n"), 2)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5))))
def test_correlations_equal_scipys(points):
    ours, gold = zip(*points, (0, 1), (1, 0), strict=True)
    assert pearson(ours, gold) == pytest.approx(stats.pearsonr(ours, gold)[0])
    assert spearman(ours, gold) == pytest.approx(stats.spearmanr(ours, gold)[0])
