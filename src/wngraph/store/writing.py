"""Writing and removing a source's rows over Bolt, a batch at a time."""

from collections.abc import Sequence
from typing import Any

from wngraph.errors import StateError
from wngraph.store import tables
from wngraph.store.database import Database, cypher
from wngraph.store.sources import Source

_BATCH = 10_000
_LABEL_PROPERTY = {"ili": "ili", "core": "core"}


def write_rows(db: Database, table: tables.Table, rows: Sequence[Sequence[Any]]) -> None:
    if table.ends:
        start, end = table.ends
        query = cypher("load/create_relationships", type=table.name, start=start, end=end)
        batch: list[Any] = [[*row[:2], _properties(table, row[2:])] for row in rows]
    else:
        query = cypher(f"load/{table.action}_nodes", label=table.label)
        batch = [_properties(table, row) for row in rows]
    check_written(table.name, len(rows), db.write(query, rows=batch)[0][0])


def label_synsets(db: Database, source: Source, rows: Sequence[Sequence[Any]]) -> None:
    """Set `ili` or `core` from rows of a synset id and a value."""
    query = cypher("load/label_synsets", property=_LABEL_PROPERTY[source.format])
    check_written(source.format, len(rows), db.write(query, rows=rows)[0][0])


def move_page_records(db: Database, rows: Sequence[Sequence[Any]]) -> None:
    """From rows of a Titles node's id, and that of the Wikipage that it now belongs to."""
    check_written("Titles", len(rows), db.write(cypher("pages/move"), rows=rows)[0][0])


def check_written(what: str, sent: int, written: int) -> None:
    # A MATCH that finds nothing drops its row without a word.
    if written != sent:
        raise StateError(
            f"only {written:,} of {sent:,} {what} rows found their nodes. Something else changed "
            "the database meanwhile; run the command again."
        )


def _properties(table: tables.Table, values: Sequence[Any]) -> dict[str, Any]:
    properties = dict(zip(table.columns, values, strict=True))
    if "ili" in properties and properties["ili"] is None:
        del properties["ili"]  # An ILI map's id outlives a new copy of the WordNet.
    return properties


def remove_rows(db: Database, source: Source) -> None:
    """Remove what only this source gave, but for synsets, which other sources point to."""
    if source.format in _LABEL_PROPERTY:
        drain(db, cypher("load/unlabel_synsets", property=_LABEL_PROPERTY[source.format]))
        return
    # Planning a query that finds nothing takes a newly started server half a second.
    is_dictionary = source.kind == "translations"
    if not is_dictionary:
        drain(db, cypher("load/remove_senses"), source=source.name)
    if source.is_english:
        drain(db, cypher("load/remove_relations", types="|".join(tables.RELATIONS)))
    for table in (tables.TRANSLATION_SET, tables.WORD_FORM) if is_dictionary else tables.OWNED:
        remove_owned(db, table.label, f"{source.name}#")


def remove_owned(db: Database, label: str, prefix: str) -> None:
    drain(db, cypher("load/remove_owned", label=label), prefix=prefix)


def remove_synsets(db: Database, synsets: list[str]) -> None:
    for start in range(0, len(synsets), _BATCH):
        db.write(cypher("load/remove_synsets"), synsets=synsets[start : start + _BATCH])


def drain(db: Database, query: str, **parameters: Any) -> None:
    """Repeat a query that deletes at most `$limit` things until it finds none."""
    while db.write(query, limit=_BATCH, **parameters)[0][0]:
        pass
