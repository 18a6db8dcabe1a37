"""Torch's layers, made faster for training on a CPU."""

import torch
from torch import Tensor, nn
from torch.nn import functional

_BYTE = 256


class Dropout(nn.Dropout):
    """On a CPU, spends one random byte on a value where torch spends eight, and so rounds `p`."""

    def forward(self, input: Tensor) -> Tensor:
        if input.is_cuda:
            return super().forward(input)
        dropped = round(self.p * _BYTE)
        if not self.training or not dropped:
            return input
        bits = torch.empty(input.numel() // 8 + 1, dtype=torch.int64)
        noise = bits.random_(-(2**63), None).view(torch.uint8)[: input.numel()].view(input.shape)
        return input * noise.ge_(dropped).to(input.dtype).mul_(_BYTE / (_BYTE - dropped))


class Linear(nn.Linear):
    """A linear layer over rows, whose number it rounds up to one of a few in bfloat16.

    The CPU's bfloat16 kernels are compiled for each shape, which takes longer than running them.
    """

    def forward(self, input: Tensor) -> Tensor:
        rows = len(input)
        if not torch.is_autocast_enabled("cpu"):
            return super().forward(input)
        spare = -rows % (1 << max(5, rows.bit_length() - 3))
        return super().forward(functional.pad(input.bfloat16(), (0, 0, 0, spare)))[:rows]
