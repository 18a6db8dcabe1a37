"""Rescoring a realizer's best sentences with a pretrained language model."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, NamedTuple

import torch
import transformers
from torch.nn.utils.rnn import pad_sequence

from unparser.errors import InputError
from unparser.training.batching import length_batches
from unparser.training.device import has_bf16, prepare_device
from unparser.trees.model import Model
from unparser.trees.tree import Realization, Tree

CANDIDATES = 12
WEIGHT = 0.9
"""Of the language model's log-probability, beside the realizer's. Chosen on EWT dev."""
_MARGIN = 6.0
"""A candidate this far below the realizer's best is not worth scoring."""
_LONGEST = 256
_BATCH_TOKENS = 1024


class _Trie(NamedTuple):
    """Sentences that share their beginnings, as one sequence in which each is computed once.

    A sentence's last token predicts nothing, so it needs no place.
    """

    tokens: list[int]
    parents: list[int]
    steps: list[list[tuple[int, int]]]
    """For each sentence, each of its tokens after the place that predicts it."""


@dataclass
class LanguageModel:
    """A causal language model with its tokenizer."""

    network: Any
    tokenizer: Any

    @classmethod
    def load(cls, name: str) -> LanguageModel:
        """From Hugging Face or a folder. Only safetensors are read; no code of its own runs."""
        device = prepare_device()
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            network = transformers.AutoModelForCausalLM.from_pretrained(
                name,
                use_safetensors=True,
                trust_remote_code=False,
                dtype=torch.bfloat16 if has_bf16(device) else torch.float32,
            )
        except (OSError, ValueError) as error:
            cause = str(error).splitlines()[0]
            raise InputError(f"{name}: cannot load this language model: {cause}") from error
        if not (tokenizer.bos_token or tokenizer.eos_token):
            raise InputError(f"{name}: this language model has no token to start a text with")
        return cls(network.to(device).eval(), tokenizer)

    def log_probabilities(self, groups: Sequence[Sequence[str]]) -> list[list[float]]:
        """Each sentence's log-probability, or 0 in a group of one or with a very long sentence."""
        texts = [text for group in groups for text in group]
        flags = {"add_special_tokens": False, "split_special_tokens": True}
        encoded = iter(self.tokenizer(texts, **flags)["input_ids"] if texts else [])
        start = self.tokenizer.convert_tokens_to_ids(
            self.tokenizer.bos_token or self.tokenizer.eos_token
        )
        tries = {}
        for index, group in enumerate(groups):
            sentences = list(islice(encoded, len(group)))
            if len(sentences) > 1 and max(map(len, sentences)) <= _LONGEST:
                tries[index] = _trie(start, sentences)
        scores = [[0.0] * len(group) for group in groups]
        indices = list(tries)
        for batch in length_batches([len(t.tokens) for t in tries.values()], words=_BATCH_TOKENS):
            found = self._score([tries[indices[place]] for place in batch])
            for place, values in zip(batch, found, strict=True):
                scores[indices[place]] = values
        return scores

    @torch.no_grad()
    def _score(self, tries: list[_Trie]) -> list[list[float]]:
        device, dtype = self.network.device, self.network.dtype
        tokens = pad_sequence([torch.tensor(trie.tokens) for trie in tries], batch_first=True)
        visible = torch.eye(tokens.shape[1], dtype=torch.bool).repeat(len(tries), 1, 1).numpy()
        for rows, trie in zip(visible, tries, strict=True):
            for place, parent in enumerate(trie.parents):
                rows[place] |= rows[parent]
        seen = torch.from_numpy(visible).to(device)
        mask = torch.where(seen, 0.0, torch.finfo(dtype).min).to(dtype)[:, None]
        logits = self.network(
            tokens.to(device), attention_mask=mask, position_ids=seen.sum(2) - 1, use_cache=False
        ).logits
        scores = []
        for rows, trie in zip(logits, tries, strict=True):
            norms = torch.cat([part.float().logsumexp(1) for part in rows.split(16)])
            places, predicted = torch.tensor([*chain(*trie.steps)]).T
            values = iter((rows[places, predicted].float() - norms[places]).tolist())
            scores.append([sum(islice(values, len(steps))) for steps in trie.steps])
        return scores


def _trie(start: int, sentences: list[list[int]]) -> _Trie:
    places: dict[tuple[int, int], int] = {}
    steps = []
    for sentence in sentences:
        path = [0]
        for token in sentence[:-1]:
            path.append(places.setdefault((path[-1], token), len(places) + 1))
        steps.append(list(zip(path, sentence, strict=False)))
    return _Trie([start, *(t for _, t in places)], [0, *(parent for parent, _ in places)], steps)


@dataclass
class Reranker:
    """A model whose scores include a language model's."""

    model: Model
    language_model: LanguageModel
    weight: float = WEIGHT

    def evidence(
        self, trees: Sequence[Tree], count: int = 1
    ) -> list[list[tuple[Realization, float]]]:
        """Each tree's candidates, with the language model's score of each."""
        groups = [
            found[:count] + [c for c in found[count:] if c.score > found[0].score - _MARGIN]
            for found in self.model.candidates(trees, max(count, CANDIDATES))
        ]
        scores = self.language_model.log_probabilities([[c.text for c in g] for g in groups])
        return [list(zip(*pair, strict=True)) for pair in zip(groups, scores, strict=True)]

    def candidates(self, trees: Sequence[Tree], count: int) -> list[list[Realization]]:
        """Up to `count` realizations of each tree, best first."""
        return [reranked(group, self.weight)[:count] for group in self.evidence(trees, count)]


def reranked(group: list[tuple[Realization, float]], weight: float) -> list[Realization]:
    """One tree's candidates in the order of their combined scores."""
    rescored = (found._replace(score=found.score + weight * extra) for found, extra in group)
    return sorted(rescored, key=lambda found: -found.score)
