"""`build`: every step from sources to an exported wordnet, skipping those already done."""

from pathlib import Path
from typing import Any

from wngraph.corpus.lexicon import Lexicon
from wngraph.export.exporter import Exported, check_output, export_wordnet, protect_sources
from wngraph.load.loader import load_sources
from wngraph.mapping.runner import DEFAULT_MAPPING, MAPPINGS, make_mapping, map_language
from wngraph.settings import choose, make_settings
from wngraph.sources.manifest import read_manifest
from wngraph.store.database import Database
from wngraph.store.sources import Source, whole_sources
from wngraph.text.languages import language_tag
from wngraph.wsd.engines import engine_named
from wngraph.wsd.methods import DEFAULT_METHOD, METHODS
from wngraph.wsd.runner import check_sources, disambiguate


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
    **settings: Any,
) -> Exported:
    """Build from the manifest's sources alone or, without one, from all that are loaded.

    `method` and `settings` are the mapping's; `wsd` names the disambiguation method.
    What can be checked is checked before the database changes.
    """
    lang, output = language_tag(lang), Path(output)
    method, wsd_method = method or DEFAULT_MAPPING, wsd or DEFAULT_METHOD
    check_output(output, format, min_confidence)
    make_settings(choose("mapping method", method, MAPPINGS).settings_type, method, settings)
    uses_page_rank = choose("method", wsd_method, METHODS).uses_page_rank
    files = read_manifest(manifest) if manifest else []
    protect_sources(
        output, [*(file.path for file in files), *([Path(manifest)] if manifest else [])]
    )

    def check(sources: list[Source]) -> bool:
        """Says whether the mapping will use a disambiguation."""
        lexicon = Lexicon(db, sources)
        mapping = make_mapping(lexicon, lang, method, wsd, engine, settings)
        if mapping.wants_readings:
            check_sources(lexicon, wsd_method)
        if (mapping.wants_readings and uses_page_rank) or not mapping.uses_readings:
            engine_named(engine, db)
        return mapping.wants_readings

    with db.exclusive():
        sources = [each.source for each in load_sources(db, files, check)] if files else None
        readings = None
        if check(sources or whole_sources(db)):
            readings = disambiguate(db, wsd_method, engine=engine, sources=sources)
        map_language(db, lang, method, wsd=readings, sources=sources, engine=engine, **settings)
        return export_wordnet(
            db, lang, output, format=format, min_confidence=min_confidence, only_new=only_new
        )
