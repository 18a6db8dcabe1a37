"""The nine metrics over syntax and semantics, all from one dependency tree.

Constituents, semantic roles and discourse representations are stand-ins that rules project from
the dependencies. The paper had a parser, a role labeller and Boxer for them.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean

from unparser.trees.tree import ROOT, Node, Tree

type Bag = Counter[tuple[Hashable, ...]]
"""An item's first part names its group."""

_DEPTH = 4
_PHRASES = {"VERB": "VP", "AUX": "VP", "ADJ": "ADJP", "ADV": "ADVP", "ADP": "PP", "NUM": "QP"}
_ROLES = {
    **dict.fromkeys(["nsubj", "csubj"], "A0"),
    **dict.fromkeys(["obj", "ccomp", "xcomp", "nsubj:pass", "csubj:pass"], "A1"),
    "iobj": "A2",
    "obl:tmod": "AM-TMP",
    "advmod": "AM-MNR",
    "advcl": "AM-ADV",
    **dict.fromkeys(["obl", "obl:npmod"], "AM-LOC"),
}
_CLAUSES = {"root", "ccomp", "xcomp", "csubj", "advcl", "acl", "acl:relcl", "parataxis"}
_CONDITIONS = {"NOUN": "pred", "VERB": "pred", "ADJ": "pred", "ADV": "pred", "PROPN": "named"}
_CONDITIONS |= {"NUM": "card"}
_OPERATORS = {"not": "not", "no": "not", "never": "not", "if": "imp", "every": "imp", "or": "or"}


def bags(tree: Tree) -> dict[str, Bag]:
    """What each metric compares."""
    nodes, children = tree.nodes, tree.children()
    spans = [[index] for index in range(len(nodes))]
    for index, node in enumerate(nodes):
        while node.head != ROOT:
            spans[node.head].append(index)
            node = nodes[node.head]
    below = [[nodes[index] for index in sorted(span)] for span in spans]
    heads = [node.head for node in nodes]
    roles = list(_roles(tree, below))
    discourse = list(_discourse(tree, children, below))
    return {
        "DP-HWCM_c-4": _paths([node.upos for node in nodes], heads),
        "DP-HWCM_r-4": _paths([node.deprel for node in nodes], heads),
        "DP-Or(*)": Counter(
            (n.deprel, w.form) for n, ws in zip(nodes, below, strict=True) for w in ws
        ),
        "CP-STM-4": _paths(*_constituents(tree, children)),
        "SR-Or": Counter((role,) for role, words in roles for _ in words),
        "SR-Or(*)": Counter((role, word.form) for role, words in roles for word in words),
        "SR-Mr(*)": Counter((role, *(word.form for word in words)) for role, words in roles),
        "DR-Or(*)": Counter((kind, word.form) for kind, word in discourse),
        "DR-Orp(*)": Counter((kind, word.xpos) for kind, word in discourse),
    }


def overlaps(first: dict[str, Bag], second: dict[str, Bag]) -> dict[str, float]:
    """The metrics of two sentences' bags. Each is the same in both directions."""
    found = {name: _jaccard(bag, second[name]) for name, bag in first.items()}
    ours, theirs = (_groups(side["DP-Or(*)"]) for side in (first, second))
    relations = sorted(ours.keys() | theirs.keys(), key=str)
    each = [_jaccard(ours.get(r, Counter()), theirs.get(r, Counter())) for r in relations]
    return found | {"DP-Or(*)": fmean(each or [0])}


def _jaccard(first: Bag, second: Bag) -> float:
    shared = sum(min(first[item], second[item]) for item in first.keys() & second.keys())
    return shared / (first.total() + second.total() - shared) if shared else 0.0


def _groups(bag: Bag) -> dict[Hashable, Bag]:
    groups: dict[Hashable, Bag] = {}
    for item, count in bag.items():
        groups.setdefault(item[0], Counter())[item] = count
    return groups


def _paths(labels: Sequence[str], heads: Sequence[int]) -> Bag:
    """The labels of all downward paths of up to `_DEPTH` nodes."""
    paths: Bag = Counter()
    for index in range(len(labels)):
        path: tuple[str, ...] = ()
        while index != ROOT and len(path) < _DEPTH:
            path = (labels[index], *path)
            paths[path] += 1
            index = heads[index]
    return paths


def _constituents(tree: Tree, children: list[list[int]]) -> tuple[list[str], list[int]]:
    """Labels and parents: each word under its tag, and that under any phrase that it heads."""
    count = len(tree.nodes)
    labels = [node.form for node in tree.nodes] + [node.xpos for node in tree.nodes]
    parents = [count + index for index in range(count)]
    phrases = {}
    for index, node in enumerate(tree.nodes):
        relations = {tree.nodes[child].deprel.partition(":")[0] for child in children[index]}
        if relations or node.head == ROOT or node.deprel in _ROLES:
            phrases[index] = len(labels)
            clause = "SBAR" if "mark" in relations else "S"
            phrase = "PP" if "case" in relations else _PHRASES.get(node.upos, "NP")
            labels.append(clause if relations & {"nsubj", "csubj", "mark"} else phrase)
    parents += [phrases.get(i, phrases.get(node.head, ROOT)) for i, node in enumerate(tree.nodes)]
    return labels, parents + [phrases.get(tree.nodes[index].head, ROOT) for index in phrases]


def _roles(tree: Tree, below: list[list[Node]]) -> Iterator[tuple[str, list[Node]]]:
    for node, words in zip(tree.nodes, below, strict=True):
        if node.head != ROOT and tree.nodes[node.head].upos == "VERB":
            role = "AM-MOD" if node.xpos == "MD" else _ROLES.get(node.deprel)
            if role:
                yield "AM-NEG" if _OPERATORS.get(node.lemma) == "not" else role, words


def _discourse(
    tree: Tree, children: list[list[int]], below: list[list[Node]]
) -> Iterator[tuple[str, Node]]:
    """Words by the kind of box or condition that holds them, and arguments by their slots."""
    for index, node in enumerate(tree.nodes):
        if node.deprel in _CLAUSES:
            yield from (("box", word) for word in below[index] if word.upos != "PUNCT")
        if node.upos in ("NOUN", "PROPN", "PRON", "VERB"):
            yield "referent", node
        if node.upos in _CONDITIONS:
            yield _CONDITIONS[node.upos], node
        if node.head == ROOT:
            continue
        if node.lemma in _OPERATORS:
            yield from ((_OPERATORS[node.lemma], word) for word in below[node.head])
        markers = [tree.nodes[c] for c in children[index] if tree.nodes[c].deprel == "case"]
        if markers or _ROLES.get(node.deprel) in ("A0", "A1", "A2"):
            yield from (("relation", marker) for marker in markers)
            yield "relation, first slot", tree.nodes[node.head]
            yield "relation, second slot", node
