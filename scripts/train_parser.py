"""Train one of Stanza's processors."""

from pathlib import Path

from unparser.augment.parser_training import train_processor
from unparser.workflow.job import job


def main(
    train: Path, dev: Path, runs: Path, model: Path, processor: str, options: dict[str, object]
) -> None:
    train_processor(processor, train, dev, options, runs, model)


job(main)
