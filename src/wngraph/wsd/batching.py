"""Working through pages in batches, on several threads or on worker processes."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing

from wngraph.batches import batches
from wngraph.progress import task
from wngraph.threads import ahead

_PAGES_A_BATCH = 25


def over_batches[R](
    label: str, ids: Sequence[str], work: Callable[[Sequence[str]], R], take: Callable[[R], object]
) -> None:
    """Give `take` the result of `work` on each batch, in order.

    However it ends, it waits for the batches under way, which lets each drop its projection.
    """
    through_batches(label, ids, lambda parts: ahead(work, parts), take)


def through_batches[R](
    label: str,
    ids: Sequence[str],
    results_of: Callable[[Iterable[Sequence[str]]], Generator[R]],
    take: Callable[[R], object],
) -> None:
    parts = list(batches(ids, _PAGES_A_BATCH))
    with task(label, len(ids), "pages") as advance, closing(results_of(parts)) as results:
        for part, result in zip(parts, results, strict=True):
            take(result)
            advance(len(part))
