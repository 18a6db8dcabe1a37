"""Draw the graph of the rules."""

from pathlib import Path

from unparser.workflow.graph import plot_graph, rule_graph
from unparser.workflow.job import job


def main(snakefile: Path, figure: Path, **config: object) -> None:
    plot_graph(rule_graph(snakefile, config), figure)


job(main)
