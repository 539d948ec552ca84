"""Wikipages' texts, their bags of lemmas, and the synsets found in them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wngraph.batches import batches
from wngraph.store.database import Database, cypher
from wngraph.store.runs import Run
from wngraph.store.writing import check_written
from wngraph.text.languages import ENGLISH

_MENTIONS = 10
_PAGES = 20_000


@dataclass
class Page:
    id: str
    bags: dict[str, Counter[str]] = field(default_factory=dict)
    """How often each lemma occurs, by language."""


@dataclass
class Reading:
    """A page's row of the Wikipage x Synset matrix: words, each with its synset and a score."""

    page: str
    langs: list[str]
    words: list[str]
    synsets: list[str]
    scores: list[float]


class ArticleText(NamedTuple):
    id: str
    title: str
    text: str


def pages_with_text(db: Database, sources: Sequence[str], lang: str) -> list[str]:
    """The ids of the pages with text in that language, in the order of their files."""
    return list(db.value(cypher("read/pages_with_text"), sources=sources, lang=lang))


def pages_that_can_help(db: Database, sources: Sequence[str]) -> list[str]:
    """Those with text in English and in another language, in the same order."""
    return list(db.value(cypher("read/pages_that_can_help"), sources=sources))


def articles_to_analyse(
    db: Database, sources: Sequence[str], lang: str, analysis: str, ids: Sequence[str] | None
) -> list[str]:
    """Of those pages, or else of all that have English text."""
    settings = {"sources": sources, "lang": lang, "analysis": analysis}
    return [
        article
        for batch in batches(pages_with_text(db, sources, ENGLISH) if ids is None else ids, _PAGES)
        for article in db.value(cypher("read/articles_to_analyse"), pages=batch, **settings)
    ]


def articles_in(db: Database, sources: Sequence[str], lang: str) -> list[str]:
    return list(db.value(cypher("read/articles"), sources=sources, lang=lang))


def article_texts(db: Database, articles: Sequence[str]) -> list[ArticleText]:
    return list(map(ArticleText._make, db.read(cypher("read/article_texts"), articles=articles)))


def save_bags(db: Database, bags: Mapping[str, Counter[str]], analysis: str) -> int:
    rows = [[article, list(bag), list(bag.values())] for article, bag in bags.items()]
    written = db.write(cypher("runs/save_bags"), rows=rows, analysis=analysis)
    check_written("Article", len(rows), written[0][0])
    return len(rows)


def read_pages(
    db: Database, ids: Sequence[str], sources: Sequence[str], languages: Sequence[str]
) -> list[Page]:
    pages = {identifier: Page(identifier) for identifier in ids}
    rows = db.read(cypher("read/bags"), pages=ids, sources=sources, languages=languages)
    for identifier, lang, lemmas, counts in rows:
        bag = pages[identifier].bags.setdefault(lang, Counter())
        bag.update(dict(zip(lemmas, counts, strict=True)))
    return list(pages.values())


def read_outlines(
    db: Database, ids: Sequence[str], sources: Sequence[str], lang: str
) -> list[list[Any]]:
    """Each page's id, its title, and its links and categories in one list."""
    return db.read(cypher("read/outlines"), pages=ids, sources=sources, lang=lang)


def save_readings(db: Database, run: Run, readings: Sequence[Reading]) -> None:
    """One transaction, so that a page is either done or not begun."""
    rows = [vars(reading) | {"mentions": _strongest(reading)} for reading in readings]
    written = db.write(cypher("runs/save_readings"), run=run.id, method=run.method, rows=rows)
    check_written("Reading", len(rows), written[0][0])


def _strongest(reading: Reading) -> list[list[Any]]:
    scores = dict(zip(reading.synsets, reading.scores, strict=True))
    return [[synset, scores[synset]] for synset in sorted(scores, key=lambda s: -scores[s])][
        :_MENTIONS
    ]


def pages_read(db: Database, run: Run) -> set[str]:
    return set(db.value(cypher("read/pages_read"), prefix=f"{run.id}#"))


def read_readings(db: Database, run: Run, pages: Sequence[str]) -> Iterator[Reading]:
    for row in db.read(cypher("read/readings"), run=run.id, pages=pages):
        yield Reading(*row)


def read_synsets(db: Database, run: Run, pages: Sequence[str], but_lang: str) -> list[list[str]]:
    """Each page's synsets, but for those of one language's words."""
    rows = db.read(cypher("read/page_synsets"), run=run.id, pages=pages, lang=but_lang)
    return [synsets for [synsets] in rows]
