# Replicates ADAPT at SR'20 and UPC-CORE, and runs our systems beside them. config.yaml holds the settings.

from pathlib import Path

from snakemake.utils import min_version

min_version("9.27")


configfile: Path(workflow.basedir) / "config.yaml"


include: "rules/common.smk"
include: "rules/common_realization.smk"
include: "rules/common_similarity.smk"
include: "rules/common_review.smk"
include: "rules/download.smk"
include: "rules/inputs.smk"
include: "rules/augment.smk"
include: "rules/parse.smk"
include: "rules/forms.smk"
include: "rules/linearize.smk"
include: "rules/train.smk"
include: "rules/select.smk"
include: "rules/decode.smk"
include: "rules/score.smk"
include: "rules/results.smk"
include: "rules/upc.smk"
include: "rules/similarity.smk"
include: "rules/review.smk"


rule all:
    default_target: True
    input:
        in_results([*RECORDED, "report.html"] + ["models/upc-ae-c"] * ("upc-ae-c" in SCORERS)),


rule adapt:
    """Surface realization alone."""
    input:
        in_results(["scores.md"]),


rule upc:
    """Similarity alone."""
    input:
        in_results(["similarity.md"] + ["models/upc-ae-c"] * ("upc-ae-c" in SCORERS)),
