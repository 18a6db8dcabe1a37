"""Fit the head on 2012, each set seen through an adapter that never saw it, and save the model."""

from pathlib import Path

from unparser.files import replacing
from unparser.sts.adapter import adapted
from unparser.sts.encoder import Encoder
from unparser.sts.fitting import fit_head, leave_one_set_out, scored
from unparser.sts.model import save_fitted
from unparser.training.store import load_model
from unparser.workflow.job import job
from unparser.workflow.stored import read_json, write_json
from unparser.workflow.sts import pairs_of, read_table, sets_of_2012


def main(
    pairs: Path,
    encoder: Path,
    folds: list[Path],
    adapter: Path,
    plain: Path,
    model: Path,
    held_out: Path,
    origin: dict[str, str],
) -> None:
    table, pretrained, sets = read_table(pairs), Encoder(encoder), {}
    for fold, other in zip("01", reversed(folds), strict=True):
        blind = adapted(pretrained, load_model(other)[1])
        for name, rows in sets_of_2012(table, fold).items():
            sets[name] = scored(blind, pairs_of(rows), list(rows.gold))
    before, after = read_json(plain), leave_one_set_out(sets)
    write_json({name: {"plain cosine": before[name], **after[name]} for name in before}, held_out)
    with replacing(model) as scratch:
        save_fitted(load_model(adapter)[1], fit_head(list(sets.values())), origin, scratch)


job(main)
