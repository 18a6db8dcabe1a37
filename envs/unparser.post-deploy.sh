#!/usr/bin/env bash
# Snakemake runs a copy of this script in the new environment, and rebuilds that when it changes.
# So it holds the SHA-256 of requirements.txt: ef06499ec3338687be5abe3c5662dd95f556814cd295001366fd2a81575e542f
set -euo pipefail
python -m pip install --quiet -r "$UNPARSER_REQUIREMENTS"
