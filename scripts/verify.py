"""Compare this run with the recorded one."""

from pathlib import Path
from typing import Any

from unparser.workflow.job import job
from unparser.workflow.verify import verify


def main(report: Path, recorded: Path, **limits: Any) -> None:
    for line in verify(report.parent, recorded, **limits):
        print(line, flush=True)


job(main)
