"""Running a mapping method for one language."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from wngraph.errors import LanguageError, StateError, WngraphError
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.cosine import Cosine
from wngraph.mapping.direct import Direct
from wngraph.mapping.learned.method import Learned
from wngraph.mapping.method import Mapping
from wngraph.mapping.translation import TranslationBased
from wngraph.progress import log
from wngraph.settings import choose, make_settings
from wngraph.store import decisions, links, runs, schema
from wngraph.store.database import Database
from wngraph.store.runs import Run
from wngraph.store.scripts import mapped_language
from wngraph.store.sense_choices import save_choices
from wngraph.store.sources import Source, whole_sources
from wngraph.text.languages import ENGLISH
from wngraph.text.scripts import scripts_of
from wngraph.wsd.methods import DEFAULT_METHOD, METHODS
from wngraph.wsd.runner import disambiguate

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
    **settings: Any,
) -> Run:
    """Link the language's words to synsets, unless the same was done before.

    `wsd` is a disambiguation run, or a method whose latest run to use. Without it, the default
    method's is used, and made first if there is none.
    """
    lang, method = mapped_language(db, lang), method or DEFAULT_MAPPING
    with db.exclusive():
        lexicon = Lexicon(db, whole_sources(db) if sources is None else sources)
        mapping = make_mapping(lexicon, lang, method, wsd, engine, settings)
        readings = wsd if isinstance(wsd, Run) else None
        if mapping.wants_readings and not readings:
            named = str(wsd or DEFAULT_METHOD)
            if not wsd and not runs.whole_disambiguation(db, named):
                disambiguate(db, named, engine=engine, sources=sources)
            readings = _latest(lexicon, named)
        slot, inputs = (readings.method, [readings.id, readings.pages]) if readings else ("", [])
        chosen = asdict(mapping.settings)
        run = runs.describe(
            runs.MAP, method, slot, chosen, lexicon.sources, lang, *inputs, *mapping.inputs()
        )
        run.lang, run.threshold = lang, float(mapping.threshold)
        if readings:
            run.wsd, run.sources = readings.id, sorted({*run.sources, *readings.sources})
        if not force and runs.is_finished(db, run):
            log.info("%s is already mapped (%s)", lang, run.id)
            return runs.begin(db, run)
        log.info("Mapping %s with %s", lang, method)
        schema.prepare(db)
        found = mapping.link(readings)
        run = runs.begin(db, run, afresh=True)
        links.save_links(db, run, found)
        save_choices(db, run, mapping.choices)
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


def _latest(lexicon: Lexicon, method: str) -> Run:
    choose("method", method, METHODS)
    run = runs.usable(
        runs.latest_disambiguation(lexicon.db, method), f"disambiguate --method {method}"
    )
    if missing := sorted(set(run.sources) - {source.name for source in lexicon.sources}):
        raise StateError(f"{run.id} used {', '.join(missing)}, which these sources lack")
    if run.state == runs.LIMITED:
        log.warning("%s covers only the %s pages of its --limit", run.id, f"{run.pages:,}")
    if newer := [source.name for source in lexicon.sources if source.name not in run.sources]:
        log.info("%s was made without %s", run.id, ", ".join(newer))
    return run
