"""The ranker that the loaded sources taught, as text."""

from wngraph.store.database import Database, cypher


def read(db: Database, name: str) -> str | None:
    rows = db.read(cypher("read/model"), name=name)
    return str(rows[0][0]) if rows else None


def save(db: Database, name: str, text: str) -> None:
    """It takes the place of the last one."""
    db.write(cypher("runs/save_model"), name=name, text=text)
