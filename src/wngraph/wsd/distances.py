"""Which of a few vertices of a large graph lie near each other."""

import numpy as np
from numba import njit
from numpy.typing import NDArray
from scipy import sparse

from wngraph.lexicon.candidates import Floats, Ints
from wngraph.wsd.graph import Edges

Int32s = NDArray[np.int32]

_ROWS_A_BLOCK = 5000


def near_pairs(graph: sparse.csr_array[np.bool_], vertices: Ints, furthest: int) -> Edges:
    """An edge of weight 1/distance for each pair of `vertices` at most `furthest` steps apart.

    Its ends are positions in `vertices`, which must be distinct. Paths may use any vertex.
    """
    return Edges(*_search(graph.indptr, graph.indices, vertices, furthest))


def closeness(graph: sparse.csr_array[np.bool_], furthest: int) -> Floats:
    """For each vertex, the sum of 1/distance over the others at most `furthest` steps away."""
    size = graph.shape[0]
    sums = np.zeros(size)
    for first in range(0, size, _ROWS_A_BLOCK):
        rows = min(_ROWS_A_BLOCK, size - first)
        reached = sparse.eye_array(rows, size, k=first, dtype=bool, format="csr")
        for distance in range(1, furthest + 1):
            before = np.diff(reached.indptr)
            reached = reached + reached @ graph
            sums[first : first + rows] += (np.diff(reached.indptr) - before) / distance
    return sums


@njit(cache=True, nogil=True)
def _search(
    indptr: Int32s, indices: Int32s, vertices: Ints, furthest: int
) -> tuple[Ints, Ints, Floats]:
    """Walks meet in the middle: each goes half way, and finds the marks that others left.

    That visits tens of times fewer vertices than going all the way, and since nothing here is as
    large as the graph, it stays in the processor's cache.
    """
    count = len(vertices)
    buckets, marks = _marks(indptr, indices, vertices, furthest // 2)
    shortest, met = np.full(count, furthest + 1, np.int8), np.empty(count + 1, np.int32)
    pairs, found = np.empty((16 * count, 3), np.int32), 0
    ends, mask = np.empty((0, 2), np.int32), len(buckets) - 1
    for own in range(count):
        ends, walks = _walk(indptr, indices, vertices[own], furthest - furthest // 2, ends, 0)
        meetings = 0
        for at in range(walks):
            vertex = ends[at, 0]
            mark = buckets[np.uint32(vertex & mask)]
            # A bucket's marks are in order of who left them, so each pair is met once.
            while marks[mark, 2] < own:
                if marks[mark, 0] == vertex:
                    other = np.uint32(marks[mark, 2])
                    met[meetings] = other
                    meetings += shortest[other] > furthest
                    shortest[other] = min(shortest[other], ends[at, 1] + marks[mark, 1])
                mark = np.uint32(marks[mark, 3])
        pairs = _with_room(pairs, found + meetings)
        for other in met[:meetings]:
            pairs[found, 0], pairs[found, 1], pairs[found, 2] = other, own, shortest[other]
            shortest[other], found = furthest + 1, found + 1
    pairs = pairs[:found]
    return pairs[:, 0].astype(np.int64), pairs[:, 1].astype(np.int64), 1 / pairs[:, 2]


@njit(cache=True, nogil=True)
def _marks(
    indptr: Int32s, indices: Int32s, vertices: Ints, steps: int
) -> tuple[NDArray[np.uint32], Int32s]:
    """A hash table by vertex. A mark is its vertex, its steps, who left it, and the next mark."""
    marks, used = np.empty((8 * len(vertices) + 1, 4), np.int32), 1
    marks[0, 2] = len(vertices)  # Every bucket ends here.
    for own in range(len(vertices)):
        marks, after = _walk(indptr, indices, vertices[own], steps, marks, used)
        marks[used:after, 2], used = own, after
    buckets = np.zeros(8 << int(np.log2(used)), np.uint32)
    for mark in range(used - 1, 0, -1):
        bucket = marks[mark, 0] & (len(buckets) - 1)
        marks[mark, 3], buckets[bucket] = buckets[bucket], mark
    return buckets, marks


@njit(cache=True, nogil=True)
def _walk(
    indptr: Int32s, indices: Int32s, centre: int, steps: int, rows: Int32s, first: int
) -> tuple[Int32s, int]:
    """From row `first` on, write the end and the length of every walk of up to `steps`.

    Returns the rows, grown if need be, and the first that is left free.
    """
    rows = _with_room(rows, first + 1)
    rows[first, 0], rows[first, 1] = centre, 0
    head, tail = first, first + 1
    while head < tail and rows[head, 1] < steps:
        start, end, length = indptr[rows[head, 0]], indptr[rows[head, 0] + 1], rows[head, 1] + 1
        if tail + end - start > len(rows):
            rows = _with_room(rows, tail + end - start)
        for edge in range(np.uint32(start), np.uint32(end)):
            rows[np.uint32(tail), 0], rows[np.uint32(tail), 1] = indices[edge], length
            tail += 1
        head += 1
    return rows, tail


@njit(cache=True, nogil=True)
def _with_room(rows: Int32s, needed: int) -> Int32s:
    if needed <= len(rows):
        return rows
    larger = np.empty((2 * needed, rows.shape[1]), np.int32)
    larger[: len(rows)] = rows
    return larger
