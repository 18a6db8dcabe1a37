"""Families: a head and its dependents, which are ordered among themselves."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from unparser.realizer.forest import Forest, Ints, first_rows

HEAD, DEPENDENT, LIFTED = ROLES = range(3)


class Families(NamedTuple):
    """Members family by family, smallest families first, and every pair within each family."""

    groups: list[tuple[int, int]]
    """How many families there are of which size."""
    rows: Tensor
    """[members]"""
    hosts: Tensor
    """[members]: the row of the family's head."""
    roles: Tensor
    """[members]"""
    firsts: Tensor
    """[pairs]: a member's index. A family's pairs form a square, row by row."""
    seconds: Tensor
    forced: Tensor
    """[pairs]: 1 where `lin` puts the first before the second, -1 after it, else 0."""


def gather_families(forest: Forest, hosts: Ints, keys: Ints, device: torch.device) -> Families:
    """The families that `hosts` defines, with each one's members sorted by `keys`."""
    dependents = np.flatnonzero(hosts != np.arange(len(hosts)))
    heads = np.unique(hosts[dependents])
    rows = np.concatenate([heads, dependents])
    family = np.concatenate([heads, hosts[dependents]])
    sizes = np.bincount(family)[family]
    order = np.lexsort((keys[rows], family, sizes))
    rows, family, sizes = rows[order], family[order], sizes[order]
    roles = np.select([rows == family, forest.heads[rows] == family], [HEAD, DEPENDENT], LIFTED)

    members = np.arange(len(rows))
    family_starts = np.maximum.accumulate(np.where(np.diff(family, prepend=-1) != 0, members, 0))
    firsts = members.repeat(sizes)
    seconds = family_starts[firsts] + np.arange(len(firsts)) - first_rows(sizes)[firsts]
    ranks = np.where(roles == DEPENDENT, forest.lins[rows], 0)
    ranked = (ranks != 0) | (roles == HEAD)
    forced = np.sign(ranks[seconds] - ranks[firsts]) * (ranked[firsts] & ranked[seconds])

    counts = np.bincount(sizes).tolist()
    groups = [(count // size, size) for size, count in enumerate(counts) if count]
    parts = (rows, family, roles, firsts, seconds, forced)
    return Families(groups, *(torch.as_tensor(part, device=device) for part in parts))
