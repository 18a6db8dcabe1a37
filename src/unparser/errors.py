"""The one exception for faults that a user can mend."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Bad input. The message is one line that names the place and the cause."""


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Turn a failed import into advice."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'in a clone of unparser, run pip install ".[{extra}]"'
        raise InputError(f"{purpose} needs {error.name}: {advice}") from None
