"""Give a trained ADAPT model a dictionary of forms from more trees."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from unparser.adapt.forms import collect_forms
from unparser.files import replacing
from unparser.training.store import load_model, save_model
from unparser.trees.reader import read_treebank
from unparser.trees.tree import Tree
from unparser.workflow.job import job
from unparser.workflow.stored import write_json


def main(base: Path, treebanks: list[Path], model: Path, sizes: Path, **limits: Any) -> None:
    counts: Counter[str] = Counter()

    def trees() -> Iterator[Tree]:
        for index, path in enumerate(treebanks):
            for tree in read_treebank(path):
                counts["Parsed sentences" if index else "Treebank sentences"] += 1
                yield tree

    description, tensors = load_model(base)
    forms = collect_forms(trees(), **limits)
    with replacing(model) as scratch:
        save_model(scratch, description | {"forms": forms}, tensors)
    write_json(
        {**counts, "Entries": len(forms), "Entries before": len(description["forms"])}, sizes
    )


job(main)
