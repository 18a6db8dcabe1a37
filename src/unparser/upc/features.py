"""The features of sentence pairs: all but the dataset predictors, which are fitted."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from unparser.augment.parse import Parser
from unparser.augment.tokenize import tokenize
from unparser.sts.pairs import Pair
from unparser.trees.tree import Tree
from unparser.upc import lexical, structural
from unparser.upc.concepts import Concepts
from unparser.upc.matching import Paraphrases, Words, read_paraphrases
from unparser.upc.meteor import meteors
from unparser.upc.takelab import takelab
from unparser.upc.terp import terp
from unparser.upc.thesaurus import Thesaurus, open_thesaurus

MAX_TOKENS = 200
"""The rest of a sentence is ignored. The longest in STS 2012 and 2013 has under 100."""
LEMMAS = "lemmas"
"""The column of text from which the dataset predictors learn."""


class Resources(NamedTuple):
    """The files that the features need."""

    parser: Sequence[Path]
    package: str | None
    """If `parser` is the folder of a published Stanza package, its name."""
    wordnet: Path
    paraphrases: Path
    concepts: Path


def words_of(sentence: str) -> list[str]:
    """A sentence's tokens, as the MT metrics see them."""
    return [token.rstrip() for token in tokenize(sentence)[:MAX_TOKENS]]


def lexical_metrics(
    hypotheses: Sequence[Words],
    references: Sequence[Words],
    thesaurus: Thesaurus,
    table: Paraphrases,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The nine lexical metrics of each pair in this direction, and in the other."""
    pairs = list(zip(hypotheses, references, strict=True))
    aligned = [meteors(*pair, thesaurus, table) for pair in pairs]
    frames = []
    for side, turned in enumerate([pairs, [pair[::-1] for pair in pairs]]):
        rows = [
            {
                "BLEU": lexical.bleu(*pair),
                "NIST": nist,
                "-TER": -lexical.ter(*pair),
                "-TERp-A": -terp(*pair, thesaurus, table),
                "ROUGE-W": lexical.rouge_w(*pair),
                **{name: scores[side] for name, scores in variants.items()},
            }
            for pair, variants, nist in zip(
                turned, aligned, lexical.nists(*zip(*turned, strict=True)), strict=True
            )
        ]
        frames.append(pd.DataFrame(rows))
    return frames[0], frames[1]


@dataclass
class Extractor:
    """The loaded resources."""

    parser: Parser
    thesaurus: Thesaurus
    paraphrases: Paraphrases
    concepts: Concepts

    def parse(self, sentences: Sequence[str]) -> dict[str, Tree]:
        """Each sentence's tree; an empty sentence has one without nodes."""
        tokens = {s: found for s in sentences if (found := tokenize(s)[:MAX_TOKENS])}
        trees = dict(zip(tokens, self.parser.parse(tokens.values()), strict=True))
        return dict.fromkeys(sentences, Tree(())) | trees

    def table(self, pairs: Sequence[Pair]) -> pd.DataFrame:
        """A row for each pair. NIST's weights come from these pairs, so give one whole set."""
        firsts, seconds = zip(*pairs, strict=True)
        trees = self.parse(firsts + seconds)
        bags = {sentence: structural.bags(tree) for sentence, tree in trees.items()}
        ours, theirs = (list(map(words_of, side)) for side in (firsts, seconds))
        ahead, back = lexical_metrics(ours, theirs, self.thesaurus, self.paraphrases)
        cosines = self.concepts.similarities(firsts, seconds, self.thesaurus)
        rows = [
            structural.overlaps(bags[first], bags[second])
            | {"ESA": cosine}
            | takelab(trees[first], trees[second], self.thesaurus, self.concepts)
            | {LEMMAS: " ".join(n.lemma.lower() for s in (first, second) for n in trees[s].nodes)}
            for (first, second), cosine in zip(pairs, cosines, strict=True)
        ]
        return pd.concat([(ahead + back) / 2, pd.DataFrame(rows)], axis=1)


@contextmanager
def open_extractor(resources: Resources, pairs: Sequence[Pair]) -> Iterator[Extractor]:
    """An extractor for these pairs, or any of them."""
    sentences = (words_of(sentence) for pair in pairs for sentence in pair)
    table = read_paraphrases(resources.paraphrases, sentences)
    parser = Parser(resources.parser, resources.package, steady=True)
    with open_thesaurus(resources.wordnet) as thesaurus:
        yield Extractor(parser, thesaurus, table, Concepts.load(resources.concepts))
