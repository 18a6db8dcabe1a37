"""The rows of the benchmark that are about sentence pairs."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from nltk.stem import SnowballStemmer
from nltk.translate.meteor_score import single_meteor_score
from nltk.translate.nist_score import sentence_nist
from sacrebleu import sentence_bleu, sentence_ter
from sentence_transformers import SentenceTransformer
from timing import SCALES, Row, process, seconds

import unparser
from unparser.similarity_api import BUNDLED_MODEL
from unparser.sts.pairs import Pair
from unparser.upc import lexical
from unparser.upc.features import words_of
from unparser.upc.meteor import meteors
from unparser.upc.thesaurus import open_thesaurus


def encoding(path: Path, folder: Path) -> Iterator[Row]:
    origin = json.loads((BUNDLED_MODEL / "model.json").read_bytes())["encoder"]
    stock = SentenceTransformer(origin["name"], revision=origin["revision"])
    scorer, pairs = unparser.load_similarity(), list(unparser.read_pairs(path))

    def theirs(sample: list[Pair]) -> None:
        vectors = stock.encode([sentence for pair in sample for sentence in pair])
        stock.similarity_pairwise(vectors[::2], vectors[1::2])

    def ours(sample: list[Pair]) -> None:
        list(scorer.scores(sample))

    for work in (ours, theirs):
        work([Pair("To warm", "up")])
    for sample in (pairs[::10], pairs):
        rate, peer = (len(sample) / seconds(partial(work, sample)) for work in (ours, theirs))
        yield Row(
            f"similarity, library, {len(sample):,} pairs", rate, "sentence-transformers", peer
        )
    for copies in SCALES:
        count, text = copies * len(pairs), "".join("\t".join(pair) + "\n" for pair in pairs)
        (folder / "pairs.tsv").write_text(text * copies, encoding="utf-8")
        taken, peak = process("-m", "unparser", "similarity", folder / "pairs.tsv")
        name = f"similarity, command, {count:,} pairs ({peak:.0f} MB)"
        yield Row(name, count / taken, "sentence-transformers", peer)


def metrics(path: Path, wordnet: Path) -> Iterator[Row]:
    pairs = [(words_of(first), words_of(second)) for first, second in unparser.read_pairs(path)]
    pairs = [pair for pair in pairs if min(map(len, pair)) >= 5]  # NLTK's NIST needs 5-grams.
    both = pairs + [(second, first) for first, second in pairs]
    texts = [(" ".join(first), [" ".join(second)]) for first, second in both]

    def row(name: str, ours: Callable[[], object], peer: str, theirs: Callable[[], object]) -> Row:
        return Row(name, len(pairs) / seconds(ours), peer, len(pairs) / seconds(theirs))

    yield row(
        "BLEU",
        lambda: [lexical.bleu(*p) for p in both],
        "sacreBLEU",
        lambda: [sentence_bleu(*t) for t in texts],
    )
    yield row(
        "TER",
        lambda: [lexical.ter(*p) for p in both],
        "sacreBLEU",
        lambda: [sentence_ter(*t) for t in texts],
    )
    yield row(
        "NIST",
        lambda: lexical.nists(*zip(*both, strict=True)),
        "NLTK",
        lambda: [sentence_nist([r], h) for h, r in both],
    )
    with open_thesaurus(wordnet) as thesaurus, open_thesaurus(wordnet) as other:
        options = {"stemmer": SnowballStemmer("english"), "wordnet": vars(other)["_reader"]}
        yield row(
            "METEOR",
            lambda: [meteors(*p, thesaurus, {}) for p in pairs],
            "NLTK",
            lambda: [single_meteor_score(*p, **options) for p in both],
        )
