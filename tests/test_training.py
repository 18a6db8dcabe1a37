import os
import random
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest
import torch
from conftest import DEMO, needs_gpu
from hypothesis import given
from hypothesis import strategies as st
from safetensors.torch import load_file

import unparser
from unparser.digest import code_digest
from unparser.realizer.fit import fit
from unparser.training.batching import length_batches
from unparser.training.layers import Dropout
from unparser.training.runs import best_model
from unparser.training.team import Team

TWO_PROCESSES = "-m torch.distributed.run --standalone --local-addr=127.0.0.1 --nproc-per-node=2"


def train(*arguments, launcher="", gpus=""):
    """No GPU by default: one does not repeat its sums exactly, and two processes would need two."""
    script = Path(__file__).with_name("train_and_die.py")
    line = [sys.executable, *launcher.split(), script, *arguments]
    devices = os.environ | {"CUDA_VISIBLE_DEVICES": gpus, "OMP_NUM_THREADS": "1"}
    return subprocess.run(line, capture_output=True, text=True, env=devices)


@pytest.mark.parametrize("kind", ["adapt", "tree"])
def test_a_killed_run_resumes_to_the_very_same_model(kind, tmp_path):
    with ThreadPoolExecutor() as pool:
        unbroken = pool.submit(train, kind, tmp_path / "whole")
        assert train(kind, tmp_path / "killed", "14").returncode == -signal.SIGKILL
    whole_steps, whole = unbroken.result().stdout.split()
    resumed_steps, resumed = train(kind, tmp_path / "killed").stdout.split()
    assert (whole_steps, resumed_steps) == ("20", "7")
    assert Path(whole).name == Path(resumed).name
    for name in ("weights.safetensors", "model.json"):
        assert Path(whole, name).read_bytes() == Path(resumed, name).read_bytes()
    final = [next(tmp_path.glob(f"{run}/*/checkpoint.safetensors")) for run in ("whole", "killed")]
    torch.testing.assert_close(*map(load_file, final), rtol=0, atol=0)


def test_two_processes_share_the_gradients_of_adapt(tmp_path):
    assert train("adapt", tmp_path, launcher=TWO_PROCESSES).stdout.split()[0] == "20"


def test_two_processes_share_the_realizers_gradients_and_resume(tmp_path):
    two = partial(train, "tree", launcher=TWO_PROCESSES)
    _, whole = two(tmp_path / "whole").stdout.split()
    assert two(tmp_path / "killed", "14").returncode
    steps, resumed = two(tmp_path / "killed").stdout.split()
    assert int(steps) < 20
    weights = [load_file(Path(model, "weights.safetensors")) for model in (whole, resumed)]
    torch.testing.assert_close(*weights, rtol=0, atol=0)


@needs_gpu
@pytest.mark.parametrize("kind", ["adapt", "tree"])
def test_a_run_resumes_on_a_gpu_and_its_model_works_without_one(kind, tmp_path):
    assert train(kind, tmp_path, "14", gpus="0").returncode == -signal.SIGKILL
    steps, model = train(kind, tmp_path, gpus="0").stdout.split()
    assert steps == "7"
    trees = list(unparser.read(DEMO / "test.conllu"))
    sentences = unparser.load(model).realize(trees)
    assert [len(sentence.words) for sentence in sentences] == [len(tree.nodes) for tree in trees]


def test_the_realizer_trains_in_float32_where_bfloat16_is_missing(without_bf16, tmp_path):
    assert fit(DEMO / "train.conllu", DEMO / "dev.conllu", tmp_path / "model", 2, 1) > 0


def test_a_batch_is_divided_among_the_processes():
    assert [Team(rank, 2).share("abc") for rank in (0, 1)] == [["a", "c"], ["b"]]
    assert Team(1, 2).share("a") == ["a"]


def test_the_best_checkpoint_is_chosen_by_bleu():
    curve = [{"step": step, "dev_bleu": bleu} for step, bleu in [(1, 50), (2, 70), (3, 60)]]
    assert best_model({"name": "r", "curve": curve}, Path("runs")) == Path("runs/r/step-2")


@given(st.lists(st.integers(1, 50)), st.integers(1, 8), st.integers(1, 100))
def test_batches_hold_each_sentence_once_within_the_limits(lengths, sentences, words):
    batches = length_batches(lengths, sentences=sentences, words=words, shuffler=random.Random(0))
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    for batch in batches:
        assert len(batch) <= sentences
        assert len(batch) == 1 or len(batch) * max(lengths[index] for index in batch) <= words


def test_dropout_drops_its_share_and_keeps_the_mean():
    torch.manual_seed(0)
    values = Dropout(0.25)(torch.ones(100_001))
    assert (values == 0).float().mean() == pytest.approx(0.25, abs=0.01)
    assert values.mean() == pytest.approx(1, abs=0.01)


def test_the_code_digest_follows_imports_and_ignores_prose(tmp_path):
    def digest_with(name, source):
        (tmp_path / name).write_text(source)
        return code_digest(tmp_path / "entry.py", tmp_path / "ours")

    (tmp_path / "ours").mkdir()
    (tmp_path / "ours/used.py").write_text("x = 1")
    first = digest_with("entry.py", "import library\nfrom ours.used import x")
    assert digest_with("ours/unused.py", "y = 2") == first
    assert digest_with("library.py", "z = 3") == first  # Installed beside the package.
    assert digest_with("ours/used.py", '"""Prose."""\nx = (1)  # and a comment') == first
    assert digest_with("ours/used.py", "x = 2") != first
