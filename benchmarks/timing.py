"""What all rows of the benchmark share."""

import atexit
import gc
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

import click
import psutil

SCALES = (1, 10)
"""Each input is timed at its usual size and at ten times that."""

atexit.register(gc.unfreeze)  # Triton would report its frozen objects as leaks.


class Row(NamedTuple):
    """Sentences or pairs a second, ours and the peer's."""

    work: str
    ours: float
    peer_name: str
    peer: float


def timed[Result](work: Callable[[], Result]) -> tuple[Result, float]:
    """What `work` returns, and its seconds."""
    gc.freeze()  # What earlier rows left behind must not be charged to this one.
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def seconds(work: Callable[[], object]) -> float:
    return timed(work)[1]


def rate(stream: Iterable[object]) -> float:
    """The items a second of a lazy stream."""
    count, taken = timed(lambda: sum(1 for _ in stream))
    return count / taken


def process(*arguments: object) -> tuple[float, float]:
    """A Python process's seconds, and its peak megabytes sampled as it runs."""
    started, peak = time.perf_counter(), 0
    with psutil.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL) as child:
        while child.poll() is None:
            peak = max(peak, child.memory_info().rss)
            time.sleep(0.01)
        if child.returncode:
            raise click.ClickException(f"{arguments} failed")
    return time.perf_counter() - started, peak / 1e6
