# The environment of every rule under `--sdm conda`. The package itself comes from src/.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - -r requirements.txt
