"""Fetching pinned files, from a mirror folder if it has them."""

import shutil
from pathlib import Path

import pooch

from unparser.digest import file_digest
from unparser.errors import InputError
from unparser.files import replacing

MIRROR_VARIABLE = "UNPARSER_DATA"
_RETRIES = 2


def download(name: str, url: str, sha256: str, output: Path, mirror: Path | None) -> None:
    """Put the file with this SHA-256 at `output`, or leave nothing there."""
    with replacing(output) as scratch:
        if mirror and (mirror / name).is_file():
            shutil.copyfile(mirror / name, scratch)
            if file_digest(scratch) != sha256:
                raise InputError(f"{mirror / name}: wrong SHA-256; replace it with {url}")
            return
        pooch.get_logger().setLevel("WARNING")
        store = pooch.create(
            scratch.parent,
            base_url="",
            registry={scratch.name: f"sha256:{sha256}"},
            urls={scratch.name: url},
            retry_if_failed=_RETRIES,
        )
        try:
            store.fetch(scratch.name)
        except (OSError, ValueError) as error:
            cause = type(error).__name__ if isinstance(error, OSError) else "wrong SHA-256"
            place = mirror / name if mirror else f"DIR/{name} and set {MIRROR_VARIABLE}=DIR"
            raise InputError(
                f"cannot download {name} from {url} ({cause}); put a copy at {place}"
            ) from error
