"""Reading synsets, senses and translations in bulk."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Any, NamedTuple

from wngraph.store import tables
from wngraph.store.database import Database, cypher
from wngraph.store.runs import Run
from wngraph.store.sources import Source
from wngraph.threads import ahead

SEPARATOR = "\x01"
"""Between the language, key and written form of a spelling. No word holds one."""

_CHUNK = 20_000
_LEAD = 200
_PAGES = 5000


class PageNames(NamedTuple):
    id: str
    qid: str | None
    titles: dict[str, str]
    aliases: list[tuple[str, str]]
    """The language and text of each redirect and link anchor."""
    lead: str
    """The start of the English text, if there is one."""


class SynsetRow(NamedTuple):
    id: str
    name: str
    gloss: str
    examples: list[str]
    lexfile: int


class SenseColumns(NamedTuple):
    spellings: list[str]
    synsets: list[str]
    ranks: list[int]
    """0 for none."""
    tag_counts: list[int]
    sense_keys: list[str]
    confidences: list[float]


class SetColumns(NamedTuple):
    pos: list[str]
    glosses: list[str]
    are_senses: list[bool]
    """Of a dictionary, whose gloss is in English whatever its head is in."""
    heads: list[str]
    members: list[list[str]]


def synsets(db: Database) -> list[SynsetRow]:
    """In order of id."""
    return sorted(map(SynsetRow._make, db.value(cypher("lexicon/synsets"))))


def core_synsets(db: Database) -> list[str]:
    return list(db.value(cypher("read/core_synsets")))


def gaps(db: Database, sources: Sequence[Source], lang: str) -> list[str]:
    """The synsets that the language's wordnet says it has no word for."""
    return list(db.value(cypher("read/gaps"), sources=[s.name for s in sources], lang=lang))


def relations(db: Database, types: Iterable[str] = tables.RELATIONS) -> list[list[str]]:
    """The start, type and end of each relation between synsets."""
    return list(db.value(cypher("lexicon/relations", types="|".join(types))))


def sense_columns(db: Database, source: Source) -> SenseColumns:
    [row] = db.read(cypher("lexicon/senses"), source=source.name, separator=SEPARATOR)
    return SenseColumns(*row)


def synsets_and_keys(db: Database, source: Source, lang: str) -> Iterator[tuple[str, str]]:
    """Of the wordnet's senses in one language."""
    stored = sense_columns(db, source)
    for synset, spelling in zip(stored.synsets, stored.spellings, strict=True):
        own, key, _ = spelling.split(SEPARATOR)
        if own == lang:
            yield synset, key


def built_senses(db: Database, run: Run) -> SenseColumns:
    """With the surest first."""
    [row] = db.read(cypher("lexicon/built_senses"), run=run.id, separator=SEPARATOR)
    return SenseColumns(*row)


def set_columns(db: Database, source: Source) -> SetColumns:
    """The source's translation sets, in the order of its file."""
    chunks = list(_chunks(db, "lexicon/translation_sets", source, separator=SEPARATOR))
    columns = range(len(SetColumns._fields))
    return SetColumns(*(list(chain.from_iterable(c[n] for c in chunks)) for n in columns))


def page_names(db: Database, sources: Sequence[Source]) -> Iterator[PageNames]:
    """Each page once, however many sources give it."""
    settings = {"sources": [s.name for s in sources], "characters": _LEAD, "limit": _PAGES}

    def pages_after(rows: list[list[Any]]) -> list[list[Any]]:
        return list(db.value(cypher("pages/names"), after=rows[-1][0], **settings))

    with ThreadPoolExecutor(1) as reader:
        rows = pages_after([[""]]) if sources else []
        while rows:
            coming = reader.submit(pages_after, rows)
            yield from filter(None, (_page_names(*row) for row in rows))
            rows = coming.result()


def _page_names(page: str, records: list[list[Any]], articles: list[list[Any]]) -> PageNames | None:
    titles, qid = dict[str, str](), None
    for _, item, langs, names in sorted(records):
        titles.update(zip(langs, names, strict=True))
        qid = qid or item
    articles.sort()
    aliases = [(lang, alias) for _, lang, each, _ in articles for alias in each]
    lead = next((text for *_, text in articles if text), "")
    return PageNames(page, qid, titles, aliases, lead) if titles else None


def page_records(db: Database, source: Source) -> Iterator[list[list[Any]]]:
    """In batches: what the source says of each of its pages, and the Wikipage that it is in."""
    return (rows for [rows] in _chunks(db, "pages/records", source))


def word_forms(db: Database, source: Source) -> Iterator[tuple[str, str]]:
    """The key of each form, and of its lemma if it has one."""
    return (tuple(row) for [rows] in _chunks(db, "read/word_forms", source) for row in rows)


def _chunks(db: Database, query: str, source: Source, **parameters: str) -> Iterator[list[Any]]:
    """The query's one row for each range of the source's nodes."""

    def chunk(start: int) -> list[Any]:
        first, end = (tables.owned_id(source.name, n) for n in (start, start + _CHUNK))
        return db.read(cypher(query), first=first, end=end, **parameters)[0]

    return ahead(chunk, range(0, source.rows, _CHUNK))
