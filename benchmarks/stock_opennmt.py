"""The peer for realizing: OpenNMT-py's own trainer and translator, on the paper's network."""

import io
import json
import logging
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from torch.optim.optimizer import register_optimizer_step_post_hook

from unparser.adapt.linearize import FEATURES, SEPARATOR
from unparser.adapt.training import Settings


@contextmanager
def step_times() -> Iterator[list[float]]:
    """Collects the moment of each optimizer step, whoever takes it."""
    times: list[float] = []
    with register_optimizer_step_post_hook(lambda *_: times.append(time.perf_counter())):
        yield times


def columns(source: str) -> list[str]:
    """A linearization as the stock tools want it: the words, then a line for each feature."""
    return [" ".join(c) for c in zip(*(t.split(SEPARATOR) for t in source.split()), strict=True)]


def train(
    lines: Sequence[str], vocabulary: list[list[str]], settings: Settings, folder: Path
) -> Path:
    """Train on linearized lines, and return the checkpoint."""
    from onmt.bin import train as trainer

    rows = [[*columns(source), target] for source, target in (line.split("\t") for line in lines)]
    for name, column in zip(("src", *FEATURES, "tgt"), zip(*rows, strict=True), strict=True):
        (folder / name).write_text("".join(f"{row.strip()}\n" for row in column), encoding="utf-8")
    for name, symbols in zip(("src", *FEATURES), vocabulary, strict=True):
        (folder / f"{name}.vocab").write_text(
            "".join(f"{s}\t1\n" for s in symbols), encoding="utf-8"
        )
    corpus = {
        "path_src": str(folder / "src"),
        "path_tgt": str(folder / "tgt"),
        "src_feats": {name: str(folder / name) for name in FEATURES},
        "transforms": ["filterfeats", "inferfeats"],
    }
    options = {
        "data": json.dumps({"corpus": corpus}),
        "src_vocab": folder / "src.vocab",
        "src_feats_vocab": json.dumps({name: str(folder / f"{name}.vocab") for name in FEATURES}),
        "save_model": folder / "stock",
        "encoder_type": "brnn",
        "layers": settings.shape.layers,
        "rnn_size": settings.shape.hidden,
        "word_vec_size": settings.shape.embedding,
        "optim": "adam",
        "learning_rate": settings.learning_rate,
        "batch_size": settings.batch_sentences,
        "train_steps": settings.steps,
        "bucket_size": len(lines),
        "pool_factor": len(lines) // settings.batch_sentences,
    }
    flags = [
        "share_vocab",
        "share_embeddings",
        "copy_attn",
        "copy_attn_force",
        "prior_tokenization",
    ]
    arguments = [f"--{name}={value}" for name, value in options.items()] + [f"--{f}" for f in flags]
    logging.disable(logging.WARNING)
    trainer.train(trainer._get_parser().parse_args(arguments))
    return folder / f"stock_step_{settings.steps}.pt"


def translation_seconds(checkpoint: Path, sources: Sequence[str], lengths: Sequence[int]) -> float:
    """Beam 50, one sentence at a time. Each gets its true length, as the author's search gave."""
    from onmt.bin import translate

    os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"] = "1"  # `train` has just written this pickle.
    options = translate._get_parser().parse_args(
        [f"--model={checkpoint}", "--src=-", "--beam_size=50"]
    )
    translator = translate.build_translator(options, report_score=False, out_file=io.StringIO())
    del os.environ["TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"]
    started = time.perf_counter()
    for source, length in zip(sources, lengths, strict=True):
        words, *features = columns(source)
        translator.min_length, translator.max_length = length, length + 1
        named = {name: [line] for name, line in zip(FEATURES, features, strict=True)}
        translator.translate([words], src_feats=named, batch_size=1)
    return time.perf_counter() - started
