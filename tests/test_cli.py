import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import DEMO, command, conllu

import unparser

TREES = DEMO / "test.conllu"
CYCLE = conllu("1 a a X _ _ 0 root", "2 b b X _ _ 2 dep")


def imported(*arguments):
    """The top-level packages that a command imports."""
    result = command(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}, check=True)
    return {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}


def test_scramble_realize_score(tmp_path):
    scrambled = command("scramble", TREES).stdout
    assert scrambled == command("scramble", input=TREES.read_text()).stdout
    command("realize", "--format", "sr", "-o", tmp_path / "my output", input=scrambled, check=True)
    scores = json.loads(
        command("score", tmp_path / "my output", "--reference", TREES, "--json").stdout
    )
    assert list(scores) == ["bleu", "nist", "dist", "exact"]
    assert scores["bleu"] > 80


def test_conllu_output_passes_uds_validator_and_keeps_comments(tmp_path):
    trees = "# note = kept\n" + TREES.read_text() + command("scramble", DEMO / "dev.conllu").stdout
    command("realize", "--format", "conllu", "-o", tmp_path / "out", input=trees, check=True)
    assert (tmp_path / "out").read_text().startswith("# note = kept\n# sent_id = test-1\n# text = ")
    validator = [Path(sys.executable).with_name("udvalidate"), "--lang", "en", "--level", "3"]
    checked = subprocess.run([*validator, tmp_path / "out"], capture_output=True, text=True)
    assert "*** PASSED ***" in checked.stdout + checked.stderr


def test_the_later_part_of_a_split_word_gets_no_lemma():
    tree = conllu("1 any anyone PRON NN Typo=Yes 0 root", "2 one _ X GW _ 1 goeswith")
    assert "\tone\t_\tX\t" in command("realize", "--format", "conllu", input=tree).stdout


def test_n_best_rows_name_their_tree():
    rows = [
        line.split("\t") for line in command("realize", TREES, "--n-best", 2).stdout.splitlines()
    ]
    assert [row[0] for row in rows] == [str(n) for n in range(1, 7) for _ in range(2)]
    assert float(rows[0][1]) >= float(rows[1][1])


def test_a_c_locale_changes_nothing():
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert command("realize", input=conllu("1 _ 🙂 SYM _ _ 0 root"), env=plain).stdout == "🙂\n"


@pytest.mark.parametrize("name", ["realize", "scramble"])
def test_a_bad_tree_gives_one_line_and_no_output(name, tmp_path):
    (tmp_path / "bad").write_text(conllu("1 a a X _ _ 0 root") + CYCLE)
    (tmp_path / "out").write_text("earlier")
    for output in ("out", "-"):
        result = command(name, "bad", "-o", output, cwd=tmp_path)
        assert (result.returncode, result.stdout) == (1, "")
        assert result.stderr == "unparser: bad:4: cycle: this word is its own ancestor\n"
    assert sorted(os.listdir(tmp_path)) == ["bad", "out"]
    assert (tmp_path / "out").read_text() == "earlier"


def test_a_missing_file_and_a_full_disk():
    assert command("scramble", "nowhere").stderr == "unparser: nowhere: No such file or directory\n"
    if os.path.exists("/dev/full"):
        result = command("scramble", TREES, "-o", "/dev/full")
        assert (result.returncode, result.stderr) == (1, "unparser: No space left on device\n")


def test_a_closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    result = command(
        "scramble", TREES, capture_output=False, stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, "unparser: the output pipe was closed\n")


def test_commands_import_only_what_they_need(tmp_path):
    (tmp_path / "out").write_text("a\n" * 6)
    light = [["--help"], ["scramble", TREES], ["score", tmp_path / "out", "--reference", TREES]]
    for arguments in light:
        assert imported(*arguments) & {"torch", "click"} == {"click"}
    extras = {"snakemake", "stanza", "onmt", "transformers", "pandas"}
    assert not imported("realize", TREES) & extras
    assert not imported("train", TREES, "--dev", TREES, "-o", tmp_path / "m", "--steps", 2) & extras


def test_train_learns_another_language_with_its_multiword_tokens(tmp_path):
    def sentence(noun, owner):
        return conllu(
            "1 Le le DET _ _ 2 det",
            f"2 {noun} {noun} NOUN _ _ 0 root",
            "3-4 du _ _ _ _ _ _",
            "3 de de ADP _ _ 5 case",
            "4 le le DET _ _ 5 det",
            f"5 {owner} {owner} NOUN _ _ 2 nmod _ SpaceAfter=No",
            "6 . . PUNCT _ _ 2 punct",
        )

    nouns = ["chat", "chien", "port", "roi", "pont"]
    (tmp_path / "fr").write_text("".join(sentence(a, b) for a in nouns for b in nouns))
    arguments = ["train", "fr", "--dev", "fr", "-o", "model", "--steps", 60]
    command(*arguments, cwd=tmp_path, check=True)
    assert sorted(os.listdir(tmp_path)) == ["fr", "model"]
    [found] = unparser.load(tmp_path / "model").realize(unparser.parse(sentence("train", "soir")))
    assert (found.text, found.forms[2:4]) == ("Le train du soir.", ["de", "le"])
    assert "model: already exists" in command(*arguments, cwd=tmp_path).stderr


def test_replicate_passes_options_and_targets_on_to_snakemake(tmp_path):
    (tmp_path / "mine.yaml").write_text("results: mine")
    options = ["--configfile=mine.yaml", "--dry-run", "--config", "only=bundled"]
    planned = command("replicate", "demo", *options, "--", "adapt", cwd=tmp_path, check=True).stdout
    assert "mine/demo/scores.md" in planned
    assert "report.html" not in planned
