"""Running a mapping method for one language."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from wngraph.corpus.lexicon import Lexicon
from wngraph.errors import LanguageError, StateError, WngraphError
from wngraph.mapping.cosine import Cosine
from wngraph.mapping.direct import Direct
from wngraph.mapping.method import Mapping
from wngraph.mapping.translation import Translation
from wngraph.progress import log
from wngraph.settings import choose, make_settings
from wngraph.store import links, runs, schema
from wngraph.store.database import Database
from wngraph.store.runs import Run
from wngraph.store.sources import Source, whole_sources
from wngraph.text.languages import ENGLISH, language_tag
from wngraph.wsd.methods import DEFAULT_METHOD, METHODS

MAPPINGS: dict[str, type[Mapping]] = {
    "cosine": Cosine,
    "direct": Direct,
    "translation": Translation,
}
DEFAULT_MAPPING = "cosine"


def map_language(
    db: Database,
    lang: str,
    method: str | None = None,
    *,
    wsd: str | Run | None = None,
    sources: Sequence[Source] | None = None,
    engine: str = "gds",
    force: bool = False,
    **settings: Any,
) -> Run:
    """Link the language's words to synsets, unless the same was done before.

    `wsd` is a disambiguation run, or a method whose latest run to use.
    """
    lang, method = language_tag(lang), method or DEFAULT_MAPPING
    with db.exclusive():
        lexicon = Lexicon(db, whole_sources(db) if sources is None else sources)
        mapping = make_mapping(lexicon, lang, method, wsd, engine, settings)
        readings = wsd if isinstance(wsd, Run) else None
        if mapping.uses_readings and not readings:
            readings = _latest(lexicon, str(wsd or DEFAULT_METHOD))
        slot, inputs = (readings.method, [readings.id, readings.pages]) if readings else ("", [])
        chosen = asdict(mapping.settings)
        run = runs.describe(runs.MAP, method, slot, chosen, lexicon.sources, lang, *inputs)
        run.lang = lang
        if readings:
            run.wsd, run.sources = readings.id, sorted({*run.sources, *readings.sources})
        if not force and runs.is_finished(db, run):
            log.info("%s is already mapped (%s)", lang, run.id)
            return runs.begin(db, run)
        log.info("Mapping %s with %s", lang, method)
        found = mapping.link(readings)
        schema.prepare(db)
        run = runs.begin(db, run, afresh=True)
        links.save_links(db, run, found)
        run.pages, run.links = mapping.pages, len(found)
        run.synsets = len({link.synset for link in found})
        runs.finish(db, run)
    return run


def make_mapping(
    lexicon: Lexicon, lang: str, method: str, wsd: object, engine: str, settings: dict[str, Any]
) -> Mapping:
    """The method, provided that it can map the language from these sources."""
    kind = choose("mapping method", method, MAPPINGS)
    if lang == ENGLISH:
        raise LanguageError("English has the wordnet that others are built from; name another")
    if wsd and not kind.uses_readings:
        raise WngraphError(f"--method {method} ranks the pages itself; leave out --wsd")
    mapping = kind(lexicon, lang, make_settings(kind.Settings, method, settings), engine)
    lexicon.require_english()
    mapping.check()
    return mapping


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
