"""Weighted PageRank, in GDS or in this process.

Both give GDS's scores: a vertex starts with its restart times 1 - damping, nothing is normalised,
and one with no way out keeps what reaches it.
So graphs ranked together score as they would alone.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from wngraph.errors import ServerError, WngraphError
from wngraph.lexicon.candidates import TIE, Floats
from wngraph.store import gds
from wngraph.store.database import Database
from wngraph.wsd.graph import Graph, side_by_side

# Brin and Page's, as in the thesis.
DAMPING = 0.85
# Far enough below `TIE` that the two engines choose the same senses.
TOLERANCE = 1e-8


class Engine(ABC):
    @abstractmethod
    def rank(self, graphs: Sequence[Graph], damping: float = DAMPING) -> list[Floats]:
        """Each graph's scores. Either every graph has `restarts`, or none has."""


class GdsEngine(Engine):
    def __init__(self, db: Database) -> None:
        gds.require(db)
        self._db = db

    def rank(self, graphs: Sequence[Graph], damping: float = DAMPING) -> list[Floats]:
        whole, offsets = side_by_side(graphs)
        scores = whole.first_scores(damping)
        if len(whole.links.starts) or len(whole.arcs.starts):
            self._spread(whole, scores, damping)
        return np.split(scores, offsets[1:]) if graphs else []

    def _spread(self, graph: Graph, scores: Floats, damping: float) -> None:
        groups = {"LINK": graph.links, "ARC": graph.arcs}
        edges = [
            {"type": kind, **group._asdict()} for kind, group in groups.items() if len(group.starts)
        ]
        # A vertex without edges is not in the projection, and GDS refuses to restart at it.
        is_projected = np.zeros(graph.size, bool)
        is_projected[np.concatenate([*graph.links[:2], *graph.arcs[:2]])] = True
        sources = np.flatnonzero(is_projected & (scores > 0))
        if not len(sources):
            return
        # The score still in motion shrinks by `damping` a step, so this many always converge.
        iterations = max(math.ceil(math.log(TOLERANCE / scores.sum()) / math.log(damping)), 0) + 2
        vertices, ranked = gds.page_rank(
            self._db,
            edges,
            damping=damping,
            tolerance=TOLERANCE,
            iterations=iterations,
            sources=None if graph.restarts is None else sources,
            weights=None if graph.restarts is None else graph.restarts[sources],
        )
        least = scores[sources] * (1 - TIE)
        scores[is_projected] = 0
        scores[vertices] = ranked
        # Scores of 0 would pass for ties, and give every word its first sense.
        if not (scores[sources] >= least).all():
            raise ServerError(
                f"GDS at {self._db.address} scored vertices below their own restarts, which "
                "PageRank cannot do. Nothing was kept of it; use --engine local."
            )


class LocalEngine(Engine):
    def rank(self, graphs: Sequence[Graph], damping: float = DAMPING) -> list[Floats]:
        from wngraph.wsd import relaxation

        ranked = [graph.first_scores(damping) for graph in graphs]
        for graph, scores in zip(graphs, ranked, strict=True):
            relaxation.solve(graph.links.typed(), graph.arcs.typed(), scores, damping, TOLERANCE)
        return ranked


def engine_named(name: str, db: Database) -> Engine:
    if name not in ("gds", "local"):
        raise WngraphError(f"unknown engine {name!r}; choose from gds, local")
    return GdsEngine(db) if name == "gds" else LocalEngine()
