"""Which of a few vertices of a large graph lie near each other."""

import numpy as np
from numba import njit
from numpy.typing import NDArray
from scipy import sparse

from wngraph.corpus.candidates import Floats, Ints
from wngraph.wsd.graph import Edges

Int32s = NDArray[np.int32]

_ROWS_A_BLOCK = 5000


def near_pairs(graph: sparse.csr_array[np.bool_], vertices: Ints, furthest: int) -> Edges:
    """An edge of weight 1/distance for each pair of `vertices` at most `furthest` steps apart.

    Its ends are positions in `vertices`, which must be distinct. Paths may use any vertex.
    """
    starts, ends, distances = _search(graph.indptr, graph.indices, vertices, furthest)
    return Edges(starts, ends, 1 / distances)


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
) -> tuple[Ints, Ints, Ints]:
    """Searches meet in the middle: each goes half way, and leaves marks for later ones to find.

    In WordNet and Wiktionary that visits tens of times fewer vertices than going all the way.
    """
    marked_depth = furthest // 2
    size = len(indptr) - 1
    visitor = np.zeros(size, np.int32)
    last_mark = np.zeros(size, np.int32)
    queue, depths = np.empty(size, np.int32), np.empty(size, np.int8)
    marks = [(0, 0, 0)]  # Who left it, how far from home, and the vertex's previous mark.
    shortest = np.full(len(vertices), furthest + 1)
    met = np.empty(len(vertices), np.int64)
    starts, ends, distances = [0][:0], [0][:0], [0][:0]

    for own in range(len(vertices)):
        queue[0], depths[0] = vertices[own], 0
        visitor[vertices[own]] = own + 1
        head, tail, meetings = 0, 1, 0
        while head < tail:
            vertex, depth = queue[head], int(depths[head])
            head += 1
            mark = int(last_mark[vertex])
            while mark:
                other, other_depth, mark = marks[mark]
                if shortest[other] > furthest:
                    met[meetings] = other
                    meetings += 1
                shortest[other] = min(shortest[other], depth + other_depth)
            if depth <= marked_depth:
                marks.append((own, depth, int(last_mark[vertex])))
                last_mark[vertex] = len(marks) - 1
            if depth < furthest - marked_depth:
                for neighbour in indices[indptr[vertex] : indptr[vertex + 1]]:
                    if visitor[neighbour] != own + 1:
                        visitor[neighbour] = own + 1
                        queue[tail], depths[tail] = neighbour, depth + 1
                        tail += 1
        for other in met[:meetings]:
            starts.append(other)
            ends.append(own)
            distances.append(shortest[other])
            shortest[other] = furthest + 1
    return np.array(starts), np.array(ends), np.array(distances)
