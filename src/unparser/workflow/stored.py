"""The JSON files that rules hand to each other."""

import json
from pathlib import Path
from typing import Any

from unparser.files import writing


def read_json(path: Path | str) -> Any:
    """The value in a file."""
    return json.loads(Path(path).read_bytes())


def write_json(value: object, path: Path | str) -> None:
    """Write a value, whole or not at all."""
    with writing(path) as file:
        print(json.dumps(value, indent=1, ensure_ascii=False), file=file)
