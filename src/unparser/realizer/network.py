"""The realizer's networks, together."""

from dataclasses import dataclass

from torch import nn

from unparser.realizer.ordering import Orderer
from unparser.realizer.surface import Surface
from unparser.realizer.tables import Tables


@dataclass(frozen=True)
class Shape:
    """The size of the ensemble that orders words. `width` is a multiple of 32."""

    members: int
    width: int
    layers: int
    dropout: float


class Network(nn.Module):
    """An ensemble of orderers, and one surface network that reads the first one's states."""

    def __init__(self, shape: Shape, tables: Tables) -> None:
        super().__init__()
        symbols, edits = len(tables.symbols.names), len(tables.lexicon.edits)
        self.orderers = [
            Orderer(symbols, shape.width, shape.layers, shape.dropout) for _ in range(shape.members)
        ]
        self.members = nn.ModuleList(self.orderers)
        self.surface = Surface(symbols, shape.width, edits, shape.dropout)
