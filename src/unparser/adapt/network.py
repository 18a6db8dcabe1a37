"""The paper's network, assembled from OpenNMT-py's modules."""

import warnings
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from unparser.adapt.vocabulary import NOT_IN_SOURCE, PAD_ID, Batch, Vocabulary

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

    def encode(self, source: Tensor) -> Tensor:
        """Start the decoder on `source`, and return the memory: [sentences, length, hidden]."""
        # Unpacked, the LSTM takes the CPU's fused kernel. Batches are sorted, so padding is rare.
        final, memory, _ = self.encoder(source)
        self.decoder.init_state(source, memory, final)
        return torch.transpose(memory, 0, 1).contiguous()

    def copying(self, outputs: Tensor, memory: Tensor, real: Tensor) -> tuple[Tensor, Tensor]:
        """Log-probabilities of copying each source token, and of generating instead.

        `outputs` is [sentences, steps, hidden] and `real` is [sentences, source length].
        """
        scores = self.copy_attention.score(outputs, memory).float()
        attention = scores.masked_fill(~real[:, None], -torch.inf).log_softmax(-1)
        switch = self.generator.linear_copy(outputs).float()
        return attention + functional.logsigmoid(switch), functional.logsigmoid(-switch)

    def generating(self, outputs: Tensor) -> Tensor:
        """Log-probabilities over the vocabulary, given that nothing is copied."""
        logits: Tensor = self.generator.linear(outputs).float()
        logits[..., PAD_ID] = -torch.inf
        return logits.log_softmax(-1)

    def forward(self, batch: Batch) -> Tensor:
        """The loss a sentence. A target word that is in the source must be copied."""
        real = batch.source[..., 0].T != PAD_ID
        memory = self.encode(batch.source)
        outputs, _ = self.decoder(batch.target[:-1, :, None], memory.transpose(0, 1), real.sum(1))
        self.decoder.state.clear()
        outputs = outputs.transpose(0, 1).contiguous()
        copy, generate = self.copying(outputs, memory, real)

        words, types = batch.target[1:].T, batch.target_types[1:].T
        copied = types != NOT_IN_SOURCE
        same = types[..., None] == batch.source_types.T[:, None]
        total = copy[copied].masked_fill(~same[copied], -torch.inf).logsumexp(-1).sum()
        rest = ~copied & (words != PAD_ID)
        generated = self.generating(outputs[rest]).gather(1, words[rest][:, None])
        return -(total + (generated + generate[rest]).sum()) / len(words)
