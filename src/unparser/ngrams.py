"""The n-grams of sentences, as the realizers' scores and the similarity metrics count them."""

from collections import Counter
from collections.abc import Iterator, Sequence

type Gram = tuple[str, ...]


def grams(words: Sequence[str], n: int) -> Iterator[Gram]:
    """The n-grams of a sentence."""
    return zip(*[words[start:] for start in range(n)], strict=False)


def shared_grams(ours: Sequence[str], theirs: Sequence[str], longest: int) -> list[list[Gram]]:
    """For each n from 1 to `longest`, the n-grams of both, each as often as both have it."""
    if ours == theirs:
        return [list(grams(ours, n + 1)) for n in range(longest)]
    orders: list[list[Gram]] = [[] for _ in range(longest)]
    for n, found in enumerate(orders, 1):
        spare = Counter(grams(theirs, n))
        for gram in grams(ours, n):
            if spare.get(gram):
                spare[gram] -= 1
                found.append(gram)
        if len(found) < 2:  # A longer match would hold two of these.
            break
    return orders
