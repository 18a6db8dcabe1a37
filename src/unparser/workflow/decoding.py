"""Running a system over a split."""

from collections.abc import Iterable
from pathlib import Path

from unparser.api import Realizer, load
from unparser.files import writing
from unparser.formats import spaced, submission
from unparser.training.device import prepare_device
from unparser.trees.tree import Realization


def load_system(
    folder: Path, beam: int | None, restricted: bool, language_model: Path | None
) -> Realizer:
    """The model in `folder`. An ADAPT model searches with `beam`, on the GPU if there is one."""
    realizer = load(folder, str(language_model) if language_model else False)
    if beam:
        from unparser.adapt.model import AdaptModel
        from unparser.adapt.unrestricted import Unrestricted

        assert isinstance(realizer.model, AdaptModel)
        realizer.model.beam = beam
        realizer.model.network.to(prepare_device())
        return realizer if restricted else Realizer(Unrestricted(realizer.model))
    return realizer


def write_submissions(
    sentences: Iterable[Realization], words: bool, tokenized: Path, detokenized: Path
) -> None:
    """With `words`, the tokenized file has syntactic words instead of surface tokens."""
    with writing(tokenized) as tokens, writing(detokenized) as texts:
        for number, (tree, _, _) in enumerate(sentences, 1):
            tokens.write(submission(number, spaced(tree, words)))
            texts.write(submission(number, tree.text))
