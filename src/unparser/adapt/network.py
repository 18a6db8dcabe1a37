"""The paper's network, assembled from OpenNMT-py's modules."""

import warnings
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from unparser.adapt.recurrence import Reused, lstm_cell, run_bilstm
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


class Memory:
    """An encoded batch, to attend to."""

    def __init__(self, bank: Tensor, padding: Tensor) -> None:
        self.bank = bank
        """[sentences, length, hidden]"""
        self.padding = padding
        """[sentences, 1, length]: minus infinity after the end of a source, else 0."""
        self._match, self._mix = Reused(bank), Reused(bank.mT)

    def scores(self, queries: Tensor) -> Tensor:
        """From [sentences, queries, hidden] to a score for each source token."""
        return self._match(queries) + self.padding

    def context(self, queries: Tensor) -> Tensor:
        """What each query attends to."""
        return self._mix(self.scores(queries).softmax(-1))

    def of(self, sentences: Tensor) -> Memory:
        """Some of the sentences."""
        return Memory(self.bank[sentences], self.padding[sentences])


class State(NamedTuple):
    """The decoder after a word. Each tensor is [rows, hidden]; the lists have one a layer."""

    output: Tensor
    hidden: list[Tensor]
    cell: list[Tensor]

    def of(self, rows: Tensor) -> State:
        """Some of the rows."""
        hidden, cell = ([part[rows] for part in parts] for parts in (self.hidden, self.cell))
        return State(self.output[rows], hidden, cell)


class Stepper:
    """The decoder's weights, ready for one loop over time.

    A step equals one of OpenNMT-py's own loop, but hypotheses share their sentence's memory.
    """

    def __init__(self, decoder: InputFeedRNNDecoder) -> None:
        self._decoder = decoder
        layers = decoder.rnn.layers
        size = decoder.embeddings.embedding_size
        self._word, feed = layers[0].weight_ih.split([size, decoder.hidden_size], 1)
        self._below = [Reused(feed), *(Reused(layer.weight_ih) for layer in layers[1:])]
        self._before = [Reused(layer.weight_hh) for layer in layers]
        self._biases = [layer.bias_ih + layer.bias_hh for layer in layers]
        self._query = Reused(decoder.attn.linear_in.weight)
        self._output = Reused(decoder.attn.linear_out.weight)

    def read(self, words: Tensor) -> Tensor:
        """What [steps, rows] of words add to the first layer's gates."""
        embedded = self._decoder.embeddings(words[..., None])
        return functional.linear(embedded, self._word, self._biases[0])

    def step(
        self, word: Tensor, state: State, memory: Memory, parents: Tensor | None = None
    ) -> State:
        """One step, for one or more hypotheses a sentence. `word` comes from `read`.

        `parents` names each hypothesis's row of `state`. Siblings share what depends on it alone.
        """

        def inherited(values: Tensor) -> Tensor:
            return values if parents is None else values.index_select(0, parents)

        dropout, rows = self._decoder.dropout, state.output
        hiddens, cells = [], []
        for layer, (below, before) in enumerate(zip(self._below, self._before, strict=True)):
            past = before(state.hidden[layer])
            gates = (
                below(dropout(rows)) + inherited(past) if layer else inherited(below(rows) + past)
            )
            gates += self._biases[layer].to(gates.dtype) if layer else word
            rows, cell = lstm_cell(gates, inherited(state.cell[layer]))
            hiddens.append(rows)
            cells.append(cell)
        context = memory.context(self._query(rows).unflatten(0, (len(memory.bank), -1)))
        output = self._output(torch.cat([context.flatten(0, 1), rows], 1)).tanh()
        return State(dropout(output), hiddens, cells)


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
        self.decoder.dropout = Dropout(shape.dropout)

    def encode(self, source: Tensor) -> tuple[Memory, State]:
        """The encoded source, and the decoder's first state."""
        # Batches are sorted, so padding is rare, and the LSTM reads it like any other token.
        if source.is_cuda:
            # Autocast would run cuDNN's LSTM in float16, where small gradients vanish.
            with torch.autocast("cuda", enabled=False):
                final, bank, _ = self.encoder(source)
        else:
            embedded = self.encoder.embeddings(source)
            bank, final = run_bilstm(self.encoder.rnn, self.decoder.dropout, embedded)
        self.decoder.init_state(source, bank, final)
        hidden, cell = map(list, self.decoder.state.pop("hidden"))
        state = State(self.decoder.state.pop("input_feed")[0], hidden, cell)
        return Memory(bank.transpose(0, 1).contiguous(), _padding(source)), state

    def encode_without_padding(self, source: Tensor) -> tuple[Memory, State]:
        """The same, one length at a time, so that the LSTM reads no padding."""
        lengths, counts = (source[..., 0] != PAD_ID).sum(0).unique_consecutive(return_counts=True)
        groups = zip(source.split(counts.tolist(), 1), lengths.tolist(), strict=True)
        memories, states = zip(*(self.encode(part[:n]) for part, n in groups), strict=True)
        banks = (memory.bank for memory in memories)
        bank = torch.cat([functional.pad(b, (0, 0, 0, len(source) - b.shape[1])) for b in banks])
        outputs, *layered = zip(*states, strict=True)
        hidden, cell = ([*map(torch.cat, zip(*parts, strict=True))] for parts in layered)
        return Memory(bank, _padding(source)), State(torch.cat(outputs), hidden, cell)

    def copying(self, outputs: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        """Log-probabilities of copying each source token, and of generating instead.

        `outputs` is [sentences, steps or hypotheses, hidden].
        """
        scores = self.copy_attention.linear_in(outputs) @ memory.bank.mT + memory.padding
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
        stepper, steps = Stepper(self.decoder), []
        for word in stepper.read(batch.target[:-1]).unbind():
            state = stepper.step(word, state, memory)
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


def _padding(source: Tensor) -> Tensor:
    return torch.where(source[..., 0].T == PAD_ID, -torch.inf, 0.0)[:, None]
