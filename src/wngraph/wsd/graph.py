"""Weighted graphs as arrays, in the form that both PageRank engines take."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from wngraph.lexicon.candidates import Floats, Ints

if TYPE_CHECKING:
    import networkx


class Edges(NamedTuple):
    starts: Ints
    ends: Ints
    weights: Floats

    def typed(self) -> Edges:
        """In the one layout that compiled code takes."""
        starts, ends = (np.ascontiguousarray(each, np.int64) for each in self[:2])
        return Edges(starts, ends, np.ascontiguousarray(self.weights, np.float64))

    def shifted(self, offset: int) -> Edges:
        return Edges(self.starts + offset, self.ends + offset, self.weights)


NO_EDGES = Edges(np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0))


def joined(parts: Sequence[Edges]) -> Edges:
    return Edges(*(np.concatenate(arrays) for arrays in zip(NO_EDGES, *parts, strict=True)))


@dataclass(frozen=True)
class Graph:
    """Vertices are the numbers below `size`."""

    size: int
    links: Edges = NO_EDGES
    """Edges that run both ways, each given once."""
    arcs: Edges = NO_EDGES
    """Edges that run from start to end."""
    restarts: Floats | None = None
    """How much a walk restarts at each vertex, if not 1 at all."""

    def first_scores(self, damping: float) -> Floats:
        return (1 - damping) * (np.ones(self.size) if self.restarts is None else self.restarts)

    def directed(self) -> Edges:
        back = Edges(self.links.ends, self.links.starts, self.links.weights)
        return joined([self.links, back, self.arcs])

    def to_networkx(self) -> networkx.DiGraph[int]:
        """Parallel edges become one, with the sum of their weights, as PageRank takes them."""
        import networkx
        from scipy import sparse

        starts, ends, weights = self.directed()
        matrix = sparse.csr_array((weights, (starts, ends)), shape=(self.size, self.size))
        graph: networkx.DiGraph[int] = networkx.from_scipy_sparse_array(
            matrix, create_using=networkx.DiGraph
        )
        return graph


def side_by_side(graphs: Sequence[Graph]) -> tuple[Graph, list[int]]:
    """One graph that holds them all unconnected, and where each one's vertices start."""
    *offsets, size = np.cumsum([0, *(graph.size for graph in graphs)]).tolist()
    placed = list(zip(graphs, offsets, strict=True))
    restarts = [graph.restarts for graph in graphs if graph.restarts is not None]
    whole = Graph(
        size,
        links=joined([graph.links.shifted(offset) for graph, offset in placed]),
        arcs=joined([graph.arcs.shifted(offset) for graph, offset in placed]),
        restarts=np.concatenate(restarts) if restarts else None,
    )
    return whole, offsets
