"""The few operations on sparse matrices that all evidence is made with."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

Matrix = sparse.csr_array[Any]
Array = NDArray[Any]


def matrix(
    rows: ArrayLike, columns: ArrayLike, shape: tuple[int, int], values: ArrayLike = 1
) -> Matrix:
    """Values at the same place add up."""
    places = (np.asarray(rows, np.int32), np.asarray(columns, np.int32))
    data = np.broadcast_to(np.asarray(values, np.float32), len(places[0]))
    return sparse.csr_array((data, places), shape=shape)


def undirected(size: int, starts: ArrayLike, ends: ArrayLike) -> sparse.csr_array[np.bool_]:
    """The adjacency matrix of a graph with an edge between each start and its end."""
    rows, columns = (np.append(*x).astype(np.int32) for x in ((starts, ends), (ends, starts)))
    return sparse.csr_array((np.ones(len(rows), bool), (rows, columns)), shape=(size, size))


def joined(arrays: Sequence[Array]) -> Array:
    """End to end. There may be none."""
    return np.concatenate(arrays) if arrays else np.zeros(0, np.int32)


def rows_of(table: Matrix) -> Array:
    """The row of each stored value."""
    return np.repeat(np.arange(table.shape[0], dtype=np.int32), np.diff(table.indptr))


def with_values(table: Matrix, values: ArrayLike) -> Matrix:
    data = np.broadcast_to(np.asarray(values, np.float32), table.nnz).copy()
    return sparse.csr_array((data, table.indices.copy(), table.indptr.copy()), shape=table.shape)


def where(table: Matrix, kept: Array) -> Matrix:
    """Only the stored values that `kept` marks."""
    result = with_values(table, table.data * kept)
    result.eliminate_zeros()
    return result


def off_diagonal(table: Matrix) -> Matrix:
    return where(table, rows_of(table) != table.indices)


def marks(table: Matrix) -> Matrix:
    return with_values(table, 1)


def row_sums(table: Matrix) -> Array:
    return np.bincount(rows_of(table), table.data, table.shape[0])


def column_sums(table: Matrix) -> Array:
    return np.bincount(table.indices, table.data, table.shape[1])


def highest(groups: Array, values: Array, size: int) -> Array:
    """Each group's highest value, and at least 0."""
    found = np.zeros(size, values.dtype)
    np.maximum.at(found, groups, values)
    return found


def scaled_rows(table: Matrix, factors: Array) -> Matrix:
    return with_values(table, table.data * factors[rows_of(table)])


def row_shares(table: Matrix) -> Matrix:
    return scaled_rows(table, 1 / np.maximum(row_sums(table), 1e-9))


def near_best(table: Matrix, share: float, least: float = 0) -> Matrix:
    """The values that reach `least`, and that share of their row's highest."""
    rows = rows_of(table)
    best = highest(rows, table.data, table.shape[0])
    return where(table, table.data >= np.maximum(share * best[rows], least))


def values_at(table: Matrix, rows: Array, columns: Array) -> Array:
    if not len(rows):
        return np.zeros(0, np.float32)
    # Sorted rows are searched by halves. A copy is sorted, since other threads may be reading.
    ordered = table if table.has_sorted_indices else table.sorted_indices()
    return np.asarray(ordered[rows, columns], np.float32)


def expand(table: Matrix, rows: Array) -> tuple[Array, Array]:
    """For each value stored in those rows: the row's place in `rows`, and its own in the table."""
    starts = table.indptr[rows]
    return ranges(starts, table.indptr[rows + 1] - starts)


def ranges(starts: Array, sizes: Array) -> tuple[Array, Array]:
    """For each number in those ranges: which range it is in, and the number."""
    shifts = np.repeat(starts - (sizes.cumsum() - sizes), sizes)
    return np.repeat(np.arange(len(starts)), sizes), shifts + np.arange(len(shifts))


class Paths:
    """Every way from a row of `left` to a column of `right`, grouped by its two ends.

    A matrix product can only sum over those ways. This can take the best too.
    """

    def __init__(self, left: Matrix, right: Matrix) -> None:
        first, second = expand(right, left.indices)
        self._shape = (left.shape[0], right.shape[1])
        ends = rows_of(left)[first].astype(np.int64) * self._shape[1] + right.indices[second]
        self._ends, self._groups = np.unique(ends, return_inverse=True)
        self.first, self.second = first, second
        """For each way, its place among the stored values of `left` and of `right`."""

    def best(self, values: Array) -> Matrix:
        return self._matrix(highest(self._groups, values.astype(np.float32), len(self._ends)))

    def total(self, values: Array) -> Matrix:
        return self._matrix(np.bincount(self._groups, values, len(self._ends)))

    def _matrix(self, values: Array) -> Matrix:
        rows, columns = np.divmod(self._ends, self._shape[1])
        return matrix(rows, columns, self._shape, values)
