"""Fetch the reranker's language model, so that decoding needs no network."""

from pathlib import Path

from huggingface_hub import snapshot_download

from unparser.workflow.job import job


def main(folder: Path, name: str) -> None:
    wanted = ["*.json", "*.txt", "*.model", "*.safetensors"]
    snapshot_download(name, local_dir=folder, allow_patterns=wanted, ignore_patterns=["*/*"])


job(main)
