"""Restricted beam search: every node is realized once, by its own token or a suggestion for it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from unparser.adapt.linearize import FEATURES, PADDING, SEPARATOR
from unparser.adapt.network import Network, Stepper
from unparser.adapt.vocabulary import END_ID, START_ID, UNKNOWN_ID, Vocabulary
from unparser.training.device import mixed_precision

_ID_COLUMN = 1 + FEATURES.index("id")
_ROWS = 2048
"""Hypotheses that advance together."""
_LENGTH_STEP = 16


class Hypothesis(NamedTuple):
    """A sentence as (ID feature, escaped word) pairs, with its log-probability."""

    words: list[tuple[int, str]]
    score: float


class _Options(NamedTuple):
    """For each token of a source: its word, its node's ID (0 for a bracket) and its group.

    Tokens share a group if they spell one word for nodes that offer the same words. Such tokens
    are interchangeable, and following all of them would fill the beam with one sentence.
    """

    words: list[str]
    nodes: list[int]
    groups: list[int]


def search(
    network: Network, vocabulary: Vocabulary, sources: Sequence[list[str]], beam: int
) -> list[list[Hypothesis]]:
    """Each source's hypotheses, best first."""
    return in_batches(_search_batch, network, vocabulary, sources, beam)


@torch.no_grad()
def in_batches[Found](
    search_batch: Callable[[Network, Stepper, Vocabulary, list[list[str]], int], list[Found]],
    network: Network,
    vocabulary: Vocabulary,
    sources: Sequence[list[str]],
    beam: int,
) -> list[Found]:
    """What a search finds for each source."""
    # A source's padding follows from its own length, so a result does not depend on its batch.
    padded = [source + [PADDING] * (-len(source) % _LENGTH_STEP) for source in sources]
    by_length = defaultdict(list)
    for index in sorted(range(len(sources)), key=lambda index: len(sources[index])):
        by_length[len(padded[index])].append(index)
    found: dict[int, Found] = {}
    size = max(1, _ROWS // beam)
    with mixed_precision(next(network.parameters()).device):
        stepper = Stepper(network.decoder)
        for indices in by_length.values():
            for start in range(0, len(indices), size):
                batch = [padded[index] for index in indices[start : start + size]]
                results = search_batch(network, stepper, vocabulary, batch, beam)
                found.update(zip(indices[start:], results, strict=False))
    return [found[index] for index in range(len(sources))]


def _options(source: list[str]) -> _Options:
    rows = [token.split(SEPARATOR) for token in source]
    words = [row[0] for row in rows]
    nodes = [0 if row[_ID_COLUMN] == "_" else int(row[_ID_COLUMN]) for row in rows]
    offers = defaultdict(set)
    for node, word in zip(nodes, words, strict=True):
        offers[node].add(word)
    keys = [(word, frozenset(offers[node])) for node, word in zip(nodes, words, strict=True)]
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    return _Options(words, nodes, [numbers[key] for key in keys])


def _search_batch(
    network: Network, stepper: Stepper, vocabulary: Vocabulary, sources: list[list[str]], beam: int
) -> list[list[Hypothesis]]:
    """Tensors are [sentences, hypotheses, source length] or a part of that."""
    device = next(network.parameters()).device
    options = [_options(source) for source in sources]
    batch = vocabulary.encode(sources, [[] for _ in sources], device)
    nodes = torch.tensor([option.nodes for option in options], device=device)
    groups = torch.tensor([option.groups for option in options], device=device)
    words, types = batch.source[..., 0].T, batch.source_types.T
    memory, state = network.encode_without_padding(batch.source)

    active = torch.arange(len(sources), device=device)
    # Only the source's words can be written, so each is read once.
    known, readings = words.unique(return_inverse=True)
    read = stepper.read(torch.cat([known, known.new_tensor([START_ID])])[None])[0]
    previous = torch.full((len(sources), 1), len(known), device=device)
    scores = torch.zeros(len(sources), 1, device=device)
    used = (nodes == 0)[:, None]
    paths = torch.zeros(len(sources), 1, 0, dtype=torch.long, device=device)
    inheritance = None
    results: list[list[Hypothesis]] = [[] for _ in sources]
    while len(active):
        state = stepper.step(read[previous.flatten()], state, memory, inheritance)
        outputs = state.output.unflatten(0, previous.shape)
        copy, generate = network.copying(outputs, memory)
        generated = network.generating(outputs)

        done = used[:, 0].all(-1)
        final = scores + generated[..., END_ID] + generate[..., 0]
        for index, rows, values in zip(active[done], paths[done], final[done], strict=True):
            results[index] = _hypotheses(options[index], rows.tolist(), values.tolist())

        choices = _word_scores(copy, generate, generated, words, types) + scores[..., None]
        choices[~_representatives(copy, used, groups)] = -torch.inf
        going = (~done).nonzero()[:, 0]
        width, length = choices.shape[1:]
        scores, best = choices[going].flatten(1).topk(min(beam, width * length))
        alive = int((scores > -torch.inf).any(0).sum())
        scores, best = scores[:, :alive], best[:, :alive]
        parents, tokens = best // length, best % length

        active, nodes, groups, words, types, readings = (
            tensor[going] for tensor in (active, nodes, groups, words, types, readings)
        )
        memory = memory.of(going) if done.any() else memory
        origin = going[:, None], parents
        used = used[origin] | (nodes.gather(1, tokens)[..., None] == nodes[:, None])
        paths = torch.cat([paths[origin], tokens[..., None]], -1)
        previous = readings.gather(1, tokens)
        kept, inheritance = (going[:, None] * width + parents).flatten().unique(return_inverse=True)
        state = state.of(kept)
    return results


def _word_scores(
    copy: Tensor, generate: Tensor, generated: Tensor, words: Tensor, types: Tensor
) -> Tensor:
    """The log-probability of each token's word, whether copied from anywhere or generated."""
    types, words = types[:, None].expand_as(copy), words[:, None].expand_as(copy)
    copied = torch.zeros_like(copy).scatter_add_(2, types, copy.exp()).gather(2, types)
    known = (generate + generated.gather(2, words)).exp() * (words != UNKNOWN_ID)
    return (copied + known).clamp_min(1e-30).log()


def _representatives(copy: Tensor, used: Tensor, groups: Tensor) -> Tensor:
    """Marks, in each group, the unused token that has the most copy attention."""
    groups = groups[:, None].expand_as(copy)

    def highest(values: Tensor, among: Tensor) -> Tensor:
        values = values.masked_fill(~among, -torch.inf)
        top = torch.full_like(values, -torch.inf).scatter_reduce_(2, groups, values, "amax")
        return among & (values == top.gather(2, groups))

    places = torch.arange(copy.shape[-1], dtype=copy.dtype, device=copy.device)
    return highest(places.expand_as(copy), highest(copy, ~used))


def _hypotheses(options: _Options, paths: list[list[int]], scores: list[float]) -> list[Hypothesis]:
    found = [
        Hypothesis([(options.nodes[token], options.words[token]) for token in path], score)
        for path, score in zip(paths, scores, strict=True)
        if score > -torch.inf
    ]
    return sorted(found, key=lambda hypothesis: -hypothesis.score)
