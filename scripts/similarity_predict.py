"""Score 2013 with the default similarity model or, without one, by the encoder's plain cosine."""

from pathlib import Path

from unparser.similarity_api import Scorer, load_similarity
from unparser.sts.encoder import Encoder
from unparser.sts.head import Head
from unparser.sts.model import EncoderModel
from unparser.workflow.job import job
from unparser.workflow.sts import pairs_of, read_table, write_table


def main(pairs: Path, encoder: Path, scored: Path, model: Path | None = None) -> None:
    test = read_table(pairs).query("part == 'test'")
    scorer = (
        load_similarity(model, encoder) if model else Scorer(EncoderModel(Encoder(encoder), Head()))
    )
    scores = [row["score" if model else "cosine"] for row in scorer.features(pairs_of(test))]
    write_table(test[["part", "set", "gold"]].assign(score=scores), scored)


job(main)
