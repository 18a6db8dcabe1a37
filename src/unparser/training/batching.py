"""Batches of sentences of like length."""

import random
from collections.abc import Sequence


def length_batches(
    lengths: Sequence[int],
    *,
    sentences: int | None = None,
    words: int | None = None,
    shuffler: random.Random | None = None,
) -> list[list[int]]:
    """Indices into `lengths`, in batches of at most `sentences`, or of `words` with padding.

    A sentence longer than `words` gets a batch of its own.
    """
    order = list(range(len(lengths)))
    if shuffler:
        shuffler.shuffle(order)
    batches: list[list[int]] = []
    for index in sorted(order, key=lengths.__getitem__):
        size = len(batches[-1]) + 1 if batches else 0
        if not size or size > (sentences or size) or (words and size * lengths[index] > words):
            batches.append([])
        batches[-1].append(index)
    if shuffler:
        shuffler.shuffle(batches)
    return batches
