"""Fit the default similarity model on 2012."""

from pathlib import Path

from unparser.files import replacing
from unparser.sts.encoder import Encoder
from unparser.sts.fitting import fit_head, leave_one_set_out, scored
from unparser.sts.model import save_head
from unparser.workflow.job import job
from unparser.workflow.stored import write_json
from unparser.workflow.sts import pairs_of, read_table


def main(pairs: Path, encoder: Path, model: Path, held_out: Path, origin: dict[str, str]) -> None:
    table, loaded = read_table(pairs), Encoder(encoder)
    sets = {
        str(name): scored(loaded, pairs_of(rows), list(rows.gold))
        for name, rows in table[table.part != "test"].groupby("set")
    }
    write_json(leave_one_set_out(sets), held_out)
    with replacing(model) as scratch:
        save_head(fit_head(list(sets.values())), origin, scratch)


job(main)
