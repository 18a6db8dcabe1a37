"""A pretrained MPNet sentence encoder, run so that no sentence affects another.

Sentences lie end to end without padding, and every matrix product has the same shape. So rounding
is the same wherever a sentence stands, even in bfloat16.
"""

import copy
import json
import math
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby, pairwise
from pathlib import Path

import safetensors.torch
import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from unparser.errors import InputError
from unparser.training.device import has_bf16, prepare_device

MAX_TOKENS = 384
"""The encoder was trained on no more; the rest of a sentence is ignored."""
FILES = ["config.json", "tokenizer.json", "model.safetensors"]
_LINEAR = (*(f"attention.attn.{part}" for part in "qkvo"), "intermediate.dense", "output.dense")
_FIRST_POSITION = 2
_FARTHEST = 128


def fetch(name: str, revision: str) -> Path:
    """The folder of an encoder on Hugging Face, downloaded if it is not in the cache."""
    try:
        paths = [hf_hub_download(name, file, revision=revision) for file in FILES]
    except OSError as error:
        advice = "without a network, name its folder with --encoder"
        raise InputError(f"cannot download {name} ({type(error).__name__}); {advice}") from error
    return Path(paths[0]).parent


class Encoder:
    """The tokenizer and the weights in a Hugging Face folder."""

    block_rows = 384
    """The rows of each matrix product."""
    detours: Mapping[str, Callable[[Tensor], Tensor]] = {}
    """In training, what to add to the output of some of the `matrices`."""

    def __init__(self, folder: Path) -> None:
        for name in FILES:
            if not (folder / name).is_file():
                raise InputError(f"{folder}: not an encoder's folder: it has no {name}")
        self.device = prepare_device()
        self._dtype = torch.bfloat16 if has_bf16(self.device) else torch.float32
        try:
            self._config = json.loads((folder / "config.json").read_bytes())
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            weights = safetensors.torch.load_file(folder / "model.safetensors", str(self.device))
        except Exception as error:  # The tokenizer raises nothing narrower.
            raise InputError(f"{folder}: a file is damaged or cut short") from error
        if self._config.get("model_type") != "mpnet":
            raise InputError(f"{folder}: not an MPNet encoder")
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        self._tokenizer.encode_special_tokens = True  # A user's "<s>" is just text.
        self._weights = {
            name: value if "LayerNorm" in name or "embeddings" in name else value.to(self._dtype)
            for name, value in weights.items()
        }
        self._bias = self._position_bias(weights["encoder.relative_attention_bias.weight"])

    def tokenize(self, sentences: Sequence[str]) -> list[tuple[int, ...]]:
        """Each sentence's token numbers, between its start and end marks."""
        return [tuple(found.ids) for found in self._tokenizer.encode_batch_fast(sentences)]

    def spell(self, token: int) -> str:
        """A token's text."""
        return str(self._tokenizer.id_to_token(token))

    def matrices(self, first_layer: int) -> dict[str, Tensor]:
        """The weights of the linear layers from one layer up, by name."""
        layers = range(first_layer, self._config["num_hidden_layers"])
        names = (f"encoder.layer.{layer}.{part}" for layer in layers for part in _LINEAR)
        return {name: self._weights[f"{name}.weight"] for name in names}

    def changed(self, changes: Mapping[str, Tensor]) -> Encoder:
        """A copy in which these changes are added to some of the `matrices`."""
        other = copy.copy(self)
        other._weights = dict(self._weights)
        for name, change in changes.items():
            weight = self._weights[f"{name}.weight"]
            other._weights[f"{name}.weight"] = (weight + change.to(self.device)).to(weight.dtype)
        return other

    @torch.no_grad()
    def states(self, sentences: Sequence[tuple[int, ...]], layers: Sequence[int]) -> list[Tensor]:
        """[layers, tokens, width] for each sentence. Sort them by length: it is faster.

        Layer 0 is the words' embeddings alone.
        """
        lengths = [len(sentence) for sentence in sentences]
        words = [token for sentence in sentences for token in sentence]
        places = [_FIRST_POSITION + place for length in lengths for place in range(length)]
        kept = {0: self._weights["embeddings.word_embeddings.weight"][words]}
        positions = self._weights["embeddings.position_embeddings.weight"][places]
        rows = self._normalized(kept[0] + positions, "embeddings")
        for start, stop in pairwise(sorted({0, *layers})):
            rows = kept[stop] = self.advance(rows, lengths, range(start, stop))
        return list(torch.stack([kept[layer] for layer in layers]).split(lengths, 1))

    def advance(self, rows: Tensor, lengths: list[int], layers: range) -> Tensor:
        """Take the [tokens, width] of sentences that lie end to end through some layers."""
        rows = functional.pad(rows, (0, 0, 0, -len(rows) % self.block_rows))
        for layer in layers:
            name = f"encoder.layer.{layer}"
            seen = self._attend(rows, lengths, name)
            both = zip(rows.split(self.block_rows), seen.split(self.block_rows), strict=True)
            rows = torch.cat([self._feed(before, attended, name) for before, attended in both])
        return rows[: sum(lengths)]

    def _attend(self, rows: Tensor, lengths: list[int], name: str) -> Tensor:
        blocks, heads = rows.to(self._dtype).split(self.block_rows), self._bias.shape[1]
        groups = [(len(list(group)), length) for length, group in groupby(lengths)]
        sizes = [count * length for count, length in groups] + [len(rows) - sum(lengths)]
        projected = (
            torch.cat([self._linear(block, f"{name}.{part}") for block in blocks]).split(sizes)
            for part in _LINEAR[:3]
        )
        seen = []
        for (count, length), *parts in zip(groups, *projected, strict=False):
            q, k, v = (
                part.view(count, length, heads, -1).transpose(1, 2).float() for part in parts
            )
            bias = self._bias[..., :length, :length]
            found = functional.scaled_dot_product_attention(q, k, v, attn_mask=bias)
            seen.append(found.transpose(1, 2).to(self._dtype).reshape(count * length, -1))
        return torch.cat([*seen, seen[0].new_zeros(sizes[-1], rows.shape[1])])

    def _feed(self, rows: Tensor, seen: Tensor, name: str) -> Tensor:
        attended = self._linear(seen, f"{name}.attention.attn.o")
        rows = self._normalized(attended.float().add_(rows), f"{name}.attention")
        wide = functional.gelu(self._linear(rows, f"{name}.intermediate.dense"))
        fed = self._linear(wide, f"{name}.output.dense")
        return self._normalized(fed.float().add_(rows), f"{name}.output")

    def _linear(self, rows: Tensor, name: str) -> Tensor:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        rows = rows.to(self._dtype)
        found = functional.linear(rows, weight, bias)
        return found + self.detours[name](rows) if name in self.detours else found

    def _normalized(self, rows: Tensor, name: str) -> Tensor:
        weight, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(
            rows, rows.shape[1:], weight, bias, self._config["layer_norm_eps"]
        )

    def _position_bias(self, table: Tensor) -> Tensor:
        """[1, heads, tokens, tokens]. Each direction has exact near buckets, then wider ones."""
        places = torch.arange(MAX_TOKENS, device=self.device)
        offsets = places - places[:, None]
        half, exact, distances = len(table) // 2, len(table) // 4, offsets.abs()
        growth = (distances / exact).log() / math.log(_FARTHEST / exact) * (half - exact)
        far = (exact + growth.clamp(min=0).long()).clamp(max=half - 1)
        buckets = torch.where(distances < exact, distances, far) + half * (offsets > 0)
        return table[buckets].permute(2, 0, 1)[None].contiguous()
