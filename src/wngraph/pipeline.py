"""`build`: every step from sources to an exported wordnet, skipping those already done."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from wngraph import overwriting, workers
from wngraph.errors import DownloadError, WngraphError
from wngraph.export.exporter import (
    Exported,
    check_base,
    check_output,
    export_wordnet,
)
from wngraph.lexicon.lexicon import Lexicon
from wngraph.load.loader import load_sources
from wngraph.load.rereading import read_again
from wngraph.mapping.runner import DEFAULT_MAPPING, MAPPINGS, make_mapping, map_language
from wngraph.progress import log
from wngraph.settings import choose, make_settings
from wngraph.sources.defaults import PREFIX, default_sources
from wngraph.sources.exclusion import is_excluded, warn_of_unknown_licences, without
from wngraph.sources.files import SourceFile
from wngraph.sources.manifest import read_manifest, read_publications
from wngraph.sources.public import Confirm, only_small
from wngraph.sources.publication import checked_fields
from wngraph.store.account import read_account
from wngraph.store.database import Database
from wngraph.store.freshness import options_for
from wngraph.store.scripts import mapped_among
from wngraph.store.sources import Source, all_sources, require_whole, whole_sources
from wngraph.text.languages import ENGLISH, language_tag, without_script
from wngraph.wsd.engines import engine_named
from wngraph.wsd.methods import DEFAULT_METHOD, METHODS
from wngraph.wsd.runner import check_sources, disambiguate

_LANGUAGES_NAMED = 40


def build(
    db: Database,
    lang: str,
    output: Path | str,
    *,
    manifest: Path | str | None = None,
    method: str | None = None,
    wsd: str | None = None,
    engine: str = "gds",
    format: str | None = None,
    min_confidence: float | None = None,
    only_new: bool = False,
    all_scripts: bool = False,
    base: str | None = None,
    exclude: Sequence[str] = (),
    exclude_licences: Sequence[str] = (),
    download: bool = False,
    full_dumps: bool = False,
    confirm: Confirm = only_small,
    contact: str | None = None,
    scheduler: str | None = None,
    force: bool = False,
    only_reviewed: bool = False,
    id: str | None = None,
    label: str | None = None,
    email: str | None = None,
    licence: str | None = None,
    version: str | None = None,
    **settings: Any,
) -> Exported:
    """Build from the manifest's sources alone or, without one, from all that are loaded.

    If none of the user's own sources has the language, or with `download` or `full_dumps`, it
    builds from public sources. `confirm` is asked before they are downloaded.
    `exclude` and `exclude_licences` leave sources out of the build, though they stay loaded.
    `method` and `settings` are the mapping's; `wsd` names the disambiguation method.
    `force` replaces an `output` that is not an export. From `only_reviewed` on, the keywords are
    `export_wordnet`'s, and win over the manifest's `[export]`.
    What can be checked is checked before the database changes.
    """
    code, lang, output = lang, language_tag(lang), Path(output)
    named = {"method": method, "wsd": wsd}
    method, wsd_method = method or DEFAULT_MAPPING, wsd or DEFAULT_METHOD
    check_base(base)
    published = checked_fields(
        {"id": id, "label": label, "email": email, "licence": licence, "version": version}
    )
    make_settings(choose("mapping method", method, MAPPINGS).settings_type, method, settings)
    uses_page_rank = choose("method", wsd_method, METHODS).uses_page_rank
    if manifest and (download or full_dumps):
        raise WngraphError("a manifest names the sources; leave out --download and --full-dumps")
    files = read_manifest(manifest) if manifest else []
    stated = read_publications(manifest) if manifest else {}
    overwriting.protect_inputs(output, [manifest, *(file.path for file in files)])
    check_output(output, format, min_confidence, force)

    def check(sources: list[Source]) -> bool:
        """Says whether the mapping will use a disambiguation."""
        lexicon = Lexicon(db, without(sources, exclude, exclude_licences))
        mapping = make_mapping(lexicon, mapped_among(sources, code), method, wsd, engine, settings)
        if mapping.wants_readings:
            check_sources(lexicon, wsd_method)
        if (mapping.wants_readings and uses_page_rank) or not mapping.uses_readings:
            engine_named(engine, db)
        return mapping.wants_readings

    with workers.cluster(scheduler), db.exclusive():
        beside: list[Source] = []
        loaded = [] if manifest else all_sources(db)
        if read_again(db, loaded):
            loaded = all_sources(db)
        # A public source that is half loaded is simply loaded again.
        own = require_whole([source for source in loaded if not source.name.startswith(PREFIX)])
        lang = lang if manifest else mapped_among(own, lang)
        has_own = lang == ENGLISH or any(lang in source.languages for source in own)
        if not manifest and (download or full_dumps or not has_own):
            beside = [source for source in own if source.is_english]
            offered = {"full_dumps": full_dumps, "confirm": confirm, "contact": contact}
            release = beside[0].release if beside else None
            files = _public_files(
                lang, loaded, has_english=bool(beside), release=release, **offered
            )
        sources = None
        if files:
            results = load_sources(db, files, lambda new: check([*beside, *new]))
            sources = [*beside, *(each.source for each in results)]
        readings, wants_readings = None, check(sources or whole_sources(db))
        excluded: list[str] = []
        if exclude or exclude_licences:
            sources = without(sources or whole_sources(db), exclude, exclude_licences)
            excluded = [
                s.name for s in all_sources(db) if is_excluded(s, exclude, exclude_licences)
            ]
        if exclude_licences:
            warn_of_unknown_licences(sources or [])
        if wants_readings:
            readings = disambiguate(db, wsd_method, engine=engine, sources=sources)
        options = [
            *options_for({"sources": manifest and Path(manifest).resolve()}),
            *(word for name in exclude for word in ("--exclude", name)),
            *(word for text in exclude_licences for word in ("--exclude-licence", text)),
            *(["--full-dumps"] if full_dumps else ["--download"] if download else []),
            *options_for({**named, **settings, "format": format, "output": output.resolve()}),
        ]
        map_language(
            db,
            lang,
            method,
            wsd=readings,
            sources=sources,
            engine=engine,
            excluded=excluded,
            build_options=options if sources else (),
            **settings,
        )
        for_language = stated.get(lang) or stated.get(without_script(lang)) or {}
        exported = export_wordnet(
            db,
            code,
            output,
            format=format,
            min_confidence=min_confidence,
            only_new=only_new,
            all_scripts=all_scripts,
            base=base,
            force=force,
            only_reviewed=only_reviewed,
            **stated.get("", {}) | for_language | published,
        )
        account = None if only_reviewed else read_account(db, exported.run, min_confidence)
        return replace(exported, account=account)


def _public_files(lang: str, loaded: list[Source], **options: Any) -> list[SourceFile]:
    log.info("Building %s from public sources", lang)
    try:
        return default_sources(lang, **options)
    except DownloadError as error:
        ready = {x for source in loaded if source.kind == "translations" for x in source.languages}
        listed = ", ".join(sorted(ready - {ENGLISH, lang})[:_LANGUAGES_NAMED])
        others = f" The loaded sources have dictionaries for: {listed}." if listed else ""
        raise DownloadError(
            f"no source of your own has {lang}, and the public ones are lacking: {error}{others}"
        ) from error
