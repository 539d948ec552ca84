"""Cutting work into batches."""

from collections.abc import Callable, Iterable, Iterator, Sequence

CHARACTERS_A_BATCH = 2_000_000
FEW_BATCHES = 8
"""So many batches of text are read sooner than worker processes start."""


def batches[T](items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def weighed_batches[T](
    items: Iterable[T], weigh: Callable[[T], int], most: int
) -> Iterator[list[T]]:
    """Batches that end as soon as they weigh `most`."""
    batch, weight = [], 0
    for item in items:
        batch.append(item)
        weight += weigh(item)
        if weight >= most:
            yield batch
            batch, weight = [], 0
    if batch:
        yield batch
