"""LSTMs stepped by hand, with the weights' gradients taken once a batch instead of once a step."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor, nn

_Map = Callable[[Tensor], Tensor]
_TYPICAL_ROWS = 64


@dataclass
class _Uses:
    forward: _Map
    backward: _Map
    inputs: list[Tensor] = field(default_factory=list)
    gradients: list[Tensor] = field(default_factory=list)


class Reused:
    """A matrix, or a stack of them, that every step of a loop applies as a linear layer.

    Autograd would add up one gradient of the matrix's size for each step. Here the steps only
    note what they saw, and one large product at the end gives the sum.
    """

    def __init__(self, weight: Tensor) -> None:
        if torch.is_autocast_enabled(weight.device.type):
            weight = weight.to(torch.get_autocast_dtype(weight.device.type))
        self._dtype = weight.dtype
        self._apply = _linear(weight.detach())
        if weight.requires_grad and torch.is_grad_enabled():
            uses = _Uses(self._apply, _linear(weight.detach().mT))
            link = _Total.apply(weight, uses)
            self._apply = lambda rows: _Product.apply(rows, link, uses)

    def __call__(self, rows: Tensor) -> Tensor:
        return self._apply(rows.to(self._dtype))


def _linear(weight: Tensor) -> _Map:
    if weight.is_cpu and weight.dtype == torch.bfloat16 and weight.dim() == 2:
        # The CPU's kernels would lay the matrix out anew for every product.
        packed = torch.ops.mkldnn._reorder_linear_weight(weight, _TYPICAL_ROWS)
        return lambda rows: torch.ops.mkldnn._linear_pointwise(rows, packed, None, "none", [], "")
    return lambda rows: rows @ weight.mT


class _Total(torch.autograd.Function):
    """Every product depends on its output, so its backward pass comes after all of theirs."""

    @staticmethod
    def forward(ctx: Any, weight: Tensor, uses: _Uses) -> Tensor:
        ctx.uses = uses
        return weight.new_zeros(())

    @staticmethod
    def backward(ctx: Any, _: Tensor) -> tuple[Tensor, None]:
        inputs, gradients = torch.cat(ctx.uses.inputs, -2), torch.cat(ctx.uses.gradients, -2)
        del ctx.uses
        return gradients.mT @ inputs, None


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, rows: Tensor, link: Tensor, uses: _Uses) -> Tensor:
        ctx.uses, ctx.rows = uses, rows.detach()
        return uses.forward(rows)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, None, None]:
        uses, gradient = ctx.uses, gradient.contiguous()
        uses.inputs.append(ctx.rows)
        uses.gradients.append(gradient)
        del ctx.uses, ctx.rows
        return uses.backward(gradient), None, None


class _Cell(torch.autograd.Function):
    """In float32 and mostly in place. tanh(x) is 2 sigmoid(2x) - 1, which a CPU finds sooner."""

    @staticmethod
    def forward(ctx: Any, gates: Tensor, before: Tensor) -> tuple[Tensor, Tensor]:
        opened = gates.to(torch.float32, copy=True)
        enter, keep, candidate, show = opened.chunk(4, -1)
        candidate *= 2
        opened.sigmoid_()
        cell = (keep * before).sub_(enter).addcmul_(enter, candidate, value=2)
        squashed = (2 * cell).sigmoid_().mul_(2).sub_(1)
        ctx.save_for_backward(opened, before, squashed)
        return (show * squashed).to(gates.dtype), cell

    @staticmethod
    def backward(ctx: Any, of_hidden: Tensor, of_cell: Tensor) -> tuple[Tensor, Tensor]:
        opened, before, squashed = ctx.saved_tensors
        enter, keep, candidate, show = opened.chunk(4, -1)
        dtype, of_hidden = of_hidden.dtype, of_hidden.float()
        of_cell = torch.ops.aten.tanh_backward(of_hidden * show, squashed).add_(of_cell)
        of_gates = torch.empty_like(opened)
        parts = of_gates.chunk(4, -1)
        torch.addcmul(-of_cell, of_cell, candidate, value=2, out=parts[0])
        torch.mul(of_cell, before, out=parts[1])
        torch.mul(of_cell, enter, out=parts[2]).mul_(4)
        torch.mul(of_hidden, squashed, out=parts[3])
        torch.ops.aten.sigmoid_backward(of_gates, opened, grad_input=of_gates)
        return of_gates.to(dtype), of_cell.mul_(keep)


def lstm_cell(gates: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
    """The next hidden and cell state, from the gates' inputs in torch's order."""
    if gates.is_cuda:  # A GPU spends its time starting kernels, and torch has one for all of this.
        with torch.autocast("cuda", enabled=False):
            wide = gates.float()
            hidden, cell, _ = torch.ops.aten._thnn_fused_lstm_cell(
                wide, torch.zeros_like(wide), cell
            )
        return hidden.to(gates.dtype), cell
    state: tuple[Tensor, Tensor] = _Cell.apply(gates, cell)
    return state


def run_bilstm(
    lstm: nn.LSTM, dropout: nn.Module, rows: Tensor
) -> tuple[Tensor, tuple[Tensor, Tensor]]:
    """What `lstm(rows)` returns, in less time on a CPU."""
    finals = []
    weights = iter(lstm.all_weights)
    for layer in range(lstm.num_layers):
        rows = dropout(rows) if layer else rows
        halves = []
        for direction in (1, -1):
            weight_ih, weight_hh, bias_ih, bias_hh = next(weights)
            inputs = nn.functional.linear(rows, weight_ih, bias_ih + bias_hh).unbind()
            recurrent = Reused(weight_hh)
            hidden = cell = torch.zeros(rows.shape[1], lstm.hidden_size)
            steps = []
            for gates in inputs[::direction]:
                hidden, cell = lstm_cell(recurrent(hidden) + gates, cell)
                steps.append(hidden)
            halves.append(torch.stack(steps[::direction]))
            finals.append((hidden, cell))
        rows = torch.cat(halves, -1)
    hiddens, cells = zip(*finals, strict=True)
    return rows, (torch.stack(hiddens), torch.stack(cells))
