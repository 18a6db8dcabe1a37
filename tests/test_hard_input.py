"""Awkward words, extreme trees and interruptions, through whole commands."""

import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import time
from unicodedata import normalize

import pytest
from conftest import DEMO, ROOT, command
from hypothesis import given
from hypothesis import strategies as st
from strategies import AWKWARD

from unparser import InputError
from unparser.augment.clean import FORMATS, paragraphs
from unparser.formats import read_sentences
from unparser.workflow.config import check_yaml


def tree(words, heads):
    rows = (
        f"{number}\t{word}\t{word}\tNOUN\tNN\t_\t{head}\t{'dep' if head else 'root'}\t_\t_\n"
        for number, (word, head) in enumerate(zip(words, heads, strict=True), 1)
    )
    return "".join(rows) + "\n"


def as_saved_on_windows(text):
    spaced = f"# Saved by hand\n# on Monday\n\n{text}".replace("\n\n", "\n \n\n").rstrip()
    return ("\ufeff" + normalize("NFD", spaced).replace("\n", "\r\n")).encode()


def test_the_demo_keeps_awkward_words_and_extreme_trees(tmp_path):
    folder, words = tmp_path / "my café", [*AWKWARD, "<script>", "café"]
    shutil.copytree(DEMO, folder / "my data")
    trees = tree(words, [0] + [1] * (len(words) - 1))
    extreme = tree(["dog"] * 400, range(400)) + tree(["cat"] * 201, [0] + [1] * 200)
    pairs = "".join(f"{word}\t{word} again\t3\n" for word in words)
    added = {"train.conllu": trees, "dev.conllu": trees, "test.conllu": extreme + trees}
    added |= {"sts/train-news.tsv": pairs, "sts/test-headlines.tsv": pairs}
    added["news.story"] = "".join(f"The baker opened the old {w} shop.\n" for w in words)
    for name, text in added.items():
        before = (DEMO / name).read_text("utf-8").split("@highlight")[0]
        (folder / "my data" / name).write_bytes(as_saved_on_windows(before + text))
    settings = (ROOT / "config.yaml").read_text("utf-8").replace("demo/", "my data/")
    settings = re.sub(r"\bsteps: 1[05]0\b", "steps: 10", settings)  # No word may depend on skill.
    (folder / "my settings.yaml").write_bytes(as_saved_on_windows(settings))

    line = ["replicate", "--configfile", "my settings.yaml", "--config", "work=my work"]
    realizers = "adapt-closed,adapt-closed-as-published,adapt-open,tree-closed,tree-open,bundled"
    line += [f"only={realizers},upc-aed-t,upc-ae-c"]  # The other regressors read the same features.
    result = command(*line, cwd=folder, env=os.environ | {"LC_ALL": "C"})
    assert result.returncode == 0, result.stderr[-5000:]
    outputs = list(folder.glob("results/demo/outputs/*/test.tokenized.txt"))
    assert len(outputs) == 6
    for path in outputs:
        deep, wide, awkward = (s.lower().split() for s in read_sentences(path, 9)[-3:])
        assert (len(deep), len(wide)) == (400, 201)
        assert sorted(awkward) == sorted(" ".join(words).lower().split()), path


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_command_leaves_nothing(number, tmp_path):
    line = [sys.executable, "-m", "unparser", "realize", "-o", "out"]
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    handled = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(line, cwd=tmp_path, **pipes, **handled) as process:
        while not any(tmp_path.glob("*/out")) and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(number)
        assert (process.wait(), process.stderr.read()) == (130, "unparser: interrupted\n")
    assert not os.listdir(tmp_path)


def test_a_disk_that_fills_up_leaves_no_part_of_a_model(tmp_path):
    def cap():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    line = ["train", DEMO / "dev.conllu", "--dev", DEMO / "dev.conllu", "-o", "m", "--steps", 2]
    result = command(*line, cwd=tmp_path, preexec_fn=cap)
    assert (result.returncode, result.stderr.splitlines()[-1]) == (1, "unparser: File too large")
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on memory")
@pytest.mark.parametrize(
    ("text", "cause"),
    [("a", "line longer than"), (tree("a", [0])[:-1], "more than 2,000 rows"), ("#\n", "comments")],
)
def test_endless_input_is_refused_within_a_cap_on_memory(text, cause):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (200_000_000, 200_000_000))

    writer = [sys.executable, "-c", f"while True: print(end={text!r} * 1000)"]
    with subprocess.Popen(writer, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as endless:
        result = command("scramble", stdin=endless.stdout, preexec_fn=cap)
    assert result.returncode == 1
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [(b"only: a\n# \xe9\n", "2: not UTF-8"), (b"scales:\n\tdemo: {}\n", "2: not YAML")],
)
def test_an_unreadable_configuration_is_named_with_its_line(text, message, tmp_path):
    (tmp_path / "mine.yaml").write_bytes(text)
    [line] = command("replicate", "--configfile", "mine.yaml", cwd=tmp_path).stderr.splitlines()
    assert line.startswith(f"unparser: mine.yaml:{message}")


PIECES = [
    b"@highlight",
    b" = ",
    b"\xef\xbb\xbf",
    b"# ",
    b"sent_id = 1",
    b"text =",
    b"\n",
    b"\r",
    b"\t",
    b"\xff",
    b"\0",
    b"\1",
    b"a: ",
    b"[",
]


@given(st.lists(st.sampled_from(PIECES)).map(b"".join))
def test_any_bytes_are_read_or_refused_in_one_line(tmp_path, content):
    path, messages = tmp_path / "file", []
    path.write_bytes(content)
    readers = [lambda name=name: list(paragraphs(path, name)) for name in FORMATS]
    for read in [*readers, lambda: read_sentences(path, 2), lambda: check_yaml(path)]:
        try:
            read()
        except InputError as error:
            messages.append(str(error))
    assert all(message.startswith(f"{path}:") and "\n" not in message for message in messages)
