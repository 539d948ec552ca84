"""Reading what stands behind one word's links."""

from typing import Any, NamedTuple

from wngraph.readers.records import Variant
from wngraph.store.database import Database, cypher
from wngraph.store.lookup import Spelt
from wngraph.store.runs import Run
from wngraph.text.spelling import match_key, tidy


class WordLink(NamedTuple):
    synset: str
    name: str
    gloss: str
    accepted: bool
    confidence: float
    review: str | None
    kinds: list[str]
    strengths: list[float]
    hypernym: str | None
    """Its name, for an own synset."""


class TranslationSense(NamedTuple):
    """A synset of one of the word's translations."""

    synset: str
    name: str
    gloss: str
    lang: str
    word: str
    tables: list[str]


class SynsetWord(NamedTuple):
    synset: str
    lang: str
    word: str
    key: str


class TitledPage(NamedTuple):
    page: str
    names: list[str]
    """Its titles and aliases in the language."""
    titles: list[str]


def word_links(db: Database, run: Run, words: Spelt) -> list[WordLink]:
    return list(map(WordLink._make, _ask(db, "links", run, **words._asdict())))


def translation_senses(db: Database, run: Run, words: Spelt) -> list[TranslationSense]:
    return list(map(TranslationSense._make, _ask(db, "translations", run, **words._asdict())))


def pages(db: Database, run: Run, key: str, synsets: list[str]) -> dict[str, list[str]]:
    """By synset, some pages that use both it and the word."""
    rows = _ask(db, "pages", run, key=key, wsd=run.wsd, synsets=synsets) if run.wsd else []
    return dict(map(tuple, rows))


def synset_words(db: Database, run: Run, synsets: list[str]) -> list[SynsetWord]:
    """In the other languages."""
    return list(map(SynsetWord._make, _ask(db, "synset_words", run, synsets=synsets)))


def titles(db: Database, run: Run, starts: list[str], names: list[str] | None) -> list[TitledPage]:
    """Among the pages with those English names, or else among all."""
    among = "MATCH (page:Wikipage)" if names is None else cypher("explain/pages_named")
    known = {"lang": run.lang, "sources": run.sources, "starts": starts, "names": names}
    return list(map(TitledPage._make, db.read(cypher("explain/titles", pages=among), **known)))


def variants(db: Database, run: Run, word: str) -> list[tuple[str, Variant]]:
    """The dictionaries' entries that call the word a form of another, and the source of each."""
    spellings = [tidy(word).lower(), match_key(word, str(run.lang))]
    rows = _ask(db, "variants", run, spellings=spellings)
    return [(source, Variant(*variant)) for source, *variant in rows]


def _ask(db: Database, query: str, run: Run, **more: Any) -> list[list[Any]]:
    """The rows of `cypher/explain/QUERY`, from the run's own sources."""
    known = {"run": run.id, "lang": run.lang, "sources": run.sources}
    return db.read(cypher(f"explain/{query}"), **known, **more)
