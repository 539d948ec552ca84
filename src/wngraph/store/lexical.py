"""Reading synsets, senses and translations in bulk."""

from collections.abc import Iterator
from typing import Any

from wngraph.store import tables
from wngraph.store.database import Database, cypher
from wngraph.store.sources import Source

_CHUNK = 20_000


def synsets(db: Database) -> list[list[Any]]:
    """Each synset's id, name, gloss and examples, in order of id."""
    return sorted(db.value(cypher("read/synsets")))


def core_synsets(db: Database) -> list[str]:
    return list(db.value(cypher("read/core_synsets")))


def relations(db: Database) -> list[list[str]]:
    """The start, type and end of each relation between synsets."""
    return list(db.value(cypher("read/relations", types="|".join(tables.RELATIONS))))


def senses(db: Database, source: Source) -> list[list[Any]]:
    """Language, key, written form, synset, rank, count and sense key."""
    return list(db.value(cypher("read/senses"), source=source.name))


def translation_sets(db: Database, source: Source) -> Iterator[list[Any]]:
    """Number, part of speech, gloss, head and translations; a word is language, key and form."""
    return _owned(db, "read/translation_sets", source)


def word_forms(db: Database, source: Source) -> Iterator[list[Any]]:
    """The key of each form, and of its lemma if it has one."""
    return _owned(db, "read/word_forms", source)


def dictionary_words(db: Database, source: Source, lang: str) -> Iterator[list[str]]:
    """The key, written form and part of speech of the source's words in one language."""
    return _owned(db, "read/dictionary_words", source, lang=lang)


def _owned(db: Database, query: str, source: Source, **parameters: str) -> Iterator[list[Any]]:
    for start in range(0, source.rows, _CHUNK):
        first, end = (tables.owned_id(source.name, n) for n in (start, start + _CHUNK))
        yield from db.value(cypher(query), first=first, end=end, **parameters)
