"""What a run was made from: code, packages and hardware."""

import csv
import os
import platform
import subprocess
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

import torch

_PACKAGES = (
    "torch",
    "numpy",
    "OpenNMT-py",
    "stanza",
    "sacrebleu",
    "snakemake",
    "nltk",
    "scikit-learn",
)


def environment(repository: Path) -> dict[str, object]:
    """The state of the repository and of this machine. It holds no paths or names."""
    return {
        "finished": datetime.now(UTC).isoformat(timespec="seconds"),
        "commit": _git(repository, "rev-parse", "HEAD"),
        "uncommitted_changes": bool(
            _git(repository, "status", "--porcelain", "--", ".", ":!results")
        ),
        "python": platform.python_version(),
        "packages": {name: version(name) for name in _PACKAGES},
        "hardware": hardware(),
    }


def hardware() -> dict[str, object]:
    """The processor and any GPUs."""
    capabilities = torch.cpu.get_capabilities()
    return {
        "cpu": capabilities.get("cpu_name"),
        "architecture": platform.machine(),
        "cores": os.cpu_count(),
        "avx512_bf16": bool(capabilities.get("avx512_bf16")),
        "gpus": [torch.cuda.get_device_name(n) for n in range(torch.cuda.device_count())],
    }


def costs(benchmarks: Path) -> dict[str, dict[str, str]]:
    """Seconds and peak megabytes of each job's last start, which may have resumed a run."""
    jobs = {}
    for path in sorted(benchmarks.rglob("*.tsv")):
        [row] = csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t")
        name = path.relative_to(benchmarks).with_suffix("").as_posix()
        jobs[name] = {"seconds": row["s"], "cpu_seconds": row["cpu_time"], "mb": row["max_rss"]}
    return jobs


def _git(repository: Path, *arguments: str) -> str | None:
    if not (repository / ".git").exists():
        return None
    return subprocess.check_output(["git", *arguments], cwd=repository, text=True).strip()
