"""Starting Snakemake on the workflow, from a clone or from an installed package."""

import argparse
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

        from unparser.workflow.config import check_yaml
    if arguments and arguments[0] in SCALES:
        os.environ["UNPARSER_SCALE"] = arguments.pop(0)
    parser = argparse.ArgumentParser("unparser replicate", add_help=False, allow_abbrev=False)
    parser.add_argument("--profile", default="local")
    parser.add_argument("--configfile", "--configfiles", nargs="+", default=[])
    targets = arguments.index("--") if "--" in arguments else len(arguments)
    options, others = parser.parse_known_args(arguments[:targets])
    for path in (ROOT / "config.yaml", *map(Path, options.configfile)):
        check_yaml(path)
    profile = options.profile
    own = ROOT / "profiles" / Path(profile).name
    profile = str(own) if own.is_dir() and not Path(profile).exists() else profile
    line = ["-m", "snakemake", "--snakefile", str(ROOT / "Snakefile")]
    line += ["--configfile", *options.configfile] * bool(options.configfile)
    line += ["--profile", profile]
    os.execv(sys.executable, [sys.executable, *line, *others, *arguments[targets:]])
