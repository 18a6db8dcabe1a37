"""A drawing of the workflow's rules, without Graphviz."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from itertools import accumulate, pairwise
from pathlib import Path
from statistics import fmean

import networkx
from matplotlib.figure import Figure

_SWEEPS = 12
_BOX, _LINE = 1.9, 0.3
"""The width in inches of a rule, and of an edge that passes a row."""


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
    """Rules in rows from top to bottom, with the edges led between them."""
    depths = {r: n for n, row in enumerate(networkx.topological_generations(graph)) for r in row}
    for rule in (rule for rule in graph if not graph.in_degree(rule) and graph[rule]):
        depths[rule] = min(depths[user] for user in graph[rule]) - 1
    routes = []
    for a, b in sorted(graph.edges):
        passed = {f"{a} {b} {n}": n for n in range(depths[a] + 1, depths[b])}
        routes.append([a, *passed, b])
        depths |= passed
    across = _arrange(depths, routes, {n: _BOX if n in graph else _LINE for n in depths})
    edge, rows = max(map(abs, across.values())) + _BOX / 2, max(depths.values()) + 1
    figure = Figure(figsize=(2 * edge, 0.62 * rows), dpi=100)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-edge, edge), ylim=(rows - 0.5, -0.5))
    axes.axis("off")
    box = {"boxstyle": "round,pad=0.35", "facecolor": "#eef3fa", "edgecolor": "#4a6fa5"}
    for rule in graph:
        axes.text(across[rule], depths[rule], rule, ha="center", va="center", size=9, bbox=box)
    arrow = {"arrowstyle": "-|>", "color": "#8a94a3", "shrinkA": 0, "shrinkB": 0}
    for route in routes:
        points = [(across[n], depths[n] + offset) for n in route for offset in (-0.2, 0.2)][1:-1]
        axes.plot(*zip(*points[:-1], strict=True), color=arrow["color"], linewidth=1)
        axes.annotate("", points[-1], points[-2], arrowprops=arrow)
    figure.savefig(path)


def _arrange(
    depths: dict[str, int], routes: list[list[str]], widths: dict[str, float]
) -> dict[str, float]:
    """Each node's place in its row, found by sorting rows by their neighbours' places."""
    links = networkx.DiGraph(step for route in routes for step in pairwise(route))
    links.add_nodes_from(depths)
    rows = [sorted(n for n in depths if depths[n] == d) for d in sorted(set(depths.values()))]
    across = dict.fromkeys(depths, 0.0)
    for sweep, neighbours in [(rows[::-1], links.succ), (rows, links.pred)] * _SWEEPS:
        for row in sweep:
            row.sort(key=lambda n: fmean(across[other] for other in neighbours[n] or [n]))
            ends = list(accumulate(widths[node] for node in row))
            across |= {n: e - (widths[n] + ends[-1]) / 2 for n, e in zip(row, ends, strict=True)}
    return across
