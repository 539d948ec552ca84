"""Running a mapping method for one language."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from wngraph.corpus.lexicon import Lexicon
from wngraph.errors import LanguageError, StateError
from wngraph.mapping import cosine
from wngraph.mapping.matrices import shared_pages
from wngraph.progress import log
from wngraph.settings import choose, make_settings
from wngraph.store import links, runs, schema
from wngraph.store.database import Database
from wngraph.store.runs import Run
from wngraph.store.sources import Source, whole_sources
from wngraph.text.languages import ENGLISH, language_tag
from wngraph.wsd.methods import DEFAULT_METHOD, METHODS

MAPPINGS = {"cosine": cosine}
DEFAULT_MAPPING = "cosine"


def map_language(
    db: Database,
    lang: str,
    method: str | None = None,
    *,
    wsd: str | Run | None = None,
    sources: Sequence[Source] | None = None,
    force: bool = False,
    **settings: Any,
) -> Run:
    """Link the language's words to synsets, unless the same was done before.

    `wsd` is a disambiguation run, or a method whose latest run to use.
    """
    lang, method = language_tag(lang), method or DEFAULT_MAPPING
    mapping = choose("mapping method", method, MAPPINGS)
    chosen = make_settings(mapping.Settings, method, settings)
    with db.exclusive():
        lexicon = Lexicon(db, whole_sources(db) if sources is None else sources)
        check_language(lexicon, lang)
        readings = wsd if isinstance(wsd, Run) else _latest(lexicon, wsd or DEFAULT_METHOD)
        used = lexicon.sources
        run = runs.describe(
            runs.MAP,
            method,
            readings.method,
            asdict(chosen),
            used,
            lang,
            readings.id,
            readings.pages,
        )
        run.lang, run.wsd = lang, readings.id
        run.sources = sorted({*run.sources, *readings.sources})
        if not force and runs.is_finished(db, run):
            log.info("%s is already mapped (%s)", lang, run.id)
            return runs.begin(db, run)
        run.pages = len(shared_pages(lexicon, readings, lang))
        if not run.pages:
            raise LanguageError(f"no disambiguated page has text in {lang} as well as in English")
        log.info("Mapping %s from %s pages", lang, f"{run.pages:,}")
        found = mapping.link(lexicon, readings, lang, chosen)
        schema.prepare(db)
        run = runs.begin(db, run, afresh=True)
        links.save_links(db, run, found)
        run.links, run.synsets = len(found), len({link.synset for link in found})
        runs.finish(db, run)
    return run


def check_language(lexicon: Lexicon, lang: str) -> None:
    """Fail unless the sources have a dictionary and text for the language."""
    if lang == ENGLISH:
        raise LanguageError("English has the wordnet that others are built from; name another")
    dictionaries = lexicon.sources_of("translations", lang=ENGLISH)
    translated = {each for source in dictionaries for each in source.languages} - {ENGLISH}
    ready = ", ".join(sorted(translated & lexicon.text_languages))
    others = f"They are enough for: {ready}." if ready else "See `wngraph load --help`."
    if lang not in translated:
        raise LanguageError(f"the sources have no dictionary between {lang} and English. {others}")
    if lang not in lexicon.text_languages:
        raise LanguageError(f"the sources have no Wikipage text in {lang}. {others}")


def _latest(lexicon: Lexicon, method: str) -> Run:
    choose("method", method, METHODS)
    found = (
        r for r in runs.all_runs(lexicon.db) if (r.step, r.method) == (runs.DISAMBIGUATE, method)
    )
    run = runs.usable(next(found, None), f"disambiguate --method {method}")
    if missing := sorted(set(run.sources) - {source.name for source in lexicon.sources}):
        raise StateError(f"{run.id} used {', '.join(missing)}, which these sources lack")
    if run.state == runs.LIMITED:
        log.warning("%s covers only the %s pages of its --limit", run.id, f"{run.pages:,}")
    if newer := [source.name for source in lexicon.sources if source.name not in run.sources]:
        log.info("%s was made without %s", run.id, ", ".join(newer))
    return run
