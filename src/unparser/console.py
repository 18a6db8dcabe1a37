"""What the command and the workflow's scripts share: argument types and one-line errors."""

import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

import click

from unparser.errors import InputError

PATH = click.Path(path_type=Path)
_CLOSED_PIPE, _INTERRUPTED = 141, 130


def run(command: click.Command) -> NoReturn:
    """Run a command, and end any fault that a user can mend with one line."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that scratch files are removed.
    try:
        with command.make_context(Path(sys.argv[0]).name, sys.argv[1:]) as context:
            command.invoke(context)
    except click.exceptions.Exit as ending:
        sys.exit(ending.exit_code)
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except InputError as error:
        _fail(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _fail("the output pipe was closed", _CLOSED_PIPE)
    except OSError as error:
        _fail(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
    except KeyboardInterrupt:
        _fail("interrupted", _INTERRUPTED)
    sys.exit(0)


def _fail(message: str, status: int = 1) -> NoReturn:
    click.echo(f"unparser: {message}", err=True)
    sys.exit(status)
