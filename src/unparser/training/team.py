"""The processes of one training run: this one alone, or those that `torchrun` started."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import NamedTuple

import torch
from torch import distributed

_PATIENCE = timedelta(hours=2)
"""The others wait while the leader scores on dev."""


class Team(NamedTuple):
    """This process's place."""

    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """Whether this is the process that scores and writes."""
        return self.rank == 0

    def share[Item](self, items: Sequence[Item]) -> list[Item]:
        """This process's part of a batch; all of it, if there is too little to go round."""
        return list(items[self.rank :: self.size] if len(items) >= self.size else items)


def this_team() -> Team:
    """The place that `torchrun` gave this process."""
    return Team(int(os.environ.get("RANK", "0")), int(os.environ.get("WORLD_SIZE", "1")))


@contextmanager
def joined(team: Team) -> Iterator[None]:
    """A context in which the team's processes can talk, each from a GPU of its own if any."""
    if team.size == 1:
        yield
        return
    if torch.cuda.is_available():
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    distributed.init_process_group(timeout=_PATIENCE)
    yield
    distributed.barrier()
    distributed.destroy_process_group()
