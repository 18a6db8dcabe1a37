"""Synonyms and base forms: from WordNet or, in the demo, from a list of words."""

import re
import tarfile
import tempfile
import warnings
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Protocol

import nltk
from nltk.corpus.reader.wordnet import POS_LIST, WordNetCorpusReader

from unparser.files import read_lines

_DATABASE = re.compile(r"(index|data)\.\w+|\w+\.exc")
_CATEGORIES = 45
_VERB_ROOT = "verb"
"""WordNet's verbs have no common ancestor, so NLTK's path similarity adds one."""


class Thesaurus(Protocol):
    """What the features ask about a lower-case word."""

    def base(self, word: str, part: str | None = None) -> str:
        """Its dictionary form as a noun (n), verb (v), adjective (a) or adverb (r)."""

    def senses(self, word: str) -> frozenset[Hashable]:
        """Synonyms share a sense."""

    def ancestors(self, word: str) -> Mapping[Hashable, int]:
        """The steps up from its nearest sense to each more general one."""


def path_similarity(thesaurus: Thesaurus, first: str, second: str) -> float:
    """The best path similarity of any two senses."""
    ours, theirs = thesaurus.ancestors(first), thesaurus.ancestors(second)
    steps = (ours[shared] + theirs[shared] for shared in ours.keys() & theirs.keys())
    return 1.0 if first == second else max((1 / (1 + n) for n in steps), default=0.0)


@contextmanager
def open_thesaurus(path: Path) -> Iterator[Thesaurus]:
    """WordNet's archive, or a text file with a group of synonyms on each line."""
    if not tarfile.is_tarfile(path):
        yield _WordList(path)
        return
    with tempfile.TemporaryDirectory() as folder, tarfile.open(path) as archive:
        for member in archive:
            name = Path(member.name).name
            if _DATABASE.fullmatch(name) and (file := archive.extractfile(member)):
                Path(folder, name).write_bytes(file.read())
        # NLTK wants a name for each of WordNet's categories, which no feature uses.
        Path(folder, "lexnames").write_text("".join(f"{n} - 0\n" for n in range(_CATEGORIES)))
        nltk.data.path.append(folder)  # NLTK reads from nowhere else.
        try:
            yield _WordNet(folder)
        finally:
            nltk.data.path.remove(folder)


class _Reader(WordNetCorpusReader):  # type: ignore[misc]
    def map_wn(self, version: str = "") -> None:
        """NLTK would load its own copy of WordNet, for the sake of other languages."""

    def places(self, word: str) -> Iterator[tuple[str, int]]:
        """Where each of `synsets(word)` is stored, which takes far less time than reading it."""
        for part in POS_LIST:
            for form in self._morphy(word.lower(), part):
                for offset in self._lemma_pos_offset_map[form].get(part, ()):
                    yield part, offset


class _WordNet:
    def __init__(self, folder: str) -> None:
        with warnings.catch_warnings(action="ignore"):
            self._reader = _Reader(folder, None)

    @cache  # noqa: B019
    def base(self, word: str, part: str | None = None) -> str:
        return self._reader.morphy(word, part) or word

    @cache  # noqa: B019
    def senses(self, word: str) -> frozenset[Hashable]:
        return frozenset(self._reader.places(word))

    @cache  # noqa: B019
    def ancestors(self, word: str) -> Mapping[Hashable, int]:
        steps: dict[Hashable, int] = {}
        for synset in self._reader.synsets(word):
            above = [(found.name(), n) for found, n in synset.hypernym_distances()]
            if synset.pos() == "v":
                above.append((_VERB_ROOT, 1 + max(n for _, n in above)))
            for name, distance in above:
                steps[name] = min(distance, steps.get(name, distance))
        return steps


class _WordList:
    def __init__(self, path: Path) -> None:
        self._groups = [set(line.lower().split()) for line in read_lines(path)]

    def base(self, word: str, part: str | None = None) -> str:
        return word

    def senses(self, word: str) -> frozenset[Hashable]:
        return frozenset(number for number, group in enumerate(self._groups) if word in group)

    def ancestors(self, word: str) -> Mapping[Hashable, int]:
        return dict.fromkeys(self.senses(word), 0)
