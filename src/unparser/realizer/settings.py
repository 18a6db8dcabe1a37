"""How the realizer is trained, and the defaults for a treebank of a given size."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from unparser.realizer.network import Shape
from unparser.trees.tree import Tree

_WARM_UP = 100
_LEAST_STEPS = 400


@dataclass(frozen=True)
class Settings:
    """How to train."""

    shape: Shape
    steps: int
    batch_words: int = 600
    learning_rate: float = 0.002
    weight_decay: float = 0.3
    max_symbols: int = 16_000
    treebank_share: float = 0.15
    """With parsed text: the share of batches that come from the treebank."""
    final_share: float = 0.1
    """With parsed text: the share of steps, at the end, in which nearly all batches do."""
    seed: int = 1

    def rate(self, step: int) -> float:
        """A short rise, then a straight fall to nothing."""
        rise = step / min(_WARM_UP, self.steps / 10)
        return self.learning_rate * min(rise, 1 - (step - 1) / self.steps)


def default_settings(treebank: Sequence[Tree], overrides: Mapping[str, Any]) -> Settings:
    """Settings that suit the number of words. `overrides` may name any field of either class."""
    words = sum(len(tree.nodes) for tree in treebank)
    shape = Shape(members=4, width=128, layers=3, dropout=0.1)
    shaping = {name: value for name, value in overrides.items() if hasattr(shape, name)}
    rest = {name: value for name, value in overrides.items() if name not in shaping}
    batch_words = 600 if words > 20_000 else 200
    # Small treebanks need more passes, and large ones fewer.
    steps = max(_LEAST_STEPS, round(6 * words**0.5))
    return replace(Settings(replace(shape, **shaping), steps, batch_words), **rest)
