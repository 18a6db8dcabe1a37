"""Trees as CoNLL-U."""

import re

from unparser.trees.reader import SENT_ID
from unparser.trees.tree import Tree

_TEXT = re.compile(r"#\s*text\s*=")


def task_input(tree: Tree) -> str:
    """The shallow track's layout: no comments, the lemma in column 2 and `lin` in FEATS."""
    rows = []
    for number, node in enumerate(tree.nodes, 1):
        feats = _joined(f"lin={node.lin:+}" if node.lin else "_", node.feats)
        rows.append(
            f"{number}\t{node.lemma}\t_\t{node.upos}\t{node.xpos}\t{feats}"
            f"\t{node.head + 1}\t{node.deprel}\t_\t_\n"
        )
    return "".join(rows) + "\n"


def conllu(tree: Tree, number: int, id_suffix: str = "") -> str:
    """An ordered tree as UD. `number` is its `sent_id` unless a comment gives one."""
    text = f"# text = {tree.text}"
    lines = [text if _TEXT.match(line) else line for line in tree.comments]
    if not any(map(SENT_ID.match, lines)):
        lines.append(f"# sent_id = {number}")
    if text not in lines:
        lines.append(text)
    lines = [line + id_suffix if SENT_ID.match(line) else line for line in lines]
    for token in tree.surface():
        spacing = "_" if token.space_after else "SpaceAfter=No"
        if token.stop - token.start > 1:
            lines.append(
                f"{token.start + 1}-{token.stop}\t{token.form}" + "\t_" * 7 + f"\t{spacing}"
            )
            spacing = "_"
        for index in range(token.start, token.stop):
            node = tree.nodes[index]
            lines.append(
                f"{index + 1}\t{node.form}\t{node.lemma}\t{node.upos}\t{node.xpos}\t{node.feats}"
                f"\t{node.head + 1}\t{node.deprel}\t_\t{_joined(node.misc, spacing)}"
            )
    return "\n".join(lines) + "\n\n"


def _joined(*items: str) -> str:
    return "|".join(item for item in items if item != "_") or "_"
