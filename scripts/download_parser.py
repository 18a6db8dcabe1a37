"""Fetch a published Stanza pipeline."""

from pathlib import Path

from unparser.augment.parse import download_package
from unparser.workflow.job import job


def main(folder: Path, package: str) -> None:
    download_package(package, folder)


job(main)
