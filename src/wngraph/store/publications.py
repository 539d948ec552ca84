"""What is remembered of each language's publication. No load or run removes it."""

from collections.abc import Mapping

from wngraph.sources.publication import FIELDS, Publication
from wngraph.store import schema
from wngraph.store.database import Database, cypher


def read_publication(db: Database, lang: str) -> Publication:
    stored = _stored(db, lang)
    return Publication(*(stored.get(_property(name), "") for name in FIELDS))


def remember(db: Database, lang: str, fields: Mapping[str, str]) -> None:
    if fields:
        schema.prepare(db)
        stored = {_property(name): value or None for name, value in fields.items()}
        db.write(cypher("publications/save"), lang=lang, fields=stored)


def last_release(db: Database, lang: str) -> str:
    """What `remember` was last given as the `release`."""
    return _stored(db, lang).get("release", "")


def _stored(db: Database, lang: str) -> dict[str, str]:
    return dict(db.value(cypher("publications/read"), lang=lang) or {})


def _property(field: str) -> str:
    """The node's `id` is its language."""
    return "lexicon" if field == "id" else field
