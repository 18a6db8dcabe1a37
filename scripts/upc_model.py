"""Save a regressor with its resources, for `unparser similarity --model`."""

from pathlib import Path
from typing import Any

from unparser.files import replacing
from unparser.upc.features import Resources
from unparser.upc.model import save_regressor
from unparser.upc.systems import predict
from unparser.workflow.job import job
from unparser.workflow.stored import read_json
from unparser.workflow.sts import read_table


def main(features: Path, tuning: Path, model: Path, **resources: Any) -> None:
    tuned = read_json(tuning)
    _, regressor = predict(read_table(features), tuned, "none")
    with replacing(model) as scratch:
        save_regressor(regressor, tuned["kept"], Resources(**resources), scratch)


job(main)
