"""One HTML page with all of a run's results, which opens without a network."""

import base64
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2
from markdown_it import MarkdownIt

from unparser.trees.tree import Tree
from unparser.workflow.errors_by import Outputs, differences, genre
from unparser.workflow.tables import section

_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "report_files"), autoescape=True
)
_MARKDOWN = MarkdownIt("zero").enable(["heading", "table", "emphasis", "backticks", "escape"])


def report(
    title: str,
    pages: Mapping[str, str],
    figures: Mapping[str, Path],
    provenance: Mapping[str, Any],
    outputs: Outputs,
    gold: Sequence[Tree],
) -> str:
    """`pages` are Markdown, by heading. `outputs` are tokenized sentences for `gold`."""
    pages = {**pages, "Time and memory": _costs(provenance["jobs"])}
    return _TEMPLATES.get_template("report.html").render(
        title=title,
        pages={heading: _MARKDOWN.render(text) for heading, text in pages.items()},
        figures={
            name: base64.b64encode(path.read_bytes()).decode() for name, path in figures.items()
        },
        provenance=json.dumps({k: v for k, v in provenance.items() if k != "jobs"}, indent=1),
        systems=list(outputs),
        sentences=[
            _sentence(tree, [s[n] for s in outputs.values()]) for n, tree in enumerate(gold)
        ],
    )


def _sentence(tree: Tree, outputs: Sequence[str]) -> dict[str, object]:
    return {
        "genre": genre(tree),
        "tokens": tree.tokens,
        "words": [(node.form, node.head, node.deprel) for node in tree.nodes],
        "outputs": [(words, *differences(words, tree.tokens)) for words in map(str.split, outputs)],
    }


def _costs(jobs: Mapping[str, Mapping[str, str]]) -> str:
    rules = defaultdict(list)
    for name, job in jobs.items():
        rules[name.partition("/")[0]].append(job)
    rows = [
        {
            "Rule": rule,
            "Jobs": len(found),
            "Seconds in all": round(sum(float(job["seconds"]) for job in found)),
            "Longest job": round(max(float(job["seconds"]) for job in found)),
            "Peak MB": max(
                (round(float(j["mb"])) for j in found if j["mb"][:1].isdigit()), default=""
            ),
        }
        for rule, found in rules.items()
    ]
    return section("Each job's last start, by rule", rows)
