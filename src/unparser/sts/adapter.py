"""A low-rank adapter for the encoder's upper layers."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from unparser.sts.encoder import Encoder

LAYERS = range(6, 12)
_RANK = 8


class Adapter(nn.Module):
    """Two thin matrices beside each linear layer, whose product is added to its weights."""

    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        shapes = {name: weight.shape for name, weight in encoder.matrices(LAYERS.start).items()}
        self.names = list(shapes)
        self.down = nn.ParameterList(torch.randn(_RANK, n) * n**-0.5 for _, n in shapes.values())
        self.up = nn.ParameterList(torch.zeros(n, _RANK) for n, _ in shapes.values())

    def detour(self, index: int, rows: Tensor) -> Tensor:
        """What one layer's change does to its output."""
        down, up = (side[index].to(rows.dtype) for side in (self.down, self.up))
        return functional.linear(functional.linear(rows, down), up)


@torch.no_grad()
def adapted(encoder: Encoder, weights: dict[str, Tensor]) -> Encoder:
    """The encoder with an adapter's weights merged into its own, so that it costs no more."""
    adapter = Adapter(encoder)
    adapter.load_state_dict(weights)
    parts = zip(adapter.names, adapter.up, adapter.down, strict=True)
    return encoder.changed({name: up @ down for name, up, down in parts})
