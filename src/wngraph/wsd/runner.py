"""Running a method over the pages, in batches that survive a stop."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from wngraph.corpus.bags import ensure_bags
from wngraph.corpus.lexicon import Lexicon
from wngraph.errors import StateError, WngraphError
from wngraph.progress import log
from wngraph.settings import choose, make_settings
from wngraph.store import gds, pages, runs, schema
from wngraph.store.database import Database
from wngraph.store.pages import Reading
from wngraph.store.runs import Run
from wngraph.store.sources import Source, whole_sources
from wngraph.text.languages import ENGLISH
from wngraph.wsd.batching import over_batches
from wngraph.wsd.engines import GdsEngine, LocalEngine, engine_named
from wngraph.wsd.methods import DEFAULT_METHOD, METHODS


def disambiguate(
    db: Database,
    method: str | None = None,
    *,
    engine: str = "gds",
    limit: int | None = None,
    sources: Sequence[Source] | None = None,
    force: bool = False,
    **settings: Any,
) -> Run:
    """Find the senses of each page with English text, or of the first `limit` such pages.

    It uses `sources`, or all that are loaded. Pages that the same method, settings and sources
    have already done are kept, on either engine, unless `force` is set.
    """
    method = method or DEFAULT_METHOD
    kind = choose("method", method, METHODS)
    chosen = make_settings(kind.settings_type, method, settings)
    if limit is not None and limit < 1:
        raise WngraphError(f"--limit is {limit}; it must be 1 or more")
    with db.exclusive():
        lexicon = Lexicon(db, whole_sources(db) if sources is None else sources)
        check_sources(lexicon, method, **settings)
        names = [source.name for source in lexicon.sources]
        slot = "all sources" if sources is None else runs.digest(names)
        inputs = kind.inputs(chosen)
        run = runs.describe(
            runs.DISAMBIGUATE, method, slot, asdict(chosen), lexicon.sources, *inputs
        )
        if not force and runs.is_finished(db, run):
            log.info("The pages are already disambiguated (%s)", run.id)
            return runs.begin(db, run)
        log.info("Preparing %s", method)
        ranker = engine_named(engine, db) if kind.uses_page_rank else LocalEngine()
        if isinstance(ranker, GdsEngine):
            gds.drop_leftovers(db)
        reader = kind(lexicon, ranker, chosen)  # First, since it may refuse a file.
        schema.prepare(db)
        run = runs.begin(db, run, afresh=force)
        every = pages.pages_with_text(db, lexicon.page_sources, ENGLISH)
        done = pages.pages_read(db, run)
        if pending := [page for page in every[:limit] if page not in done]:
            run.state, run.engine = runs.UNFINISHED, engine if kind.uses_page_rank else None
            runs.save(db, run)
            languages = sorted(kind.languages(lexicon, chosen))
            ensure_bags(lexicon, languages)
            resumed = f", after the {len(done):,} already done" if done else ""
            log.info("Disambiguating %s pages with %s%s", f"{len(pending):,}", method, resumed)

            def read(ids: Sequence[str]) -> list[Reading]:
                return reader.read(pages.read_pages(db, ids, lexicon.page_sources, languages))

            over_batches("Disambiguating", pending, read, partial(pages.save_readings, db, run))
        run.pages = len(done) + len(pending)
        if run.pages == len(every):
            runs.finish(db, run)
        else:
            run.state = runs.LIMITED
            runs.save(db, run)
    return run


def check_sources(lexicon: Lexicon, method: str, **settings: Any) -> None:
    """Fail unless the method can run on these sources."""
    kind = choose("method", method, METHODS)
    lexicon.require_english()
    if ENGLISH not in lexicon.text_languages:
        raise StateError("the sources have no Wikipage with English text; add wikipages")
    if ENGLISH not in lexicon.languages_of(*kind.reads_languages_of):
        raise StateError("the sources have no dictionary with English; add translations")
    kind.languages(lexicon, make_settings(kind.settings_type, method, settings))
