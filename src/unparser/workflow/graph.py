"""A drawing of the workflow's rules, without Graphviz."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean

import networkx
from matplotlib.figure import Figure

_SWEEPS = 8


def rule_graph(snakefile: Path, config: Mapping[str, object]) -> networkx.DiGraph:
    """The rules that these settings run, without edges that a longer path implies."""
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "config.json")
        settings.write_text(json.dumps(config), encoding="utf-8")
        line = [sys.executable, "-m", "snakemake", "-s", str(snakefile), "--nolock", "--rulegraph"]
        dot = subprocess.check_output([*line, "dot", "--configfile", str(settings)], text=True)
    names = dict(re.findall(r'(\d+)\[label = "(\w+)"', dot))
    graph = networkx.DiGraph((names[a], names[b]) for a, b in re.findall(r"(\d+) -> (\d+)", dot))
    graph.remove_nodes_from(["all", "plot_graph"])
    return networkx.transitive_reduction(graph)


def plot_graph(graph: networkx.DiGraph, path: Path) -> None:
    """Rules in rows, each just above its first user, and near its neighbours."""
    rows = [sorted(row) for row in networkx.topological_generations(graph.reverse())]
    across = dict.fromkeys(graph, 0.0)
    for row in (rows + rows[::-1]) * _SWEEPS:
        row.sort(
            key=lambda r: fmean(
                [across[r], *map(across.__getitem__, networkx.all_neighbors(graph, r))]
            )
        )
        across |= {rule: place - (len(row) - 1) / 2 for place, rule in enumerate(row)}
    figure = Figure(figsize=(1.9 * max(3, *map(len, rows)), 0.62 * len(rows)), dpi=100)
    axes = figure.add_axes((0, 0, 1, 1), ylim=(-0.5, len(rows) - 0.5))
    edge = max(across.values()) + 0.55
    axes.set(xlim=(-edge, edge))
    axes.axis("off")
    places = {rule: (across[rule], height) for height, row in enumerate(rows) for rule in row}
    box = {"boxstyle": "round,pad=0.35", "facecolor": "#eef3fa", "edgecolor": "#4a6fa5"}
    for rule, place in places.items():
        axes.text(*place, rule, ha="center", va="center", fontsize=9, bbox=box, zorder=2)
    for (x, y), (to_x, to_y) in ((places[a], places[b]) for a, b in sorted(graph.edges)):
        bend = 0.12 * (y - to_y > 1) * (1 if x < 0 else -1)
        arrow = {"arrowstyle": "-|>", "color": "#8a94a3", "connectionstyle": f"arc3,rad={bend}"}
        axes.annotate("", (to_x, to_y + 0.2), (x, y - 0.2), arrowprops=arrow, zorder=1)
    figure.savefig(path)
