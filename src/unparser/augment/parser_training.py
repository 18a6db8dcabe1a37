"""Training Stanza's tagger, lemmatizer and parser on a treebank, with no download."""

import importlib
import shutil
from collections.abc import Mapping
from importlib.metadata import version
from itertools import count
from pathlib import Path

import torch

from unparser.augment.stanza_files import readable_models
from unparser.digest import code_digest, digest, file_digest
from unparser.files import writing
from unparser.trees.reader import read_treebank
from unparser.trees.writer import conllu

_TRAINERS = {"pos": "tagger", "lemma": "lemmatizer", "depparse": "parser"}


def train_processor(
    processor: str, train: Path, dev: Path, options: Mapping[str, object], runs: Path, output: Path
) -> None:
    """Run Stanza's own trainer with `options` as its flags; one that is `True` takes no value.

    It works in a folder under `runs`. A finished run is reused and the parser resumes; Stanza
    keeps no checkpoint of the other two.
    """
    key = [processor, sorted(options.items()), file_digest(train), file_digest(dev)]
    folder = runs / digest([*key, version("stanza"), code_digest(Path(__file__))])
    model, finished = folder / "model.pt", folder / "finished"
    if not finished.exists():
        flags = {"shorthand": "en_ewt", **options}
        for name, source in {"train_file": train, "eval_file": dev}.items():
            flags[name] = _clean_copy(source, folder / f"{name}.conllu")
        flags |= {"save_dir": folder, "save_name": model.name}
        if processor != "lemma":
            flags |= {"lang": "en", "no_pretrain": True}
        torch.set_flush_denormal(True)
        trainer = importlib.import_module(f"stanza.models.{_TRAINERS[processor]}")
        with readable_models():
            trainer.main([f"--{k}" if v is True else f"--{k}={v}" for k, v in flags.items()])
        finished.touch()
    shutil.copyfile(model, output)


def _clean_copy(source: Path, copy: Path) -> Path:
    """Stanza's own reader takes clean files only."""
    with writing(copy) as file:
        file.writelines(map(conllu, read_treebank(source), count(1)))
    return copy
