"""What every kind of realizer offers."""

from collections.abc import Sequence
from typing import Protocol

from unparser.trees.tree import Realization, Tree


class Model(Protocol):
    """Anything that realizes a batch of trees."""

    def candidates(self, trees: Sequence[Tree], count: int) -> list[list[Realization]]:
        """Up to `count` realizations of each tree, best first."""
