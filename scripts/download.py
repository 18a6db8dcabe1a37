"""Fetch one pinned file."""

import os
from pathlib import Path

from unparser.workflow.download import MIRROR_VARIABLE, download
from unparser.workflow.job import job


def main(file: Path, name: str, url: str, sha256: str) -> None:
    mirror = os.environ.get(MIRROR_VARIABLE)
    download(name, url, sha256, file, Path(mirror) if mirror else None)


job(main)
