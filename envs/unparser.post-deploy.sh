#!/usr/bin/env bash
# Snakemake runs a copy of this script in the new environment, and rebuilds that when it changes.
# So it holds the SHA-256 of requirements.txt: 2dd692dddd1af00e5a8cd65502bdf71b39c1cda92de2bc90040a9ee99ff0fc14
set -euo pipefail
python -m pip install --quiet -r "$UNPARSER_REQUIREMENTS"
