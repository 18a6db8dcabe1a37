"""Train the encoder's adapter on 2012, or on one fold of its sets."""

import shutil
from pathlib import Path

from unparser.files import replacing
from unparser.sts.adapter_training import examples, train_adapter
from unparser.sts.correlation import pearson
from unparser.sts.encoder import Encoder
from unparser.workflow.job import job
from unparser.workflow.stored import write_json
from unparser.workflow.sts import pairs_of, read_table, sets_of_2012


def main(
    pairs: Path, encoder: Path, runs: Path, adapter: Path, plain: Path, fold: str, seed: int
) -> None:
    loaded, sets = Encoder(encoder), sets_of_2012(read_table(pairs), fold)
    ready = {name: examples(loaded, pairs_of(rows), list(rows.gold)) for name, rows in sets.items()}
    cosines = {name: [e.vectors.prod(0).sum().item() for e in part] for name, part in ready.items()}
    write_json({name: pearson(cosines[name], list(sets[name].gold)) for name in sets}, plain)
    with replacing(adapter) as scratch:
        shutil.copytree(train_adapter(loaded, list(ready.values()), seed, runs), scratch)


job(main)
