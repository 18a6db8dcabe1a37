"""An ordinary beam search, which may write any word. It is the baseline of an ablation."""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import unquote

import torch

from unparser.adapt.finish import finish
from unparser.adapt.linearize import SEPARATOR
from unparser.adapt.model import AdaptModel
from unparser.adapt.network import Network, Stepper
from unparser.adapt.search import in_batches
from unparser.adapt.vocabulary import END_ID, START_ID, UNKNOWN_ID, Vocabulary
from unparser.trees.tree import ROOT, Node, Realization, Tree

_SPARE_WORDS = 5
"""A sentence ends at the latest when it is this much longer than its padded source."""


@dataclass
class Unrestricted:
    """A model whose sentences are plain words: they need not match the tree's nodes."""

    model: AdaptModel

    def candidates(self, trees: Sequence[Tree], count: int) -> list[list[Realization]]:
        """The best sentence for each tree."""
        model = self.model
        sources = [model.linearized(tree)[0] for tree in trees]
        found = in_batches(_search, model.network, model.vocabulary, sources, model.beam)
        return [[_realization(list(map(unquote, words)), score)] for score, words in found]


def _realization(words: list[str], score: float) -> Realization:
    nodes = tuple(Node(word, "_", "_", "_", ROOT, "_") for word in words)
    return Realization(finish(Tree(nodes), words), (), score)


def _search(
    network: Network, stepper: Stepper, vocabulary: Vocabulary, sources: list[list[str]], beam: int
) -> list[tuple[float, list[str]]]:
    device, known = next(network.parameters()).device, vocabulary.symbols[0]
    batch = vocabulary.encode(sources, [[] for _ in sources], device)
    # A source word outside the vocabulary gets a number beyond it.
    words = batch.source[..., 0].T
    words = torch.where(words == UNKNOWN_ID, len(known) + batch.source_types.T, words)
    spellings = [
        known + list(dict.fromkeys(token.split(SEPARATOR)[0] for token in source))
        for source in sources
    ]
    memory, state = network.encode_without_padding(batch.source)
    paths = torch.full((len(sources), 1, 1), START_ID, device=device)
    scores = torch.zeros(len(sources), 1, device=device)
    sentences = torch.arange(len(sources), device=device)[:, None]
    best: list[tuple[float, list[str]]] = [(-torch.inf, [])] * len(sources)
    for _ in range(words.shape[1] + _SPARE_WORDS):
        previous = paths[..., -1].masked_fill(paths[..., -1] >= len(known), UNKNOWN_ID)
        state = stepper.step(stepper.read(previous.view(1, -1))[0], state, memory)
        outputs = state.output.unflatten(0, previous.shape)
        copy, generate = network.copying(outputs, memory)
        generated = (network.generating(outputs) + generate).exp()
        chances = torch.cat([generated, torch.zeros_like(copy)], -1)
        choices = chances.scatter_add_(2, words[:, None].expand_as(copy), copy.exp()).log()
        choices += scores[..., None]
        endings = (part.tolist() for part in choices[..., END_ID].max(1))
        for index, (score, row) in enumerate(zip(*endings, strict=True)):
            if score > best[index][0]:
                path = paths[index, row, 1:].tolist()
                best[index] = score, [spellings[index][word] for word in path]
        choices[..., END_ID] = -torch.inf
        scores, places = choices.flatten(1).topk(beam)
        if all(top <= done for top, (done, _) in zip(scores[:, 0].tolist(), best, strict=True)):
            break
        parents, chosen = places // choices.shape[2], places % choices.shape[2]
        paths = torch.cat([paths[sentences, parents], chosen[..., None]], -1)
        state = state.of((sentences * choices.shape[1] + parents).flatten())
    return best
