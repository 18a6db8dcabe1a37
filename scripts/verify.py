"""Compare this run with the recorded one."""

from pathlib import Path
from typing import Any

from unparser.workflow.job import job
from unparser.workflow.verify import verify


def main(scores: Path, provenance: Path, recorded: Path, **limits: Any) -> None:
    for line in verify(scores.parent, recorded, **limits):
        print(line, flush=True)


job(main)
