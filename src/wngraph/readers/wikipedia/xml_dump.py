"""A Wikipedia's XML dump, of one stream or many."""

import marshal
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from wngraph import workers
from wngraph.batches import FEW_BATCHES
from wngraph.readers.lines import plain_name
from wngraph.readers.mediawiki import Dump, RawPage
from wngraph.readers.records import Article, Document, Wikipage
from wngraph.readers.wikipedia import articles, wikitext
from wngraph.scratch import scratch_tables
from wngraph.text.stop_words import default_stop_words

_MOST_REDIRECTS = 200
# The anchor of a rare link often names something else: `here`, or a part of the subject.
_LEAST_ANCHOR_SHARE = 0.05
_LONGEST_ANCHOR = 100
_LEAST_STOP_WORDS = 0.15

_TABLES = """
CREATE TABLE pages (title TEXT, page BLOB);
CREATE TABLE redirects (target TEXT, title TEXT, line INTEGER);
CREATE TABLE anchors (target TEXT, anchor TEXT, uses INTEGER);
"""
_INDEXES = """
CREATE INDEX by_redirect ON redirects (target, title);
CREATE INDEX by_anchor ON anchors (target, anchor, uses);
"""
_ANCHORS = "SELECT anchor, sum(uses) FROM anchors WHERE target = ? GROUP BY anchor"
_REDIRECTS = f"SELECT title FROM redirects WHERE target = ? ORDER BY 1 LIMIT {_MOST_REDIRECTS}"
_STRAY = """
SELECT count(*), min(line) FROM redirects WHERE target NOT IN (SELECT title FROM pages)
"""


@dataclass
class _PageBatch:
    document: Document
    pages: list[tuple[str, bytes]]
    redirects: list[tuple[str, str, int]]
    anchors: list[tuple[str, str, int]]


@dataclass(frozen=True)
class _Cleaner:
    lang: str
    namespaces: Mapping[str, int]

    def __call__(self, raw: list[RawPage]) -> _PageBatch:
        batch, anchors = _PageBatch(Document(Path()), [], [], []), Counter[tuple[str, str]]()
        for page in raw:
            title = articles.clean_title(page.title)
            if page.namespace or not title:
                batch.document.skip(articles.NOT_ARTICLES, page.line)
            elif page.redirect is not None:
                batch.redirects.append((wikitext.link_target(page.redirect), title, page.line))
            elif not page.text.strip():
                batch.document.skip(articles.EMPTY, page.line)
            elif len(page.text) > 2 * articles.LONGEST_TEXT:
                batch.document.skip(f"pages too long to clean, such as {title[:60]}", page.line)
            else:
                found = wikitext.clean(page.text, self.namespaces)
                anchors.update(found.links)
                others = articles.kept_titles(batch.document, found.editions)
                row = (found.text, found.targets, found.categories, others, page.id, page.line)
                batch.pages.append((title, marshal.dumps(row)))
        batch.anchors = [
            (*link, n) for link, n in anchors.items() if len(link[1]) < _LONGEST_ANCHOR
        ]
        return batch


def read(document: Document) -> Iterator[Wikipage]:
    """A page's redirects and anchors may come after it, so the pages wait on disk."""
    dump = Dump(document.path)
    batches = dump.batches()
    first = next(batches, [])
    lang = _language(document, dump, first)
    cleaner = _Cleaner(lang, articles.NAMESPACES | dump.namespaces)
    with scratch_tables(_TABLES, document.scratch) as tables:
        for batch in workers.spread(cleaner, chain([first], batches), few=FEW_BATCHES):
            document.skip_as(batch.document)
            tables.executemany("INSERT INTO pages VALUES (?, ?)", batch.pages)
            tables.executemany("INSERT INTO redirects VALUES (?, ?, ?)", batch.redirects)
            tables.executemany("INSERT INTO anchors VALUES (?, ?, ?)", batch.anchors)
            document.advance(len(batch.pages))
        tables.executescript(_INDEXES)
        stray, line = tables.execute(_STRAY).fetchone()
        if stray:
            document.skip("redirects to pages outside the file", line, stray)
        for title, row in tables.execute("SELECT title, page FROM pages"):
            text, links, categories, others, page_id, line = marshal.loads(row)
            article = Article(lang, text, links, categories, _aliases(tables, title))
            page = articles.page_of(article, title, page_id, line)
            yield page._replace(titles=others | page.titles)


def _aliases(tables: sqlite3.Connection, title: str) -> list[str]:
    anchors = tables.execute(_ANCHORS, [title]).fetchall()
    least = _LEAST_ANCHOR_SHARE * sum(uses for _, uses in anchors)
    names = [name for [name] in tables.execute(_REDIRECTS, [title])]
    names += [articles.clean_title(anchor) for anchor, uses in anchors if uses >= least]
    return [name for name in dict.fromkeys(names) if name and name.lower() != title.lower()]


def _language(document: Document, dump: Dump, first: list[RawPage]) -> str:
    """Exports are often pasted under another wiki's header. Then the file's name says better."""
    stated = articles.language_of_database(dump.database) or articles.language_of_url(dump.base)
    ending = re.search(r"[-_.]([a-z]{2})\.xml$", plain_name(document.path))
    named = articles.language_of_database(document.path.name)
    named = named or (articles.edition_tag(ending[1]) if ending else None)
    if stated and named not in (None, stated) and not _seems_to_be_in(stated, first):
        stated = named
    return articles.own_language(document, stated, named)


def _seems_to_be_in(lang: str, pages: list[RawPage]) -> bool:
    words = wikitext.clean("\n".join(page.text for page in pages[:5])).text.lower().split()
    stop_words = default_stop_words(lang, set())
    common = sum(word in stop_words and len(word) > 2 for word in words)
    return not stop_words or common >= _LEAST_STOP_WORDS * len(words)
