"""Working through pages in batches, on several threads."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from wngraph.corpus.bags import batches
from wngraph.progress import task

R = TypeVar("R")

_PAGES_A_BATCH = 25
_MOST_THREADS = 4


def over_batches(
    label: str, ids: Sequence[str], work: Callable[[Sequence[str]], R], take: Callable[[R], object]
) -> None:
    """Give `take` the result of `work` on each batch, in order.

    However it ends, it waits for the batches under way, which lets each drop its projection.
    """
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    pool = ThreadPoolExecutor(threads)
    under_way: deque[tuple[int, Future[R]]] = deque()
    with task(label, len(ids), "pages") as advance:

        def take_oldest() -> None:
            size, future = under_way.popleft()
            take(future.result())
            advance(size)

        try:
            for batch in batches(ids, _PAGES_A_BATCH):
                under_way.append((len(batch), pool.submit(work, batch)))
                if len(under_way) > threads:
                    take_oldest()
            while under_way:
                take_oldest()
        finally:
            pool.shutdown(cancel_futures=True)
