"""Notes and progress bars. Both are silent until the `wngraph` logger is set to INFO."""

import logging
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

log = logging.getLogger("wngraph")

_NAMED = 3
_SECONDS_BETWEEN_LOGGED_UPDATES = 20
# In place of tqdm's lock between processes, which starts one more to clean up after it.
_BARS = threading.RLock()


@contextmanager
def task(label: str, total: int | None, unit: str) -> Iterator[Callable[[int], object]]:
    """Yield a function that reports work done. A task that ends quickly shows nothing."""
    if not log.isEnabledFor(logging.INFO):
        yield int
        return
    from tqdm import tqdm

    tqdm.set_lock(_BARS)
    live = sys.stderr.isatty()
    with tqdm(
        desc=label,
        total=total,
        unit=unit if unit == "B" else f" {unit}",
        unit_scale=unit == "B",
        delay=1 if live else _SECONDS_BETWEEN_LOGGED_UPDATES,
        mininterval=0.2 if live else _SECONDS_BETWEEN_LOGGED_UPDATES,
        maxinterval=2 * _SECONDS_BETWEEN_LOGGED_UPDATES,
        miniters=1,
        leave=not live,
    ) as bar:
        yield bar.update


def some(names: Sequence[str]) -> str:
    """The first few, for a message."""
    more = len(names) - _NAMED
    return ", ".join(names[:_NAMED]) + (f" and {more} more" if more > 0 else "")
