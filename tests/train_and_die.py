"""Trains a tiny model and prints its folder. A third argument is the step to be killed at."""

import itertools
import os
import signal
import sys
from pathlib import Path

import torch

from unparser.training import loop
from unparser.training.runs import best_model
from unparser.training.team import this_team
from unparser.workflow.dev import read_dev

kind, runs, *fatal = sys.argv[1:]
runs, demo = Path(runs), Path(__file__).parents[1] / "demo"
dev = read_dev(demo / "dev.conllu", demo / "dev.conllu")
trees = list(read_dev(demo / "train.conllu", demo / "train.conllu").inputs)
steps, clip = itertools.count(1), torch.nn.utils.clip_grad_norm_


def count_step(*arguments, **options):
    if torch.distributed.is_initialized():
        gradients = [sum(weight.grad.sum() for weight in arguments[0] if weight.grad is not None)]
        torch.distributed.all_gather(both := [torch.zeros(()), torch.zeros(())], *gradients)
        assert both[0] == both[1] != 0
    if [str(next(steps))] == fatal:
        os.kill(os.getpid(), signal.SIGKILL)
    return clip(*arguments, **options)


torch.nn.utils.clip_grad_norm_ = count_step
loop.CHECKPOINT_SECONDS = 0 if fatal else 60

if kind == "adapt":
    from unparser.adapt.corpus import Limits, write_corpus
    from unparser.adapt.network import Shape
    from unparser.adapt.training import Settings, train_adapt

    corpus = runs / f"corpus-{os.getpid()}"
    runs.mkdir(exist_ok=True)
    write_corpus(trees, {}, 2, Limits(150, 100), "1", corpus)
    settings = Settings(Shape(2, 16, 8, 0.3, 1.0), 2, 8, 0.01, 20, 15, 2, 10, 2, 1)
    run = train_adapt([[corpus]], {}, dev, settings, runs)
else:
    from unparser.realizer.settings import default_settings
    from unparser.realizer.training import train_realizer

    sizes = {"members": 2, "width": 32, "layers": 1, "steps": 20, "batch_words": 50}
    settings = default_settings(trees, sizes)
    run = train_realizer([trees], dev, settings, runs, [demo / "test.conllu"])
if this_team().leads:
    print(next(steps) - 1, best_model(run, runs))
