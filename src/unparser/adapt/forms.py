"""The dictionary from a lemma and its XPOS tag to the forms seen with them."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from unparser.trees.tree import Node, Tree

type Forms = dict[str, list[str]]


def form_key(node: Node) -> str:
    """A node's entry in the dictionary."""
    return f"{node.xpos} {node.lemma.lower()}"


def collect_forms(trees: Iterable[Tree], min_count: int, min_share: float) -> Forms:
    """Lower-case forms, commonest first. `min_share` is relative to the entry's commonest."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for tree in trees:
        for node in tree.nodes:
            counts[form_key(node)][node.form.lower()] += 1
    forms = {}
    for key, seen in counts.items():
        least = max(min_count, min_share * max(seen.values()))
        if kept := [form for form, count in seen.most_common() if count >= least]:
            forms[key] = kept
    return forms
