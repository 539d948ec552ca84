"""Running a method over the pages, in batches that survive a stop."""

import json
from collections.abc import Generator, Iterable, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from wngraph import memory, workers
from wngraph.code_versions import READINGS
from wngraph.corpus.bags import ensure_bags
from wngraph.errors import StateError, WngraphError
from wngraph.lexicon.lexicon import Lexicon
from wngraph.load.rereading import current_sources
from wngraph.progress import log
from wngraph.settings import choose, given, make_settings
from wngraph.store import gds, pages, runs, schema
from wngraph.store.database import Database
from wngraph.store.pages import Reading
from wngraph.store.runs import Run
from wngraph.store.sources import Source, whole_sources
from wngraph.text.languages import ENGLISH
from wngraph.threads import ahead
from wngraph.wsd.batching import through_batches
from wngraph.wsd.engines import GdsEngine, LocalEngine, engine_named
from wngraph.wsd.method import Method
from wngraph.wsd.methods import DEFAULT_METHOD, METHODS

_PAGES_WORTH_PROCESSES = 10_000


def disambiguate(
    db: Database,
    method: str | None = None,
    *,
    engine: str = "gds",
    limit: int | None = None,
    sources: Sequence[Source] | None = None,
    force: bool = False,
    all_pages: bool = False,
    scheduler: str | None = None,
    **settings: Any,
) -> Run:
    """Find the senses of each page that can help a mapping, or of the first `limit` such pages.

    Those have text in English and, if any page has, in another language. With `all_pages` English
    is enough. It uses `sources`, or all that are loaded. Pages that the same method, settings and
    sources have already done are kept, on either engine, unless `force` is set. With `scheduler`,
    that Dask cluster's workers lemmatise and rank, on the local engine.
    """
    method = method or DEFAULT_METHOD
    kind = choose("method", method, METHODS)
    chosen = make_settings(kind.settings_type, method, settings)
    if limit is not None and limit < 1:
        raise WngraphError(f"--limit is {limit}; it must be 1 or more")
    with workers.cluster(scheduler), db.exclusive():
        if workers.has_cluster() and engine == "gds":
            engine = "local"
        lexicon = Lexicon(db, current_sources(db) if sources is None else sources)
        check_sources(lexicon, method, **settings)
        names = [source.name for source in lexicon.sources]
        slot = "all sources" if sources is None else runs.digest(names)
        inputs = kind.inputs(chosen)
        run = runs.describe(
            runs.DISAMBIGUATE, method, slot, asdict(chosen), lexicon.sources, READINGS, *inputs
        )
        run.given = json.dumps({name: getattr(chosen, name) for name in given(settings)})
        if not (force or all_pages) and runs.is_finished(db, run):
            log.info("The pages are already disambiguated (%s)", run.id)
            return runs.begin(db, run)
        log.info("Preparing %s", method)
        ranker = engine_named(engine, db) if kind.uses_page_rank else LocalEngine()
        if isinstance(ranker, GdsEngine):
            gds.drop_leftovers(db)
        helping = [] if all_pages else pages.pages_that_can_help(db, lexicon.page_sources)
        every = helping or pages.pages_with_text(db, lexicon.page_sources, ENGLISH)
        kind.prepare(lexicon, len(every[:limit]))
        reader = kind(lexicon, ranker, chosen)  # First, since it may refuse a file.
        schema.prepare(db)
        run = runs.begin(db, run, afresh=force)
        done = pages.pages_read(db, run)
        if pending := [page for page in every[:limit] if page not in done]:
            run.engine = engine if kind.uses_page_rank else None
            if run.state != runs.FINISHED:  # `all_pages` only adds to a finished run.
                run.state = runs.UNFINISHED
            runs.save(db, run)
            languages = sorted(kind.languages(lexicon, chosen))
            memory.release()
            ensure_bags(lexicon, languages, pending)
            reader.warm_up(len(pending))
            resumed = f", after the {len(done):,} already done" if done else ""
            log.info("Disambiguating %s pages with %s%s", f"{len(pending):,}", method, resumed)
            _read(reader, run, pending, languages)
        run.pages = len(done) + len(pending)
        if run.state == runs.FINISHED or done.union(pending).issuperset(every):
            runs.finish(db, run)
        else:
            run.state = runs.LIMITED
            runs.save(db, run)
    return run


def current_disambiguation(
    db: Database, method: str, engine: str = "gds", sources: Sequence[Source] | None = None
) -> Run | None:
    """The method's latest run, brought up to date under its own settings, if it has one."""
    choose("method", method, METHODS)
    if (run := runs.latest_disambiguation(db, method)) is None:
        return None
    used = {s.name for s in Lexicon(db, whole_sources(db) if sources is None else sources).sources}
    is_current = set(run.sources) == used and run.code == READINGS.version
    if is_current and run.state in (runs.FINISHED, runs.LIMITED):
        return run
    limit = run.pages if run.state == runs.LIMITED else None
    return disambiguate(db, method, engine=engine, sources=sources, limit=limit, **run.options)


def _read(reader: Method, run: Run, ids: Sequence[str], languages: Sequence[str]) -> None:
    db, sources = reader.lexicon.db, reader.lexicon.page_sources
    fetch = partial(pages.read_pages, db, sources=sources, languages=languages)
    # With GDS, the server has the other cores' work.
    is_large = len(ids) >= _PAGES_WORTH_PROCESSES and workers.cores() > 2
    is_spread = workers.has_cluster() or (is_large and isinstance(reader.engine, LocalEngine))

    def readings(parts: Iterable[Sequence[str]]) -> Generator[list[Reading]]:
        if reader.is_portable and is_spread:
            return workers.spread(reader.read, ahead(fetch, parts), few=0)
        return ahead(lambda part: reader.read(fetch(part)), parts, spare_threads=1)

    through_batches("Disambiguating", ids, readings, partial(pages.save_readings, db, run))


def check_sources(lexicon: Lexicon, method: str, **settings: Any) -> None:
    """Fail unless the method can run on these sources."""
    kind = choose("method", method, METHODS)
    lexicon.require_english()
    if ENGLISH not in lexicon.text_languages:
        raise StateError("the sources have no Wikipage with English text; add wikipages")
    if ENGLISH not in lexicon.languages_of(*kind.reads_languages_of):
        raise StateError("the sources have no dictionary with English; add translations")
    kind.languages(lexicon, make_settings(kind.settings_type, method, settings))
