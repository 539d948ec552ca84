"""Overlapping work, most often the server's with this process's."""

import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

_MOST_THREADS = 4


def ahead[T, R](
    work: Callable[[T], R], items: Iterable[T], *, queued: int = 0, spare_threads: int = 0
) -> Generator[R]:
    """`work` of each item, in order, with a few (or `queued`) begun. Closing it waits for those.

    Spare threads keep the cores busy while others wait.
    """
    threads = min(os.cpu_count() or 1, _MOST_THREADS) + spare_threads
    pool = ThreadPoolExecutor(threads)
    try:
        yield from in_order((pool.submit(work, item) for item in items), queued or threads)
    finally:
        pool.shutdown(cancel_futures=True)


def in_background(work: Callable[[], object]) -> None:
    """For work that is done again when it is needed, so that its errors can wait until then."""

    def attempt() -> None:
        with suppress(Exception):
            work()

    threading.Thread(target=attempt, daemon=True).start()


def in_order(futures: Iterator[Any], most: int) -> Iterator[Any]:
    """Their results. It takes from `futures` only as far as `most` beyond the one awaited."""
    under_way: deque[Any] = deque()
    for future in futures:
        under_way.append(future)
        if len(under_way) > most:
            yield under_way.popleft().result()
    while under_way:
        yield under_way.popleft().result()
