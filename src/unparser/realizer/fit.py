"""From a treebank's files to a model folder, with settings that suit its size."""

import json
import shutil
from pathlib import Path

from unparser.errors import InputError
from unparser.files import StrPath, replacing
from unparser.formats import spaced
from unparser.realizer.settings import default_settings
from unparser.realizer.training import train_realizer
from unparser.training.dev import DevSet
from unparser.training.runs import best_model
from unparser.trees.reader import read_treebank
from unparser.trees.scramble import with_lin


def fit(train: StrPath, dev: StrPath, output: Path, steps: int | None, seed: int) -> float:
    """Train, write the best model and its learning curve to `output`, and return its dev BLEU."""
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise InputError(f"{output}: already exists; name a new folder or remove this one")
    treebank, gold = list(read_treebank(train)), list(read_treebank(dev))
    dev_set = DevSet([with_lin(tree) for tree in gold], [spaced(tree) for tree in gold])
    settings = default_settings(treebank, {"seed": seed} | ({"steps": steps} if steps else {}))
    runs = Path(f"{output.resolve()}.training")
    runs.mkdir(parents=True, exist_ok=True)
    run = train_realizer([treebank], dev_set, settings, runs)
    with replacing(output) as scratch:
        shutil.copytree(best_model(run, runs), scratch)
        (scratch / "curve.json").write_text(json.dumps(run["curve"], indent=1), encoding="utf-8")
    shutil.rmtree(runs / run["name"])
    if not any(runs.iterdir()):  # It may hold an unfinished run with other settings.
        runs.rmdir()
    return max(point["dev_bleu"] for point in run["curve"])
