"""Weighted PageRank, in GDS or in this process.

Both give GDS's scores: every vertex starts with 1 - damping, nothing is normalised, and a vertex
with no way out keeps what reaches it. So graphs ranked together score as they would alone.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from wngraph.corpus.candidates import Floats
from wngraph.errors import WngraphError
from wngraph.store import gds
from wngraph.store.database import Database
from wngraph.wsd.graph import Graph, side_by_side

DAMPING = 0.85
TOLERANCE = 1e-8


class Engine(ABC):
    @abstractmethod
    def rank(self, graphs: Sequence[Graph], damping: float = DAMPING) -> list[Floats]:
        """Each graph's scores. Either every graph has `sources`, or none has."""


def _restarts(graph: Graph, damping: float) -> Floats:
    scores = np.zeros(graph.size)
    scores[slice(None) if graph.sources is None else graph.sources] = 1 - damping
    return scores


class GdsEngine(Engine):
    def __init__(self, db: Database) -> None:
        gds.require(db)
        self._db = db

    def rank(self, graphs: Sequence[Graph], damping: float = DAMPING) -> list[Floats]:
        whole, offsets = side_by_side(graphs)
        scores = _restarts(whole, damping)
        if len(whole.links.starts) or len(whole.arcs.starts):
            # The score still in motion shrinks by `damping` a step, so this many always converge.
            iterations = math.ceil(math.log(TOLERANCE / whole.size) / math.log(damping)) + 2
            self._spread(whole, scores, damping, iterations)
        return np.split(scores, offsets[1:]) if graphs else []

    def _spread(self, graph: Graph, scores: Floats, damping: float, iterations: int) -> None:
        groups = {"LINK": graph.links, "ARC": graph.arcs}
        edges = [
            {"type": kind, **group._asdict()} for kind, group in groups.items() if len(group.starts)
        ]
        sources: list[int] = []
        if graph.sources is not None:
            # A vertex without edges is not in the projection, and GDS refuses it as a source.
            projected = np.concatenate([*graph.links[:2], *graph.arcs[:2]])
            sources = graph.sources[np.isin(graph.sources, projected, kind="table")].tolist()
            if not sources:
                return
        vertices, ranked = gds.page_rank(
            self._db,
            edges,
            damping=damping,
            tolerance=TOLERANCE,
            iterations=iterations,
            sources=sources or None,
        )
        scores[vertices] = ranked


class LocalEngine(Engine):
    def rank(self, graphs: Sequence[Graph], damping: float = DAMPING) -> list[Floats]:
        from wngraph.wsd import relaxation

        ranked = [_restarts(graph, damping) for graph in graphs]
        for graph, scores in zip(graphs, ranked, strict=True):
            relaxation.solve(graph.links.typed(), graph.arcs.typed(), scores, damping, TOLERANCE)
        return ranked


def engine_named(name: str, db: Database) -> Engine:
    if name not in ("gds", "local"):
        raise WngraphError(f"unknown engine {name!r}; choose from gds, local")
    return GdsEngine(db) if name == "gds" else LocalEngine()
