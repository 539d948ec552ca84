"""Whose the database is, its schema version, and its constraints."""

import hashlib

from wngraph.errors import StateError
from wngraph.progress import log
from wngraph.store.database import Database, cypher
from wngraph.store.tables import NODE_LABELS
from wngraph.store.upgrade import upgrade

VERSION = 3


def check(db: Database) -> int | None:
    """The database's version, if wngraph has used it. An older one is upgraded first."""
    version = usable_version(db)
    if version is None or version == VERSION:
        return version
    with db.exclusive():
        log.info("Upgrading the database from schema version %d to %d", version, VERSION)
        upgrade(db)
        db.write(cypher("schema/claim"), version=VERSION)
    return VERSION


def usable_version(db: Database) -> int | None:
    """A database that wngraph must not use is refused."""
    version: int | None = db.value(cypher("schema/version"))
    if version is None:
        if taken := sorted(db.value(cypher("schema/labels_in_use"), labels=list(NODE_LABELS))):
            raise StateError(
                f"the database at {db.address} holds {', '.join(taken)} nodes that are not "
                "wngraph's. Use an empty database, or unset NEO4J_URI for the managed one."
            )
    elif version > VERSION:
        raise StateError(
            f"the database has schema version {version} and this wngraph knows {VERSION}. "
            "Upgrade wngraph."
        )
    return version


def is_blank(db: Database) -> bool:
    """Whether replacing the database would lose nothing: no data, and no one else's index."""
    return bool(
        db.value(cypher("schema/is_blank")) and not db.value(cypher("schema/other_indexes"))
    )


def prepare(db: Database) -> None:
    """Claim the database and create its constraints and indexes, unless that is done."""
    if check(db) != VERSION:
        db.write(cypher("schema/claim"), version=VERSION)
    statements = [cypher("schema/unique_id", label=label) for label in NODE_LABELS]
    statements += cypher("schema/indexes").split(";")[:-1]
    # By their digest, so that a database gains those that a later release adds.
    digest = hashlib.sha256("".join(statements).encode()).hexdigest()[:16]
    if db.value(cypher("schema/is_indexed"), digest=digest):
        return
    for statement in statements:
        db.read(statement)
    db.write(cypher("schema/mark_indexed"), digest=digest)
