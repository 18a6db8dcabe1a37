"""Starting Snakemake on the workflow, from a clone or from an installed package."""

import os
import sys
from pathlib import Path
from typing import NoReturn

from unparser.errors import needs_extra

SCALES = ("demo", "laptop", "paper")
_PACKAGED = Path(__file__).parent / "files"
ROOT = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3]


def launch(arguments: list[str]) -> NoReturn:
    """Become Snakemake. The workflow's own profiles go by their names: local, gpu and slurm."""
    with needs_extra("replicate", "the workflow"):
        import snakemake  # noqa: F401
    if arguments and arguments[0] in SCALES:
        os.environ["UNPARSER_SCALE"] = arguments.pop(0)
    profile = "local"
    for index, argument in enumerate(arguments):
        option, equals, value = argument.partition("=")
        if option == "--profile" and (equals or arguments[index + 1 :]):
            profile = value or arguments.pop(index + 1)
            del arguments[index]
            break
    own = ROOT / "profiles" / Path(profile).name
    profile = str(own) if own.is_dir() and not Path(profile).exists() else profile
    line = ["-m", "snakemake", "--snakefile", str(ROOT / "Snakefile"), "--profile", profile]
    os.execv(sys.executable, [sys.executable, *line, *arguments])
