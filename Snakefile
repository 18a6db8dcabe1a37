# Replicates ADAPT at SR'20 and runs our realizer beside it. config.yaml holds the settings.

from pathlib import Path

from snakemake.utils import min_version

min_version("9.27")


configfile: Path(workflow.basedir) / "config.yaml"


include: "rules/common.smk"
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


rule all:
    default_target: True
    input:
        expand("{results}/{name}", results=RESULTS, name=RECORDED),
