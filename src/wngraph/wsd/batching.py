"""Working through pages in batches, on several threads."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import TypeVar

from wngraph.corpus.bags import batches
from wngraph.progress import task
from wngraph.threads import ahead

R = TypeVar("R")

_PAGES_A_BATCH = 25


def over_batches(
    label: str, ids: Sequence[str], work: Callable[[Sequence[str]], R], take: Callable[[R], object]
) -> None:
    """Give `take` the result of `work` on each batch, in order.

    However it ends, it waits for the batches under way, which lets each drop its projection.
    """
    parts = list(batches(ids, _PAGES_A_BATCH))
    with task(label, len(ids), "pages") as advance, closing(ahead(work, parts)) as results:
        for part, result in zip(parts, results, strict=True):
            take(result)
            advance(len(part))
