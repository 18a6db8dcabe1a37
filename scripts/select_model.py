"""Copy out the checkpoint with the best dev BLEU."""

import shutil
from pathlib import Path

from unparser.files import replacing
from unparser.training.runs import best_model
from unparser.workflow.job import job
from unparser.workflow.stored import read_json


def main(run: Path, runs: Path, model: Path) -> None:
    best = best_model(read_json(run), runs)
    with replacing(model) as scratch:
        shutil.copytree(best, scratch)
    print(f"Chose {best.name}")


job(main)
