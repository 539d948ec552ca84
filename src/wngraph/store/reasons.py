"""Reading what stands behind one word's links."""

from typing import Any

from wngraph.store.database import Database, cypher
from wngraph.store.runs import Run


def ask(db: Database, query: str, run: Run, key: str, **more: Any) -> list[dict[str, Any]]:
    """The rows of `cypher/explain/QUERY`, from the run's own sources."""
    known = {"run": run.id, "lang": run.lang, "sources": run.sources, "wsd": run.wsd, "key": key}
    return db.query(cypher(f"explain/{query}"), known | more)
