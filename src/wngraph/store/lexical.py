"""Reading synsets, senses and translations in bulk."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from wngraph.store import tables
from wngraph.store.database import Database, cypher
from wngraph.store.sources import Source
from wngraph.threads import ahead

_CHUNK = 20_000
_LEAD = 200


class PageNames(NamedTuple):
    titles: dict[str, str]
    aliases: list[tuple[str, str]]
    """The language and text of each redirect and link anchor."""
    lead: str
    """The start of the English text, if there is one."""


def synsets(db: Database) -> list[list[Any]]:
    """Each synset's id, name, gloss and examples, in order of id."""
    return sorted(db.value(cypher("read/synsets")))


def core_synsets(db: Database) -> list[str]:
    return list(db.value(cypher("read/core_synsets")))


def gaps(db: Database, sources: Sequence[Source], lang: str) -> list[str]:
    """The synsets that the language's wordnet says it has no word for."""
    return list(db.value(cypher("read/gaps"), sources=[s.name for s in sources], lang=lang))


def relations(db: Database) -> list[list[str]]:
    """The start, type and end of each relation between synsets."""
    return list(db.value(cypher("read/relations", types="|".join(tables.RELATIONS))))


def senses(db: Database, source: Source) -> list[list[Any]]:
    """Language, key, written form, synset, rank, count and sense key."""
    return list(db.value(cypher("read/senses"), source=source.name))


def translation_sets(db: Database, source: Source) -> Iterator[list[Any]]:
    """Number, part of speech, gloss, head and translations; a word is language, key and form."""
    return _owned(db, "read/translation_sets", source)


def page_names(db: Database, sources: Sequence[Source]) -> Iterator[PageNames]:
    """Each page once, however many sources give it."""
    extras: dict[str, list[list[Any]]] = defaultdict(list)
    names = [source.name for source in sources]
    for page, *rest in db.read(cypher("read/leads_and_aliases"), sources=names, characters=_LEAD):
        extras[page].append(rest)
    pages: dict[str, dict[str, str]] = defaultdict(dict)
    for source in sources:
        for page, langs, titles in _owned(db, "read/titles", source):
            pages[page].update(zip(map(sys.intern, langs), titles, strict=True))
    for page in sorted(pages):
        aliases = [(lang, alias) for lang, each, _ in extras.get(page, ()) for alias in each]
        lead = next((text for _, _, text in extras.get(page, ()) if text), "")
        yield PageNames(pages.pop(page), aliases, lead)


def word_forms(db: Database, source: Source) -> Iterator[list[Any]]:
    """The key of each form, and of its lemma if it has one."""
    return _owned(db, "read/word_forms", source)


def dictionary_words(db: Database, source: Source, lang: str) -> Iterator[list[str]]:
    """The key, written form and part of speech of the source's words in one language."""
    return _owned(db, "read/dictionary_words", source, lang=lang)


def _owned(db: Database, query: str, source: Source, **parameters: str) -> Iterator[list[Any]]:
    def chunk(start: int) -> Any:
        first, end = (tables.owned_id(source.name, n) for n in (start, start + _CHUNK))
        return db.value(cypher(query), first=first, end=end, **parameters)

    for rows in ahead(chunk, range(0, source.rows, _CHUNK)):
        yield from rows
