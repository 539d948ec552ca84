"""Running one function over many batches: here, on all cores, or on a Dask cluster."""

import os
import pickle
import signal
import threading
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import chain, islice
from typing import Any

from wngraph.errors import WngraphError
from wngraph.memory import collect_seldom
from wngraph.threads import in_order

_CONNECT_SECONDS = 15
_cluster: ContextVar[Any] = ContextVar("cluster", default=None)
_work: Callable[[Any], Any]


@contextmanager
def cluster(scheduler: str | None) -> Iterator[None]:
    """Within the block, batches run on the Dask cluster at that address, if one is given."""
    if scheduler is None:
        yield
        return
    try:
        from distributed import Client
    except ImportError as error:
        raise WngraphError("--scheduler needs Dask: install wngraph's `dask` extra") from error
    try:
        client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WngraphError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from error
    with client:
        token = _cluster.set(client)
        try:
            yield
        finally:
            _cluster.reset(token)


def has_cluster() -> bool:
    return _cluster.get() is not None


def cores() -> int:
    import loky

    return int(loky.cpu_count())


def spread[T, R](work: Callable[[T], R], items: Iterable[T], *, few: int) -> Generator[R]:
    """`work` of each item, in order and in bounded memory. It must use no file or database.

    `work` is sent to each worker once. Up to `few` items are not worth starting processes for.
    """
    if has_cluster():
        yield from _on_cluster(_cluster.get(), work, items)
        return
    rest = iter(items)
    first = list(islice(rest, few + 1))
    if len(first) <= few:
        yield from map(work, first)
    else:
        yield from on_cores(work, chain(_drained(first), rest))


def _drained[T](items: list[T]) -> Iterator[T]:
    while items:
        yield items.pop(0)


def on_cores[T, R](
    work: Callable[[T], R],
    items: Iterable[T],
    *,
    queued: int | None = None,
    processes: int | None = None,
) -> Generator[R]:
    """The same on this machine alone, on all cores or on so many `processes`.

    `queued` items are under way or waiting.
    """
    import loky

    workers = processes or cores()
    if cores() == 1:
        yield from map(work, items)
        return
    one_thread = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"], "1")
    pool = loky.ProcessPoolExecutor(
        workers, initializer=_start, initargs=(os.getpid(), work), env=one_thread
    )
    try:
        yield from in_order((pool.submit(_run, item) for item in items), queued or 2 * workers)
    except loky.BrokenProcessPool as error:
        raise WngraphError(
            "a worker process was killed, perhaps for lack of memory; run the command again"
        ) from error
    finally:
        pool.shutdown(kill_workers=True)


def _start(parent: int, work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops its workers.
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    collect_seldom()


def _end_with(parent: int) -> None:
    import psutil

    with suppress(psutil.Error):
        psutil.Process(parent).wait()
    os._exit(1)


def _run(item: Any) -> Any:
    return _work(item)


def _on_cluster[T, R](client: Any, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    from distributed import KilledWorker
    from distributed.client import FutureCancelledError

    def submit(*call: Any) -> Any:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            return client.submit(*call, pure=False)

    # As a task and not as scattered data, so that the scheduler can remake it for a new worker.
    shared = submit(pickle.loads, pickle.dumps(work))
    futures = (submit(_apply, shared, _Whole(item)) for item in items)
    try:
        yield from in_order(futures, 2 * max(sum(client.nthreads().values()), cores()))
    except (KilledWorker, FutureCancelledError) as error:
        raise WngraphError(f"the Dask cluster lost a batch for good: {error}") from error


class _Whole:
    """Keeps Dask from searching an item's lists for tasks."""

    def __init__(self, item: Any) -> None:
        self.item = item


def _apply[R](work: Callable[[Any], R], whole: _Whole) -> R:
    return work(whole.item)
