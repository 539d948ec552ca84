"""Bringing the rows of schema versions 1 and 2 to version 3.

Their words are already one to a spelling, and their decisions name the spelling that the reviewer
saw. Each step can be repeated, and the version is set last, so an upgrade survives being stopped.
"""

from wngraph.batches import batches
from wngraph.store.database import Database, cypher
from wngraph.text.spelling import match_key

_BATCH = 10_000


def upgrade(db: Database) -> None:
    _renew_keys(db)
    db.write(cypher("schema/upgrade_runs"))


def _renew_keys(db: Database) -> None:
    changed: dict[bool, list[list[str | None]]] = {True: [], False: []}
    for is_word, node, lang, *keys in db.read(cypher("schema/keys")):
        renewed = [key and (match_key(key, lang) or key) for key in keys]
        if renewed != keys:
            changed[is_word].append([node, *renewed])
    for is_word, query in ((True, "set_word_keys"), (False, "set_form_keys")):
        for rows in batches(changed[is_word], _BATCH):
            db.write(cypher(f"schema/{query}"), rows=rows)
