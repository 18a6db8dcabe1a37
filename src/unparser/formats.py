"""Files of realized sentences: writing each format, and reading those that are scored."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from unparser.errors import InputError
from unparser.files import StrPath, display_name, read_lines
from unparser.trees.tree import Realization, Tree
from unparser.trees.writer import conllu

FORMATS = ("text", "tokens", "sr", "conllu")
_FIELD = re.compile(r"#\s*(sent_id|text)\s*=(.*)")
_ROW = re.compile(r"[0-9.-]+(\t[^\t]+){9}")


def spaced(tree: Tree, words: bool = False) -> str:
    """What the scorer reads: the surface tokens or, with `words`, the syntactic words."""
    return " ".join(tree.forms if words else tree.tokens)


def submission(number: int, sentence: str) -> str:
    """One sentence of a shared-task submission."""
    return f"# sent_id = {number}\n# text = {sentence}\n\n"


def formatted(results: Iterable[Sequence[Realization]], name: str, ranked: bool) -> Iterator[str]:
    """Each tree's sentences in a format; if `ranked`, with their tree's number and their score."""
    for number, found in enumerate(results, 1):
        for rank, (tree, _, score) in enumerate(found, 1):
            if name == "sr":
                yield submission(number, spaced(tree))
            elif name == "conllu" and ranked:
                scored = replace(tree, comments=(*tree.comments, f"# score = {score:.3f}"))
                yield conllu(_as_ud(scored), number, id_suffix=f"-{rank}")
            elif name == "conllu":
                yield conllu(_as_ud(tree), number)
            else:
                sentence = tree.text if name == "text" else spaced(tree)
                yield f"{number}\t{score:.3f}\t{sentence}\n" if ranked else f"{sentence}\n"


def _as_ud(tree: Tree) -> Tree:
    """UD wants no lemma on the later parts of a split word; the reader gave them their forms."""
    nodes = (n._replace(lemma="_") if n.deprel == "goeswith" else n for n in tree.nodes)
    return replace(tree, nodes=tuple(nodes))


def read_sentences(path: StrPath, count: int) -> list[str]:
    """The `count` sentences of a submission, or of a file with one on each line."""
    name = display_name(path)
    lines = [line.strip() for line in read_lines(path)]
    filled = [(number, line) for number, line in enumerate(lines, 1) if line]
    for number, line in filled:
        if _ROW.fullmatch(line):
            raise InputError(f"{name}:{number}: this is CoNLL-U; score the tokens or sr format")
    if any(_FIELD.match(line) for _, line in filled):
        sentences = _submitted(filled, name)
    elif len(filled) < count <= len(lines) and not any(lines[count:]):
        sentences = lines[:count]  # The blank lines are empty sentences.
    else:
        sentences = [line for _, line in filled]
        surplus = sentences[:-count]  # Only the count tells a comment from a sentence.
        sentences = sentences[-count:] if all(s[0] == "#" for s in surplus) else sentences
    if len(sentences) != count:
        cause = f"{len(sentences)} sentences, but the reference has {count}"
        raise InputError(f"{name}:{max(1, len(lines))}: {cause}")
    return sentences


def _submitted(lines: list[tuple[int, str]], name: str) -> list[str]:
    sentences: list[str] = []
    for number, line in lines:
        field = _FIELD.match(line)
        if not field and not line.startswith("#"):
            raise InputError(f"{name}:{number}: expected '# sent_id = N' or '# text = ...'")
        if field and field[1] == "text":
            sentences.append(field[2].strip())
        elif field and field[2].strip() != str(len(sentences) + 1):
            raise InputError(f"{name}:{number}: expected sent_id {len(sentences) + 1}")
    return sentences
