import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from hypothesis import HealthCheck, settings
from torch.utils._python_dispatch import TorchDispatchMode

import unparser

ROOT = Path(__file__).parents[1]
DEMO = ROOT / "demo"
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    folder = Path(os.environ.get("UNPARSER_DATA", ROOT.parent / "shared" / "data"))
    if not (folder / "sr20").is_dir():
        pytest.skip("needs the real data: set UNPARSER_DATA to a mirror folder")
    return folder


@pytest.fixture(scope="session")
def english():
    return unparser.load()


def command(*arguments, **options):
    """Run `unparser` as a user would."""
    options = {"capture_output": True, "encoding": "utf-8", **options}
    return subprocess.run([sys.executable, "-m", "unparser", *map(str, arguments)], **options)


def conllu(*rows):
    """One sentence, from rows in which spaces stand for tabs and the last two columns may lack."""
    cells = ([*row.split(" "), "_", "_"][:10] for row in rows)
    return "".join("\t".join(row) + "\n" for row in cells) + "\n"


@pytest.fixture
def without_bf16(monkeypatch):
    """A processor without bfloat16, where emulating it would be slower than float32."""

    class Watch(TorchDispatchMode):
        def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
            result = operation(*args, **kwargs or {})
            assert getattr(result, "dtype", None) != torch.bfloat16, operation
            return result

    monkeypatch.setattr(torch.cpu, "get_capabilities", dict)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with Watch():
        yield
