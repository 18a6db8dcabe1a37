"""Explicit semantic analysis over Wikipedia's first paragraphs, and word vectors from it."""

import json
import lzma
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nsmallest
from pathlib import Path

import numpy as np
import pyarrow.parquet
from safetensors.numpy import load_file, save_file
from scipy import sparse
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from unparser.digest import digest
from unparser.errors import InputError
from unparser.files import read_lines
from unparser.upc.thesaurus import Thesaurus

_WORD = re.compile(r"[^\W_]+")
_SENTENCES_AT_ONCE = 256
_MIN_PARAGRAPHS = 2


def sample_paragraphs(sources: Sequence[Path], count: int) -> list[str]:
    """Up to `count` paragraphs, of different titles, picked by the hash of the title."""
    paragraphs: dict[str, str] = {}
    for title, text in (row for source in sources for row in _leads(source)):
        paragraphs.setdefault(title.lower(), text)
    return [paragraphs[t] for t in nsmallest(count, paragraphs, key=lambda title: digest([title]))]


def _leads(path: Path) -> Iterator[tuple[str, str]]:
    """Titles and paragraphs: from DBpedia-14's parquet file, or from id, title and text in TSV."""
    if path.suffix == ".parquet":
        columns = pyarrow.parquet.read_table(path, columns=["title", "content"]).to_pydict()
        yield from zip(columns["title"], columns["content"], strict=True)
        return
    packed = path.suffix == ".xz"
    lines = lzma.decompress(path.read_bytes()).decode().split("\n") if packed else read_lines(path)
    for number, line in enumerate(lines, 1):
        if len(cells := line.split("\t", 2)) == 3:
            yield cells[1], cells[2]
        elif line.strip():
            raise InputError(f"{path}:{number}: expected an id, a title and a paragraph")


def _terms(text: str, thesaurus: Thesaurus) -> list[str]:
    words = _WORD.findall(text.lower())
    return [thesaurus.base(word) for word in words if word not in ENGLISH_STOP_WORDS]


def _weighted(counts: sparse.csr_matrix, rarity: np.ndarray) -> sparse.csr_matrix:
    counts.data = (1 + np.log(counts.data)) * rarity[counts.indices]
    return counts


@dataclass
class Concepts:
    """How strongly each term belongs to each article."""

    terms: dict[str, int]
    rarity: np.ndarray
    """[terms]: the inverse document frequency."""
    weights: sparse.csr_matrix
    """[terms, articles]"""
    vectors: np.ndarray
    """[terms, dimensions]: latent semantic analysis of `weights`, strongest dimension first."""

    @classmethod
    def build(cls, paragraphs: Iterable[str], thesaurus: Thesaurus, dimensions: int) -> Concepts:
        """Index the paragraphs."""
        counter = CountVectorizer(analyzer=list, min_df=_MIN_PARAGRAPHS, dtype=np.float32)
        counts = counter.fit_transform(_terms(text, thesaurus) for text in paragraphs)
        rarity = np.log(counts.shape[0] / np.bincount(counts.indices)).astype(np.float32)
        weights = normalize(_weighted(counts, rarity)).T.tocsr()
        axes, strengths, _ = randomized_svd(weights, dimensions, n_iter=3, random_state=0)
        terms = {term: row for row, term in enumerate(counter.get_feature_names_out())}
        return cls(terms, rarity, weights, (axes * strengths).astype(np.float16))

    def save(self, folder: Path) -> None:
        """Write a new folder."""
        folder.mkdir()
        (folder / "terms.json").write_text(json.dumps(list(self.terms)), encoding="utf-8")
        arrays = {name: getattr(self.weights, name) for name in ("data", "indices", "indptr")}
        arrays |= {"rarity": self.rarity, "vectors": np.ascontiguousarray(self.vectors)}
        save_file(arrays, folder / "concepts.safetensors")

    @classmethod
    def load(cls, folder: Path) -> Concepts:
        """What `save` wrote."""
        terms = json.loads((folder / "terms.json").read_bytes())
        arrays = load_file(folder / "concepts.safetensors")
        weights = sparse.csr_matrix((arrays["data"], arrays["indices"], arrays["indptr"]))
        weights.check_format()
        rows = {term: row for row, term in enumerate(terms)}
        return cls(rows, arrays["rarity"], weights, arrays["vectors"])

    def similarities(
        self, firsts: Sequence[str], seconds: Sequence[str], thesaurus: Thesaurus
    ) -> list[float]:
        """The cosine of each pair's sentences, as vectors over the articles."""
        counter = CountVectorizer(analyzer=list, vocabulary=self.terms, dtype=np.float32)
        sides = [
            _weighted(counter.transform(_terms(text, thesaurus) for text in side), self.rarity)
            for side in (firsts, seconds)
        ]
        cosines = []
        for start in range(0, len(firsts), _SENTENCES_AT_ONCE):
            rows = slice(start, start + _SENTENCES_AT_ONCE)
            ours, theirs = (normalize(side[rows] @ self.weights, copy=False) for side in sides)
            cosines += ours.multiply(theirs).sum(1).A1.tolist()
        return cosines
