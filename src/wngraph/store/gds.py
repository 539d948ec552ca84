"""PageRank in Neo4j Graph Data Science."""

import re
import uuid
from typing import Any

from wngraph.errors import GdsMissingError, ServerError
from wngraph.store.database import Database, QueryError, cypher

_PREFIX = "wngraph-batch-"
# The oldest that weighted restarts were tried on. 2.13 has none.
_OLDEST = (2, 26)
_AURA = "AuraDB always takes --engine local, since it projects graphs into separate sessions."
_WANTED = ".".join(map(str, _OLDEST))


def require(db: Database) -> None:
    """Fail unless GDS answers, and can weigh restarts."""
    if not db.exists:
        return  # The managed server will have it, and need not start just to say so.
    try:
        version = db.value(cypher("gds/probe"))
    except QueryError as error:
        raise GdsMissingError(
            f"Neo4j at {db.address} has no usable Graph Data Science plugin. Install GDS "
            f"{_WANTED} and set dbms.security.procedures.unrestricted=gds.*, or use "
            f"--engine local. {_AURA}"
        ) from error
    if tuple(map(int, re.findall(r"\d+", version))) < _OLDEST:
        raise GdsMissingError(
            f"Neo4j at {db.address} has GDS {version}, and ranking on the server needs {_WANTED} "
            "or later, which runs on Neo4j 2026.01. Give --engine local, which needs no GDS and "
            f"finds the same senses. {_AURA}"
        )


def drop_leftovers(db: Database) -> None:
    """Drop the projections of a run that was killed outright."""
    db.read(cypher("gds/drop_leftovers"), prefix=_PREFIX)


def _project(db: Database, **parameters: Any) -> int:
    try:
        return int(db.value(cypher("gds/project"), **parameters))
    except QueryError as error:
        cause = f"GDS at {db.address} could not project a graph: {error}"
        raise ServerError(f"{cause}. Give --engine local. {_AURA}") from error


def page_rank(db: Database, edges: list[dict[str, Any]], **settings: Any) -> list[list[Any]]:
    """Project the edges, rank them, and drop the projection. Returns vertices and their scores."""
    name = _PREFIX + uuid.uuid4().hex
    undirected = sorted({group["type"] for group in edges} & {"LINK"})
    how = {"undirectedRelationshipTypes": undirected, "readConcurrency": 1}
    try:
        projected = _project(db, graph=name, edges=edges, settings=how)
        sent = sum(len(group["starts"]) * (2 if group["type"] == "LINK" else 1) for group in edges)
        if projected != sent:
            raise ServerError(f"GDS projected {projected:,} of {sent:,} edges")
        return db.read(cypher("gds/page_rank"), graph=name, **settings)[0]
    finally:
        # The driver keeps parameters in a reference cycle, which may not be collected for long.
        edges.clear()
        db.read(cypher("gds/drop"), graph=name)
