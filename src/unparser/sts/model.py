"""The default similarity model: a pretrained encoder, its adapter, and a head."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from unparser.sts.adapter import adapted
from unparser.sts.encoder import Encoder, fetch
from unparser.sts.evidence import CLASHES, Evidence, gather
from unparser.sts.head import FEATURES, LIKENESSES, TOP_SCORE, Head
from unparser.sts.pairs import Pair
from unparser.training.store import save_model

KIND = "similarity"
_ADAPTER = "adapter."


def save_fitted(
    adapter: Mapping[str, Tensor], head: Head, encoder: Mapping[str, str], folder: Path
) -> None:
    """Write a new model folder. `encoder` has the `name` and `revision` on Hugging Face."""
    tensors = {_ADAPTER + name: value for name, value in adapter.items()}
    save_model(folder, {"kind": KIND, "encoder": encoder}, tensors | head.state_dict())


@dataclass
class EncoderModel:
    """Scores pairs one by one, from states that the encoder computes in bulk."""

    encoder: Encoder
    head: Head

    @classmethod
    def restore(
        cls, description: Mapping[str, Any], tensors: dict[str, Tensor], encoder: Path | None
    ) -> EncoderModel:
        """The model that `save_fitted` wrote. The encoder is fetched unless its folder is given."""
        head = Head()
        head.load_state_dict({name: tensors.pop(name) for name in head.state_dict()})
        adapter = {name.removeprefix(_ADAPTER): value for name, value in tensors.items()}
        pretrained = Encoder(encoder or fetch(**description["encoder"]))
        return cls(adapted(pretrained, adapter), head.requires_grad_(False))

    def rows(self, pairs: Iterable[Pair]) -> Iterator[dict[str, float]]:
        """Each pair's features, and its `score`."""
        for evidence in gather(self.encoder, pairs):
            if isinstance(evidence, Evidence):
                features = self.head.features(evidence)
                values = torch.cat([features[0], self.head.forward(features)]).tolist()
            else:
                values = (
                    [evidence] * len(LIKENESSES) + [0.0] * len(CLASHES) + [TOP_SCORE * evidence]
                )
            yield dict(zip([*FEATURES, "score"], values, strict=True))
