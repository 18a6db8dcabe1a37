"""Compare our features with the values of Asiya and of TakeLab."""

from pathlib import Path
from typing import Any

import pandas as pd

from unparser.files import writing
from unparser.sts.pairs import Pair
from unparser.upc.features import Resources, lexical_metrics, open_extractor
from unparser.upc.reference import agreement, read_ntnu
from unparser.workflow.job import job
from unparser.workflow.sts import read_table
from unparser.workflow.tables import section


def main(
    features: Path, asiya: Path, ntnu: list[Path], page: Path, sets: list[str], **resources: Any
) -> None:
    sample = pd.read_csv(asiya, sep="\t")
    pairs = list(map(Pair, sample.hypothesis, sample.reference, strict=True))
    hypotheses, references = (
        list(side.str.split()) for side in (sample.hypothesis, sample.reference)
    )
    with open_extractor(Resources(**resources), pairs) as extractor:
        ours = extractor.table(pairs)
        ours.update(
            lexical_metrics(hypotheses, references, extractor.thesaurus, extractor.paraphrases)[0]
        )
    test = read_table(features).query("part == 'test'")
    with writing(page) as file:
        file.write(section("Against Asiya's own sample, in its direction", agreement(ours, sample)))
        rows = agreement(test[test.set.isin(sets)], read_ntnu(ntnu))
        file.write(section("Against NTNU's values of TakeLab's features and an ESA, on 2013", rows))
        file.write(
            "Table 3 of `similarity.md` names the stand-ins behind the features that differ.\n"
        )


job(main)
