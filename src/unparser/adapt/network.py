"""The paper's network, assembled from OpenNMT-py's modules."""

import warnings
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from unparser.adapt.vocabulary import NOT_IN_SOURCE, PAD_ID, Batch, Vocabulary
from unparser.training.layers import Dropout

with warnings.catch_warnings():
    warnings.simplefilter("ignore", FutureWarning)  # In modules that this network does not use.
    from onmt.decoders import InputFeedRNNDecoder
    from onmt.encoders import RNNEncoder
    from onmt.modules import CopyGenerator, Embeddings, GlobalAttention

_INITIAL_RANGE = 0.1


@dataclass(frozen=True)
class Shape:
    """The network's size."""

    layers: int
    hidden: int
    embedding: int
    dropout: float
    embedding_range: float
    """Embeddings start within this of 0. OpenNMT-py's default is 0.1, as for the other weights."""


class Memory(NamedTuple):
    """An encoded batch."""

    keys: Tensor
    """[sentences, hidden, length]"""
    values: Tensor
    """[sentences, length, hidden]"""
    padding: Tensor
    """[sentences, 1, length]: minus infinity after the end of a source, else 0."""


class State(NamedTuple):
    """The decoder after a word. `output` is [rows, hidden], the others [layers, rows, hidden]."""

    output: Tensor
    hidden: Tensor
    cell: Tensor


class Network(nn.Module):
    """A BiLSTM over factored embeddings, an input-feeding decoder and copy attention."""

    def __init__(self, shape: Shape, vocabulary: Vocabulary) -> None:
        super().__init__()
        words, *features = map(len, vocabulary.symbols)
        source = Embeddings(
            shape.embedding,
            words,
            PAD_ID,
            feat_padding_idx=[PAD_ID] * len(features),
            feat_vocab_sizes=features,
        )
        target = Embeddings(shape.embedding, words, PAD_ID)
        target.word_lut.weight = source.word_lut.weight
        common = ("LSTM", True, shape.layers, shape.hidden)
        self.encoder = RNNEncoder(*common, dropout=shape.dropout, embeddings=source)
        self.decoder = InputFeedRNNDecoder(*common, dropout=shape.dropout, embeddings=target)
        # Copy attention feeds nothing back, so it runs once, after the decoder's loop over time.
        self.copy_attention = GlobalAttention(shape.hidden, attn_type="general")
        self.generator = CopyGenerator(shape.hidden, words, PAD_ID)
        for weight in self.parameters():
            nn.init.uniform_(weight, -_INITIAL_RANGE, _INITIAL_RANGE)
        for weight in source.parameters():
            nn.init.uniform_(weight, -shape.embedding_range, shape.embedding_range)
        self.decoder.dropout = self.decoder.rnn.dropout = Dropout(shape.dropout)

    def encode(self, source: Tensor) -> tuple[Memory, State]:
        """The encoded source, and the decoder's first state."""
        # Unpacked, the LSTM takes the CPU's fused kernel. Batches are sorted, so padding is rare.
        final, bank, _ = self.encoder(source)
        self.decoder.init_state(source, bank, final)
        state = State(self.decoder.state.pop("input_feed")[0], *self.decoder.state.pop("hidden"))
        padding = torch.where(source[..., 0].T == PAD_ID, -torch.inf, 0.0)[:, None]
        keys, values = bank.permute(1, 2, 0).contiguous(), bank.transpose(0, 1).contiguous()
        return Memory(keys, values, padding), state

    def step(self, embedded: Tensor, state: State, memory: Memory) -> State:
        """One step of the decoder, for one or more hypotheses a sentence.

        It equals a step of the decoder's own loop, but hypotheses share their sentence's memory,
        and gradients add up in contiguous tensors.
        """
        decoder = self.decoder
        hidden, cells = decoder.rnn(torch.cat([embedded, state.output], 1), state[1:])
        query = decoder.attn.linear_in(hidden).unflatten(0, (len(memory.keys), -1))
        context = (query @ memory.keys + memory.padding).softmax(-1) @ memory.values
        output = decoder.attn.linear_out(torch.cat([context.flatten(0, 1), hidden], 1)).tanh()
        return State(decoder.dropout(output), *cells)

    def copying(self, outputs: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        """Log-probabilities of copying each source token, and of generating instead.

        `outputs` is [sentences, steps or hypotheses, hidden].
        """
        scores = self.copy_attention.linear_in(outputs) @ memory.keys + memory.padding
        switch = self.generator.linear_copy(outputs).float()
        copy = scores.log_softmax(-1) + functional.logsigmoid(switch)
        return copy, functional.logsigmoid(-switch)

    def generating(self, outputs: Tensor) -> Tensor:
        """Log-probabilities over the vocabulary, given that nothing is copied."""
        logits: Tensor = self.generator.linear(outputs).float()
        logits[..., PAD_ID] = -torch.inf
        return logits.log_softmax(-1)

    def forward(self, batch: Batch) -> Tensor:
        """The loss a sentence. A target word that is in the source must be copied."""
        memory, state = self.encode(batch.source)
        steps = []
        for embedded in self.decoder.embeddings(batch.target[:-1, :, None]).unbind():
            state = self.step(embedded, state, memory)
            steps.append(state.output)
        outputs = torch.stack(steps, 1)
        copy, generate = self.copying(outputs, memory)

        words, types = batch.target[1:].T, batch.target_types[1:].T
        copied = types != NOT_IN_SOURCE
        same = types[..., None] == batch.source_types.T[:, None]
        total = copy[copied].masked_fill(~same[copied], -torch.inf).logsumexp(-1).sum()
        rest = ~copied & (words != PAD_ID)
        generated = self.generating(outputs[rest]).gather(1, words[rest][:, None])
        return -(total + (generated + generate[rest]).sum()) / len(words)
