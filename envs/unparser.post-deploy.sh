#!/usr/bin/env bash
# Snakemake runs a copy of this script in the new environment, and rebuilds that when it changes.
# So it holds the SHA-256 of requirements.txt: 74a35200028df05ea2a2b200bb99401f807a1ba66f17d04300312e461b930f85
set -euo pipefail
python -m pip install --quiet -r "$UNPARSER_REQUIREMENTS"
