"""What the encoder's states say about a pair, before anything is fitted."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from unparser.sts.encoder import MAX_TOKENS, Encoder
from unparser.sts.pairs import Pair

LAYERS = (0, 5, 10, 12)
TRAITS = 7
CLASHES = ("numbers_differ", "numbers_conflict", "negation_differs")

_CHUNK_CHARACTERS = 40_000
_MOST_CHARACTERS = 20 * MAX_TOKENS
_FIRST_WORD = 2000
"""From about here on, the encoder's vocabulary is in order of frequency."""
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_NEGATION = re.compile(r"\b(not?|never|nothing|none|nobody|without|cannot|neither|nor)\b|n['’]t\b")


class Evidence(NamedTuple):
    """One or more pairs. The tokens of a pair's first sentence precede those of its second."""

    traits: Tensor
    """[tokens, TRAITS]: signs of how much a token matters."""
    matches: Tensor
    """[tokens, layers]: the best cosine with a token of the other sentence."""
    lengths: Tensor
    """[2 * pairs]"""
    cosines: Tensor
    """[pairs, 2]: the encoder's own, and one in which rare words count for more."""
    clashes: Tensor
    """[pairs, clashes]"""


def joined(parts: Sequence[Evidence]) -> Evidence:
    """Several pairs' evidence as one batch."""
    return Evidence(*map(torch.cat, zip(*parts, strict=True)))


class _Sentence(NamedTuple):
    vectors: Tensor
    directions: Tensor
    traits: Tensor


def gather(encoder: Encoder, pairs: Iterable[Pair]) -> Iterator[Evidence | float]:
    """Each pair's evidence or, where a sentence has no token, its likeness: 1 if both have none."""
    for chunk in _chunks(pairs):
        tokens = encoder.tokenize([sentence for pair in chunk for sentence in pair])
        distinct = sorted({ids for ids in tokens if ids[1:-1]}, key=lambda ids: (len(ids), ids))
        found = zip(distinct, encoder.states(distinct, LAYERS) if distinct else [], strict=True)
        sentences = {ids: _sentence(encoder, ids, states.cpu()) for ids, states in found}
        for pair, *both in zip(chunk, tokens[::2], tokens[1::2], strict=True):
            if all(ids in sentences for ids in both):
                yield _evidence(pair, *(sentences[ids] for ids in sorted(both)))
            else:
                yield float(both[0] == both[1])


def _chunks(pairs: Iterable[Pair]) -> Iterator[list[Pair]]:
    chunk, size = [], 0
    for first, second in pairs:
        chunk.append(Pair(first[:_MOST_CHARACTERS], second[:_MOST_CHARACTERS]))
        size += sum(map(len, chunk[-1])) + 10
        if size >= _CHUNK_CHARACTERS:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


@lru_cache(maxsize=65536)
def _spelling(token: int, text: str) -> tuple[float, ...]:
    rarity = math.log(token - _FIRST_WORD + 15) / 3 - 2 if token >= _FIRST_WORD else -0.4
    return rarity, not text[-1].isalnum(), text.startswith("##"), text[-1].isdigit()


def _sentence(encoder: Encoder, tokens: tuple[int, ...], states: Tensor) -> _Sentence:
    words = states[:, 1:-1]
    norms = words.norm(dim=2).clamp(min=1e-6)
    directions = words / norms[..., None]
    spelling = torch.tensor([_spelling(token, encoder.spell(token)) for token in tokens[1:-1]])
    sizes = (norms / norms.mean(1, keepdim=True)).log()[[0, -1]].T
    centrality = directions[-1] @ functional.normalize(words[-1].mean(0), dim=0)
    traits = torch.cat([spelling, 3 * sizes, 3 * (centrality[:, None] - 0.7)], 1)
    weights = (2 + spelling[:, 0]) * (1 - spelling[:, 1]) + 1e-3
    vectors = torch.stack([states[-1].mean(0), weights @ words[-1]])
    return _Sentence(functional.normalize(vectors), directions, traits)


def _evidence(pair: Pair, first: _Sentence, second: _Sentence) -> Evidence:
    cosines = first.directions @ second.directions.mT
    ours, theirs = (set(_NUMBER.findall(sentence.replace(",", ""))) for sentence in pair)
    clashes = [
        len(ours ^ theirs) / (1 + len(ours | theirs)),
        bool(ours - theirs and theirs - ours),
        len({bool(_NEGATION.search(sentence.lower())) for sentence in pair}) - 1,
    ]
    return Evidence(
        torch.cat([first.traits, second.traits]),
        torch.cat([cosines.amax(2), cosines.amax(1)], 1).T,
        torch.tensor([len(first.traits), len(second.traits)]),
        (first.vectors * second.vectors).sum(1)[None],
        torch.tensor([clashes]),
    )
