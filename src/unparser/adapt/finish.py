"""Casing and detokenizing the network's lower-case English."""

from collections.abc import Sequence

from unparser.casing import capitalized, cased_like
from unparser.trees.tree import Node, Tree

_CLITICS = frozenset({"n't", "nt", "'s", "'m", "'re", "'ve", "'d", "'ll", "’s", "n’t", "na", "ta"})
_CLOSING = ".,;:!?%)]}”’"
_OPENING = "([{$#“‘£€"
_QUOTES = ('"', "'")


def finish(tree: Tree, forms: Sequence[str]) -> Tree:
    """`tree`, whose nodes stand in order, with these lower-case forms cased and spaced."""
    cased = [_cased(node, form) for node, form in zip(tree.nodes, forms, strict=True)]
    for index, form in enumerate(cased):
        if any(map(str.isalnum, form)):
            cased[index] = capitalized(form) if form.isalpha() else form
            break
    spaces = [True] * len(forms)
    open_quotes: set[str] = set()
    for index, (node, form) in enumerate(zip(tree.nodes, forms, strict=True)):
        left = form in _CLITICS or node.xpos == "POS" or not form.strip(_CLOSING)
        right = not form.strip(_OPENING)
        if node.xpos == "HYPH" or form == "/":
            left = right = True
        elif form in _QUOTES and not left:
            open_quotes ^= {form}
            left, right = form not in open_quotes, form in open_quotes
        spaces[index] = not right or index == len(forms) - 1
        if left and index:
            spaces[index - 1] = False
    rows = zip(tree.nodes, cased, spaces, strict=True)
    nodes = tuple(node._replace(form=form, space_after=space) for node, form, space in rows)
    return Tree(nodes, comments=tree.comments, ordered=True)


def _cased(node: Node, form: str) -> str:
    form = cased_like(node.lemma, form)
    return capitalized(form) if node.upos == "PROPN" and form.isalpha() and form.islower() else form
