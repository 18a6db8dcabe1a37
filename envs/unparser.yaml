# The environment of every rule under `--sdm conda`. On Linux the pin file gives the exact builds.
# The post-deploy script adds requirements.txt, and the package itself comes from src/.
channels:
  - conda-forge
dependencies:
  - python=3.14
  - pip
