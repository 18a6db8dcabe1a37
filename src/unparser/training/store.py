"""Model folders: a JSON description beside safetensors weights. Loading one runs no code."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import safetensors.torch
from torch import Tensor

from unparser.errors import InputError

FORMAT_VERSION = 1
DESCRIPTION = "model.json"
WEIGHTS = "weights.safetensors"


def save_model(
    folder: Path, description: Mapping[str, object], tensors: Mapping[str, Tensor]
) -> None:
    """Write a new model folder. `description` names the model's `kind`."""
    folder.mkdir()
    text = json.dumps({"format_version": FORMAT_VERSION, **description}, ensure_ascii=False)
    (folder / DESCRIPTION).write_text(text + "\n", encoding="utf-8")
    (folder / WEIGHTS).write_bytes(serialize(tensors))


def serialize(tensors: Mapping[str, Tensor], metadata: dict[str, str] | None = None) -> bytes:
    """Tensors in safetensors format. They are copied, as it refuses ones that share memory."""
    copies = {name: value.detach().cpu().contiguous().clone() for name, value in tensors.items()}
    return safetensors.torch.save(copies, metadata)


def load_model(folder: Path) -> tuple[dict[str, Any], dict[str, Tensor]]:
    """A model folder's description and tensors."""
    for name in (DESCRIPTION, WEIGHTS):
        if not (folder / name).is_file():
            raise InputError(f"{folder}: not a model folder: it has no {name}")
    try:
        description = json.loads((folder / DESCRIPTION).read_bytes())
        version = description["format_version"]
    except ValueError, KeyError, TypeError:
        raise InputError(f"{folder / DESCRIPTION}: damaged or cut short") from None
    if version != FORMAT_VERSION:
        raise InputError(
            f"{folder}: model format {version!r}, but this release reads format "
            f"{FORMAT_VERSION}; upgrade unparser"
        )
    try:
        return description, safetensors.torch.load_file(folder / WEIGHTS)
    except safetensors.SafetensorError:
        raise InputError(f"{folder / WEIGHTS}: damaged or cut short") from None
