"""PageRank as a linear system, solved by successive over-relaxation.

Edges that run both ways make the system symmetric, where this needs a fifth of the passes of power
iteration. Should one-way edges keep it from settling, it starts again as Gauss-Seidel, which must.
"""

import math

import numpy as np
from numba import njit
from numpy.typing import NDArray

from wngraph.lexicon.candidates import Floats
from wngraph.wsd.graph import Edges

Places = NDArray[np.uint32]

_DIVERGED = 1e12


@njit(cache=True, nogil=True)
def solve(links: Edges, arcs: Edges, scores: Floats, damping: float, tolerance: float) -> None:
    """Turn the scores that vertices restart with into their PageRank, in place."""
    ends, starts, shares = _incoming(links, arcs, len(scores), damping)
    restarts = scores.copy()
    passes = int(math.log(tolerance / (1 + len(scores))) / math.log(damping)) + 10
    for boost in (2 / (1 + math.sqrt(1 - damping**2)), 1.0):
        scores[:] = restarts
        for _ in range(passes):
            change = _relax(ends, starts, shares, restarts, scores, boost)
            if change < tolerance:
                return
            if change > _DIVERGED:
                break


@njit(cache=True, nogil=True, fastmath={"reassoc", "contract"})
def _relax(
    ends: Places, starts: Places, shares: Floats, restarts: Floats, scores: Floats, boost: float
) -> float:
    """One pass. Returns the largest change."""
    largest = 0.0
    for vertex in range(len(scores)):
        total = restarts[vertex]
        for edge in range(ends[vertex], ends[vertex + 1]):
            total += shares[edge] * scores[starts[edge]]
        change = total - scores[vertex]
        scores[vertex] += boost * change
        largest = max(largest, abs(change))
    return largest


@njit(cache=True, nogil=True)
def _incoming(
    links: Edges, arcs: Edges, size: int, damping: float
) -> tuple[Places, Places, Floats]:
    """Each vertex's incoming edges: where they lie, their starts, and their shares of those."""
    groups = ((links.starts, links.ends, links.weights), (links.ends, links.starts, links.weights))
    outgoing, ends = np.zeros(size), np.zeros(size + 2, np.uint32)
    for sources, targets, weights in (*groups, (arcs.starts, arcs.ends, arcs.weights)):
        for edge in range(len(sources)):
            outgoing[sources[edge]] += weights[edge]
            ends[targets[edge] + 2] += 1
    for vertex in range(size):
        ends[vertex + 2] += ends[vertex + 1]
        outgoing[vertex] = damping / outgoing[vertex] if outgoing[vertex] else 0
    starts, shares = np.empty(ends[-1], np.uint32), np.empty(ends[-1])
    for sources, targets, weights in (*groups, (arcs.starts, arcs.ends, arcs.weights)):
        for edge in range(len(sources)):
            place = ends[targets[edge] + 1]
            starts[place], shares[place] = sources[edge], weights[edge] * outgoing[sources[edge]]
            ends[targets[edge] + 1] = place + 1
    return ends, starts, shares
