"""Imports run one way: files, then trees, then models, then the library and its users."""

import re

from conftest import ROOT

PACKAGE = ROOT / "src" / "unparser"
LAYERS = [
    "errors casing collector digest ngrams",
    "files console scoring",
    "trees sheets",
    "formats ratings",
    "training",
    "adapt augment realizer rerank sts",
    "upc",
    "api",
    "similarity_api",
    "workflow",
    "cli __init__",
    "__main__",
]
HEIGHTS = {name: height for height, names in enumerate(LAYERS) for name in names.split()}


def test_a_part_imports_only_from_lower_layers():
    edges = {
        (path.relative_to(PACKAGE).parts[0].removesuffix(".py"), other)
        for path in PACKAGE.rglob("*.py")
        for dotted, listed in re.findall(r"from unparser(?:\.(\w+)| import (.*))", path.read_text())
        for other in (dotted or listed).split(", ")
    }
    assert ("realizer", "trees") in edges
    assert [(a, b) for a, b in edges if a != b and HEIGHTS[a] <= HEIGHTS[b]] == []
