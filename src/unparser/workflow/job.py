"""How a rule calls a script: with its named inputs, outputs and settings, as JSON."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

import click

from unparser.console import run


def job(main: Callable[..., None]) -> NoReturn:
    """Call `main` with the command line's JSON objects as keyword arguments."""

    @click.command()
    @click.option(
        "--files", type=json.loads, required=True, help="Paths, or lists of them, by name."
    )
    @click.option("--settings", type=json.loads, default="{}", help="Other arguments, by name.")
    def command(files: dict[str, str | list[str]], settings: dict[str, object]) -> None:
        paths = {k: Path(v) if isinstance(v, str) else [*map(Path, v)] for k, v in files.items()}
        main(**paths, **settings)

    run(command)
