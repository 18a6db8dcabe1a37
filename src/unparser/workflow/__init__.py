"""Support for the Snakemake workflow: downloads, tables, figures and provenance."""
