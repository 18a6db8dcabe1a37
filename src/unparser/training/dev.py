"""The development set by which checkpoints are compared."""

from collections.abc import Sequence
from typing import NamedTuple

from unparser.formats import spaced
from unparser.scoring import score
from unparser.trees.tree import Realization, Tree


class DevSet(NamedTuple):
    """Unordered trees and their tokenized sentences."""

    inputs: Sequence[Tree]
    references: Sequence[str]

    def bleu(self, candidates: Sequence[Sequence[Realization]]) -> float:
        """The BLEU of each input's first candidate."""
        outputs = (spaced(found[0].tree) for found in candidates)
        return round(score(outputs, self.references).bleu, 3)
