"""Running a mapping method for one language."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from typing import Any

from wngraph.code_versions import MAPPING
from wngraph.errors import LanguageError, StateError, WngraphError
from wngraph.lexicon.lexicon import Lexicon
from wngraph.load.rereading import current_sources
from wngraph.mapping.cosine import Cosine
from wngraph.mapping.direct import Direct
from wngraph.mapping.learned.method import Learned
from wngraph.mapping.method import Mapping
from wngraph.mapping.relearning.ranking import Lessons, lessons, relearned
from wngraph.mapping.translation import TranslationBased
from wngraph.progress import log
from wngraph.settings import choose, given, make_settings
from wngraph.store import audit, decisions, links, runs, schema
from wngraph.store.database import Database
from wngraph.store.earlier_rows import EarlierRows
from wngraph.store.runs import Run
from wngraph.store.scripts import mapped_language
from wngraph.store.sense_choices import choice_row, save_choices
from wngraph.store.sources import Source
from wngraph.text.languages import ENGLISH
from wngraph.text.scripts import scripts_of
from wngraph.wsd.methods import DEFAULT_METHOD
from wngraph.wsd.runner import current_disambiguation, disambiguate

MAPPINGS: dict[str, type[Mapping]] = {
    "learned": Learned,
    "cosine": Cosine,
    "direct": Direct,
    "translation": TranslationBased,
}
DEFAULT_MAPPING = "learned"


def map_language(
    db: Database,
    lang: str,
    method: str | None = None,
    *,
    wsd: str | Run | None = None,
    sources: Sequence[Source] | None = None,
    engine: str = "gds",
    force: bool = False,
    excluded: Sequence[str] = (),
    build_options: Sequence[str] = (),
    **settings: Any,
) -> Run:
    """Link the language's words to synsets, unless the same was done before.

    `wsd` is a disambiguation run, or a method whose latest run to bring up to date and use.
    Without it, that is the default method, which is run first if it never was. `build` records
    with the last two how it chose the `sources`.
    """
    lang, method = mapped_language(db, lang), method or DEFAULT_MAPPING
    with db.exclusive():
        lexicon = Lexicon(db, current_sources(db) if sources is None else sources)
        mapping = make_mapping(lexicon, lang, method, wsd, engine, settings)
        readings = wsd if isinstance(wsd, Run) else None
        if mapping.wants_readings and not isinstance(wsd, Run):
            readings = _readings(db, wsd, engine, sources)
        taught = lessons(db, lang) if mapping.threshold else {}
        run = _described(mapping, method, readings, settings, taught)
        run.watched_languages = mapping.watched_languages if sources is None else [lang]
        run.excluded, run.build_options = list(excluded), list(build_options)
        if not force and runs.is_finished(db, run):
            log.info("%s is already mapped (%s)", lang, run.id)
            return runs.begin(db, run)
        log.info("Mapping %s with %s", lang, method)
        schema.prepare(db)
        stale = runs.stale_predecessor(db, run)
        with ThreadPoolExecutor(1) as beside:
            reading = beside.submit(EarlierRows, db, stale)
            found, earlier = mapping.link(readings), reading.result()
        found = relearned(found, taught, lexicon, lang, mapping.threshold)
        new_links = earlier.lacking(found)
        new_choices = earlier.lacking(map(choice_row, mapping.choices))
        run = runs.succeed(db, stale, run) if stale else runs.begin(db, run, afresh=True)
        earlier.remove_the_rest()
        links.save_links(db, run, new_links)
        save_choices(db, run, mapping.choices, new_choices)
        audit.save_doubts(db, run, mapping.doubts)
        decisions.apply(db, run)
        accepted = [link.synset for link in found if link.confidence >= run.threshold]
        run.pages, run.links, run.synsets = mapping.pages, len(accepted), len(set(accepted))
        words = [link.word for link in found if link.confidence >= run.threshold]
        run.scripts = scripts_of(lang, words or (link.word for link in found))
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
    mapping = kind(lexicon, lang, make_settings(kind.settings_type, method, settings), engine)
    lexicon.require_english()
    mapping.check()
    return mapping


def _described(
    mapping: Mapping, method: str, wsd: Run | None, settings: dict[str, Any], taught: Lessons
) -> Run:
    slot, read = (wsd.method, [wsd.recipe, wsd.pages]) if wsd else ("", [])
    chosen, inputs = asdict(mapping.settings), [mapping.lang, *read, *mapping.inputs()]
    inputs += sorted(taught.items())
    run = runs.describe(runs.MAP, method, slot, chosen, mapping.lexicon.sources, MAPPING, *inputs)
    run.lang, run.threshold = mapping.lang, float(mapping.threshold)
    named = {"method": method} if method != DEFAULT_MAPPING else {}
    named |= {"wsd": slot} if slot not in ("", DEFAULT_METHOD) else {}
    run.given = json.dumps(named | {name: chosen[name] for name in given(settings)})
    if wsd:
        run.wsd, run.sources = wsd.id, sorted({*run.sources, *wsd.sources})
    return run


def _readings(
    db: Database, method: str | None, engine: str, sources: Sequence[Source] | None
) -> Run:
    run = current_disambiguation(db, method or DEFAULT_METHOD, engine, sources)
    if run is None and method:
        advice = f"run `wngraph disambiguate --method {method}` first"
        raise StateError(f"there are no results to use; {advice}")
    run = run or disambiguate(db, engine=engine, sources=sources)
    if run.state == runs.LIMITED:
        log.warning("%s covers only the %s pages of its --limit", run.id, f"{run.pages:,}")
    return run
