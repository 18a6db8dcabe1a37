"""The library: load a similarity model and score a stream of pairs."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Protocol

from unparser.api import restoring
from unparser.errors import InputError, needs_extra
from unparser.files import StrPath
from unparser.sts.pairs import Pair

DEFAULT_MODEL = "similarity-default"
BUNDLED_MODEL = Path(__file__).parent / "sts" / "default"


class Model(Protocol):
    """Anything that scores pairs."""

    def rows(self, pairs: Iterable[Pair]) -> Iterator[dict[str, float]]:
        """Each pair's features, and its `score`."""


class Scorer:
    """A loaded similarity model."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def scores(self, pairs: Iterable[Sequence[str]]) -> Iterator[float]:
        """A score for each pair, from 0 (unrelated) to 5 (the same in meaning)."""
        return (row["score"] for row in self.features(pairs))

    def features(self, pairs: Iterable[Sequence[str]]) -> Iterator[dict[str, float]]:
        """Each pair's features by name, with its `score` last."""
        return self.model.rows(_checked(pair, number) for number, pair in enumerate(pairs, 1))


def load_similarity(model: StrPath = DEFAULT_MODEL, encoder: StrPath | None = None) -> Scorer:
    """Load the bundled similarity model, or a model folder from the workflow.

    `encoder` is a folder with the pretrained encoder, to use instead of Hugging Face's cache.
    """
    # Torch takes a second to import, which commands without a model must not pay.
    from unparser.training.store import load_model

    folder = BUNDLED_MODEL if model == DEFAULT_MODEL else Path(model)
    description, tensors = load_model(folder)
    with restoring(folder):
        if description["kind"] == "upc":
            with needs_extra("replicate", "a UPC-CORE model"):
                from unparser.upc.model import UpcModel
            return Scorer(UpcModel.restore(description, tensors, folder))
        if description["kind"] != "similarity":
            raise InputError(f"{folder}: this model realizes trees; it does not score pairs")
        with needs_extra("similarity", "scoring similarity"):
            from unparser.sts.model import EncoderModel
        return Scorer(
            EncoderModel.restore(description, tensors, Path(encoder) if encoder else None)
        )


def similarity(pairs: Iterable[Sequence[str]], model: StrPath = DEFAULT_MODEL) -> list[float]:
    """Each pair's score from 0 to 5. For many calls, `load_similarity` once instead."""
    return list(load_similarity(model).scores(pairs))


def _checked(pair: Sequence[str], number: int) -> Pair:
    if isinstance(pair, str) or len(pair) != 2 or not all(isinstance(part, str) for part in pair):
        raise InputError(f"pair {number}: expected two strings")
    return Pair(*pair)
