"""Quicker ways to the results of Stanza's slowest steps."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from stanza.models.common.biaffine import DeepBiaffineScorer
from stanza.models.common.chuliu_edmonds import chuliu_edmonds, chuliu_edmonds_one_root
from stanza.models.common.packed_lstm import PackedLSTM
from stanza.models.lemma.edit import EDIT_TO_ID
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence

from unparser.training.device import has_bf16, mixed_precision


def remember_numbers(processor: Any) -> None:
    """Look each word and tag up once."""
    for vocabulary in processor.vocab._vocabs.values():
        vocabulary.unit2id = lru_cache(maxsize=65536)(vocabulary.unit2id)


def use_bfloat16(model: nn.Module) -> None:
    """Run the costliest layers in bfloat16, if they are on a CPU that has it."""
    device = next(model.parameters()).device
    for module in model.modules() if device.type == "cpu" and has_bf16(device) else ():
        if isinstance(module, DeepBiaffineScorer):
            module.forward = mixed_precision(device)(module.forward)
            module.register_forward_hook(lambda _, __, scores: scores.float())
        if isinstance(module, PackedLSTM) and isinstance(module.lstm, nn.LSTM):
            vars(module.lstm)["forward"] = partial(_in_bfloat16, module.lstm.bfloat16())


def spell_only_new_lemmas(model: Any) -> None:
    """Skip the lemmatizer's decoder where its classifier says to keep or lower-case the word."""
    if getattr(model, "edit", False):
        model.predict_greedy = partial(_spelt, model)


@contextmanager
def shortcuts() -> Iterator[None]:
    """A block in which Stanza calls our functions."""
    with (
        patch("stanza.models.depparse.model.chuliu_edmonds_one_root", best_heads),
        patch("stanza.models.depparse.data.get_long_tensor", _padded),
        patch("stanza.models.pos.data.get_long_tensor", _padded),
    ):
        yield


def best_heads(scores: np.ndarray) -> np.ndarray:
    """Stanza's search for the best tree, skipped where each word's best head already makes one.

    `scores` is [dependents, heads], with the root at 0.
    """
    heads: np.ndarray = np.where(np.eye(len(scores), dtype=bool), -np.inf, scores).argmax(1)
    heads[0] = 0
    above = heads
    for _ in range(len(heads).bit_length()):
        above = above[above]
    if above.any():  # Without the rule of one root, which seldom matters, few cycles arise.
        heads = chuliu_edmonds(scores.astype(np.float64))
    if np.count_nonzero(heads[1:] == 0) != 1:
        heads = chuliu_edmonds_one_root(scores)
    return heads


def _spelt(
    model: Any, words: Tensor, padding: Tensor, tags: Tensor | None, raw: Any, **options: bool
) -> tuple[list[list[int]], Tensor]:
    embedded, _, lengths, _ = model.embed(words, padding, tags, raw)
    edits: Tensor = model.edit_clf(model.encode(embedded, lengths)[1][0])
    lemmas: list[list[int]] = [[] for _ in raw]
    if rows := (edits.argmax(1) == EDIT_TO_ID["none"]).nonzero()[:, 0].tolist():
        width = int((~padding[rows]).sum(1).max())
        part = words[rows, :width], padding[rows, :width], None if tags is None else tags[rows]
        found, _ = type(model).predict_greedy(model, *part, [raw[row] for row in rows], **options)
        for row, lemma in zip(rows, found, strict=True):
            lemmas[row] = lemma
    return lemmas, edits


def _in_bfloat16(
    lstm: nn.LSTM, words: PackedSequence, start: tuple[Tensor, Tensor] | None
) -> tuple[PackedSequence, tuple[Tensor, Tensor]]:
    """Autocast leaves packed sequences alone."""
    state = (start[0].bfloat16(), start[1].bfloat16()) if start else None
    outputs, (hidden, cell) = nn.LSTM.forward(lstm, words.to(torch.bfloat16), state)
    return outputs.float(), (hidden.float(), cell.float())


def _padded(rows: list[list[Any]], _: int, pad_id: int = 0) -> Tensor:
    """Rows of numbers, or of equally long lists of them, as one tensor."""
    padding, width = [np.full_like(rows[0][0], pad_id).tolist()], max(map(len, rows))
    return torch.from_numpy(np.array([row + padding * (width - len(row)) for row in rows]))
