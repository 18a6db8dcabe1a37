"""Random depth-first linearizations, written as in the paper's Figure 1."""

import random
import re
from functools import lru_cache
from urllib.parse import quote

from unparser.adapt.forms import Forms, form_key
from unparser.trees.tree import ROOT, Tree

SEPARATOR = "￨"
FEATURES = ("xpos", "id", "head", "deprel", "lin")
PAD, UNKNOWN, START, END = SPECIAL_WORDS = ("<blank>", "<unk>", "<s>", "</s>")
_MARKERS = ("_(", ")_", "_form_suggestions_")
PADDING, _OPEN, _CLOSE, _SUGGESTIONS = (
    word + f"{SEPARATOR}_" * len(FEATURES) for word in (PAD, *_MARKERS)
)
_UNSAFE = re.compile(rf"[%\s{SEPARATOR}]")


@lru_cache(maxsize=65536)
def escape(word: str) -> str:
    """Percent-encode whatever could be taken for syntax; `urllib.parse.unquote` undoes it."""
    if word in _MARKERS or word in SPECIAL_WORDS:
        return f"%{ord(word[0]):02X}{word[1:]}"
    return _UNSAFE.sub(lambda match: quote(match[0]), word)


def target(tree: Tree) -> str:
    """The sentence that the network learns to write."""
    return " ".join(escape(form.lower()) for form in tree.forms)


class Linearizer:
    """Draws linearizations of one tree.

    With `inline`, a node's only known form takes its lemma's place, as in the author's code.
    Otherwise it is appended like any other suggestion, as in the paper's figure.
    """

    def __init__(
        self, tree: Tree, forms: Forms, inline: bool = True, brackets: bool = True
    ) -> None:
        self._brackets = brackets
        self._children = tree.children()
        self._heads = [node.head for node in tree.nodes]
        self._starts: list[str] = []
        self._ends: list[str] = []
        self._suggestions: list[list[str]] = []
        for node in tree.nodes:
            word = node.lemma.lower()
            known = forms.get(form_key(node), [])
            if inline and len(known) == 1:
                word = known[0]
            tag = f"{SEPARATOR}{escape(node.xpos)}{SEPARATOR}"
            lin = f"{node.lin:+}" if node.lin else "_"
            self._starts.append(escape(word) + tag)
            self._ends.append(f"{SEPARATOR}{escape(node.deprel)}{SEPARATOR}{lin}")
            self._suggestions.append([escape(form) + tag for form in known if form != word])

    def draw(self, shuffler: random.Random) -> tuple[list[str], list[int]]:
        """The tokens, and the nodes in the order that their ID features count."""
        tokens: list[str] = []
        suggestions: list[str] = []
        visited: list[int] = []
        ids = [0] * len(self._children)
        stack: list[int | None] = [*self._children[ROOT]]
        while stack:
            index = stack.pop()
            if index is None:
                tokens.append(_CLOSE)
                continue
            visited.append(index)
            ids[index] = number = len(visited)
            head = ids[self._heads[index]]
            tokens.append(f"{self._starts[index]}{number}{SEPARATOR}{head}{self._ends[index]}")
            for form in self._suggestions[index]:
                suggestions.append(f"{form}{number}" + f"{SEPARATOR}_" * 3)
            if children := self._children[index][:]:
                shuffler.shuffle(children)
                tokens.append(_OPEN)
                stack += [None, *children]
        if not self._brackets:
            tokens = [token for token in tokens if token not in (_OPEN, _CLOSE)]
        return [*tokens, _SUGGESTIONS, *suggestions] if suggestions else tokens, visited
