"""Fetch a model from Hugging Face, so that the jobs that use it need no network."""

from pathlib import Path

from huggingface_hub import snapshot_download

from unparser.workflow.job import job


def main(folder: Path, name: str, revision: str | None = None) -> None:
    wanted = ["*.json", "*.txt", "*.model", "*.safetensors"]
    snapshot_download(
        name, revision=revision, local_dir=folder, allow_patterns=wanted, ignore_patterns=["*/*"]
    )


job(main)
