"""The library: load a model and realize a stream of trees."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from unparser.errors import InputError, needs_extra
from unparser.files import StrPath
from unparser.trees.convert import TreeLike, as_trees
from unparser.trees.model import Model
from unparser.trees.tree import Realization, Tree

BUNDLED_MODEL = Path(__file__).parent / "english"
DEFAULT_RERANKER = "HuggingFaceTB/SmolLM2-1.7B"
MAX_N_BEST = 100
_CHUNK_WORDS = 32_768


class Realizer:
    """A loaded model. It reads ahead some thousands of words, so memory stays flat."""

    def __init__(self, model: Model) -> None:
        self.model = model

    def realize(self, trees: TreeLike | Iterable[TreeLike]) -> Iterator[Realization]:
        """The best sentence for each tree, in the order of the trees."""
        return (found[0] for found in self.n_best(trees, 1))

    def n_best(
        self, trees: TreeLike | Iterable[TreeLike], count: int
    ) -> Iterator[list[Realization]]:
        """Up to `count` sentences for each tree, best first."""
        if not 1 <= count <= MAX_N_BEST:
            raise InputError(f"the number of sentences must be from 1 to {MAX_N_BEST}")
        chunks = _chunks(as_trees(trees), _CHUNK_WORDS // count)
        return (found for chunk in chunks for found in self.model.candidates(chunk, count))


def load(model: StrPath | None = None, rerank: str | bool = False) -> Realizer:
    """Load a model folder; by default, the bundled English model.

    `rerank` names a causal language model on Hugging Face, or its folder, that rescores the best
    sentences. `True` means `DEFAULT_RERANKER`.
    """
    loaded = load_folder(BUNDLED_MODEL if model is None else Path(model))
    if rerank:
        with needs_extra("rerank", "reranking"):
            from unparser.rerank import LanguageModel, Reranker
        loaded = Reranker(
            loaded, LanguageModel.load(DEFAULT_RERANKER if rerank is True else rerank)
        )
    return Realizer(loaded)


def load_folder(folder: Path) -> Model:
    """The tree model or ADAPT model in `folder`."""
    # Torch takes a second to import, which commands without a model must not pay.
    from unparser.realizer.model import TreeModel
    from unparser.training.store import load_model

    description, tensors = load_model(folder)
    with restoring(folder):
        if description["kind"] in ("similarity", "upc"):
            raise InputError(f"{folder}: this model scores pairs; it does not realize trees")
        if description["kind"] == "adapt":
            with needs_extra("replicate", "an ADAPT model"):
                from unparser.adapt.model import AdaptModel
            return AdaptModel.restore(description, tensors)
        return TreeModel.restore(description, tensors)


@contextmanager
def restoring(folder: Path) -> Iterator[None]:
    """Turn any sign of an inconsistent model folder into one line."""
    try:
        yield
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, RuntimeError) as error:
        raise InputError(f"{folder}: the description and the weights do not match") from error


def _chunks(trees: Iterable[Tree], words: int) -> Iterator[list[Tree]]:
    chunk, size = [], 0
    for tree in trees:
        chunk.append(tree)
        size += len(tree.nodes)
        if size >= words:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
