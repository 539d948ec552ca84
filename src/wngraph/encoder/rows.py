"""Matrices of vectors that are used a few rows at a time."""

import mmap
import threading
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wngraph.encoder.model import Vectors

Rows = NDArray[np.integer[Any]]

_ROWS_A_BLOCK = 192
_ROWS_WORTH_LARGE_PAGES = 20_000


class LazyRows:
    """A matrix whose rows are computed when first asked for, by any thread."""

    def __init__(
        self,
        size: int,
        width: int,
        compute: Callable[[Rows], NDArray[Any]],
        kind: type[Any] = np.float32,
    ) -> None:
        self.width, self._compute = width, compute
        # NumPy would ask for large pages of memory, and clear 2 MB for each row that is touched.
        length = max(size * width * np.dtype(kind).itemsize, 1)
        untouched = mmap.mmap(-1, length, access=mmap.ACCESS_COPY)
        self._rows: NDArray[Any] = np.ndarray((size, width), kind, untouched)
        self._done = np.zeros(size, bool)
        self._lock = threading.Lock()

    def __getitem__(self, rows: Rows) -> NDArray[Any]:
        return self.prepare(rows)[rows]

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets all the rows, since it cannot compute them."""
        return _filled, (self.prepare(np.arange(len(self._done))),)

    def weighted_sums(self, weights: sparse.csr_array[Any]) -> Vectors:
        return np.asarray(weights.astype(np.float32, copy=False) @ self.prepare(weights.indices))

    def prepare(self, rows: Rows) -> NDArray[Any]:
        """The whole matrix, of which at least those rows are filled."""
        if not self._done[rows].all():
            with self._lock:
                is_wanted = np.zeros_like(self._done)
                is_wanted[rows] = True
                if len(missing := np.flatnonzero(is_wanted & ~self._done)):
                    if len(missing) > _ROWS_WORTH_LARGE_PAGES and self._rows.base is not None:
                        self._rows = self._rows.copy()
                    self._rows[missing] = self._compute(missing)
                    self._done[missing] = True
        return self._rows


def _filled(rows: NDArray[Any]) -> LazyRows:
    whole = LazyRows(len(rows), rows.shape[1], rows.__getitem__, rows.dtype.type)
    whole._rows, whole._done[:] = rows, True
    return whole


def row_dots(
    left: Vectors, left_rows: Rows, right: Vectors, right_rows: Rows
) -> NDArray[np.float64]:
    """The dot product of each pair of rows, in blocks that stay in the processor's cache."""
    dots = np.empty(len(left_rows))
    for start in range(0, len(dots), _ROWS_A_BLOCK):
        block = slice(start, start + _ROWS_A_BLOCK)
        dots[block] = np.vecdot(left[left_rows[block]], right[right_rows[block]])
    return dots
