"""From edits, cases and joins to written words, and back."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from unparser.casing import capitalized, cased_like
from unparser.trees.tree import Token, Tree

AS_LEMMA, LOWER, CAPITAL, UPPER = CASES = range(4)
SPACE, NO_SPACE, FUSED = JOINS = range(3)


def cased(lemma: str, form: str) -> tuple[str, str, str, str]:
    """A lower-case form in each of `CASES`."""
    like = cased_like(lemma, form)
    return like, form, capitalized(like), form.upper()


def gold_forms(tree: Tree) -> list[str]:
    """Each word's form; the first of a multiword token takes the token's capital."""
    forms = tree.forms
    for token in tree.multiwords:
        if token.form[:1].isupper():
            forms[token.start] = capitalized(forms[token.start])
    return forms


def gold_joins(tree: Tree) -> list[int]:
    """How each word is joined to the next."""
    joins = [SPACE if node.space_after else NO_SPACE for node in tree.nodes]
    for start, stop, _, space_after in tree.multiwords:
        joins[start:stop] = [FUSED] * (stop - start - 1) + [SPACE if space_after else NO_SPACE]
    return joins


class Fusions(NamedTuple):
    """How the treebank writes multiword tokens, in lower case."""

    contractions: dict[str, str]
    """Tokens by their tab-separated words: `de le` is `du`."""
    clitics: list[str]
    """Words seen attached, unchanged, to the word before them."""
    proclitics: list[str]
    """Words seen attached, unchanged, to several different words after them."""

    @classmethod
    def learn(cls, trees: Iterable[Tree]) -> Fusions:
        """The fusions of ordered trees."""
        seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for tree in trees:
            for start, stop, form, _ in tree.multiwords:
                seen["\t".join(tree.forms[start:stop]).lower()][form.lower()] += 1
        tokens = {words: forms.most_common(1)[0][0] for words, forms in seen.items()}
        plain = [
            words.split("\t") for words, form in tokens.items() if words.replace("\t", "") == form
        ]
        firsts = Counter(word for words in plain for word in words[:-1])
        return cls(
            contractions={
                words: form for words, form in tokens.items() if words.replace("\t", "") != form
            },
            clitics=sorted({word for words in plain for word in words[1:]}),
            proclitics=sorted(word for word, count in firsts.items() if count > 1),
        )

    def tokens(self, forms: Sequence[str], joins: Sequence[int]) -> tuple[Token, ...]:
        """The multiword tokens among runs of `FUSED` words, where the treebank supports them."""
        tokens = []
        start = 0
        for stop, join in enumerate(joins, 1):
            if join != FUSED:
                if stop - start > 1 and (form := self._fused(forms[start:stop])):
                    tokens.append(Token(start, stop, form, join == SPACE))
                start = stop
        return tuple(tokens)

    def _fused(self, words: Sequence[str]) -> str | None:
        lower = [word.lower() for word in words]
        if form := self.contractions.get("\t".join(lower)):
            if "".join(words).isupper():
                return form.upper()
            return capitalized(form) if words[0][0].isupper() else form
        neighbours = pairwise(lower)
        attached = all(
            left in self.proclitics or right in self.clitics for left, right in neighbours
        )
        return "".join(words) if attached and " " not in "".join(words) else None
