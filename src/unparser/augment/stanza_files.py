"""Reading Stanza's model files without running code.

Stanza writes torch's format from before zip archives, which torch now reads only by unpickling
whatever the file names. Such a file is five pickles, then the bytes of each storage.
"""

import pickle
from collections import Counter, OrderedDict
from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO, Any, NamedTuple
from unittest.mock import patch

import torch
from torch import Tensor
from torch.serialization import MAGIC_NUMBER, load

from unparser.errors import InputError


class _View(NamedTuple):
    """Stands for a tensor until the pickles are read, so that they never hold a real one."""

    key: str
    offset: int
    shape: tuple[int, ...]
    strides: tuple[int, ...]


_NAMES = {
    "collections.OrderedDict": OrderedDict,
    "collections.Counter": lambda counts: Counter(counts),
    "__builtin__.set": set,
    "_codecs.encode": lambda text, _: str.encode(text, "latin1"),
    "torch._utils._rebuild_tensor_v2": lambda *arguments: _View(*arguments[:4]),
    "torch.FloatStorage": torch.float32,
    "torch.DoubleStorage": torch.float64,
    "torch.LongStorage": torch.int64,
    "torch.BoolStorage": torch.bool,
}


class _Unpickler(pickle.Unpickler):
    """Makes plain data alone, and notes the type of each storage in `types`."""

    def __init__(self, file: IO[bytes], types: dict[str, torch.dtype]) -> None:
        super().__init__(file)
        self._types = types

    def find_class(self, module: str, name: str) -> Any:
        if (full := f"{module}.{name}") not in _NAMES:
            raise pickle.UnpicklingError(f"it would call {full!r}")
        return _NAMES[full]

    def persistent_load(self, storage: tuple[Any, ...]) -> str:
        _, dtype, key, *_ = storage
        self._types[key] = dtype
        return str(key)


def readable_models() -> AbstractContextManager[object]:
    """A block in which Stanza reads its models with `read_model`."""
    return patch("torch.load", lambda name, *_, **__: read_model(Path(name)))


def read_model(path: Path) -> Any:
    """What `torch.save` wrote in either format, on the CPU."""
    with path.open("rb") as file:
        try:
            if file.peek().startswith(b"PK"):
                return load(file, "cpu", weights_only=True)
            return _read_unzipped(file)
        except Exception as error:  # A damaged pickle may raise anything.
            cause = str(error).partition("\n")[0]
            raise InputError(f"{path}: damaged, or not a Stanza model: {cause}") from None


def _read_unzipped(file: IO[bytes]) -> Any:
    types: dict[str, torch.dtype] = {}
    magic, _, machine, content, keys = (_Unpickler(file, types).load() for _ in range(5))
    if magic != MAGIC_NUMBER or not machine["little_endian"]:
        raise ValueError("its header is unknown")
    storages, rest = {}, memoryview(file.read())
    for key in keys:
        end = 8 + int.from_bytes(rest[:8], "little") * types[key].itemsize
        if end > len(rest):
            raise ValueError("it is cut short")
        # With its count, since torch takes no empty buffer.
        raw = torch.frombuffer(bytearray(rest[:end]), dtype=torch.uint8)
        storages[key], rest = raw[8:].view(types[key]).clone(), rest[end:]
    return _with_tensors(content, storages)


def _with_tensors(value: Any, storages: dict[str, Tensor]) -> Any:
    if isinstance(value, _View):
        return storages[value.key].as_strided(value.shape, value.strides, value.offset)
    if isinstance(value, list | tuple):
        return type(value)(_with_tensors(item, storages) for item in value)
    if isinstance(value, dict):
        for key, item in value.items():
            value[key] = _with_tensors(item, storages)
    return value
