"""The state of a training run, saved so that the run can go on exactly where it stopped."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

import safetensors
import torch
from torch import Tensor, nn

from unparser.files import replacing
from unparser.training.store import serialize


@dataclass
class Progress:
    """How far a run has come."""

    step: int = 0
    seconds: float = 0.0
    losses: list[float] = field(default_factory=list)
    """One for each step since the last point of the curve."""
    curve: list[dict[str, float]] = field(default_factory=list)


def save_checkpoint(
    path: Path, networks: nn.Module, optimizer: torch.optim.Optimizer, progress: Progress
) -> None:
    """Replace `path` in one step, so that a kill at any moment leaves a whole checkpoint."""
    tensors = {f"network/{name}": value for name, value in networks.state_dict().items()}
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": value for name, value in state.items()}
    tensors["random/cpu"] = torch.get_rng_state()
    if torch.cuda.is_available():
        tensors["random/cuda"] = torch.cuda.get_rng_state()
    with replacing(path) as scratch:
        scratch.write_bytes(serialize(tensors, {"progress": json.dumps(asdict(progress))}))


def load_checkpoint(path: Path, networks: nn.Module, optimizer: torch.optim.Optimizer) -> Progress:
    """Restore the networks, the optimizer and the random generators."""
    groups: dict[str, dict[str, Tensor]] = {}
    with safetensors.safe_open(path, "pt") as file:
        progress = Progress(**json.loads(file.metadata()["progress"]))
        for key in list(file.keys()):
            group, _, name = key.rpartition("/")
            groups.setdefault(group, {})[name] = file.get_tensor(key).clone()
    networks.load_state_dict(groups.pop("network"))
    generators = groups.pop("random")
    torch.set_rng_state(generators["cpu"])
    if torch.cuda.is_available() and "cuda" in generators:
        torch.cuda.set_rng_state(generators["cuda"])
    state = {int(group.removeprefix("optimizer/")): values for group, values in groups.items()}
    optimizer.load_state_dict(optimizer.state_dict() | {"state": state})
    return progress
