"""Reading again what was edited since it was loaded, or what another release read."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import permutations
from pathlib import Path

from wngraph.errors import InputError
from wngraph.load.loader import load_sources
from wngraph.load.renaming import is_same_file
from wngraph.progress import log
from wngraph.readers.formats import FORMATS
from wngraph.sources.defaults import PREFIX
from wngraph.sources.files import SourceFile
from wngraph.store.database import Database
from wngraph.store.sources import LOADED, Source, whole_sources
from wngraph.text.languages import ENGLISH

_MOST_LANGUAGES_TRIED = 4
_STAYS = "%s stays as another release read it: %s"


def current_sources(db: Database) -> list[Source]:
    """Every source, as its file is now and as this wngraph reads it."""
    loaded = whole_sources(db)
    return whole_sources(db) if read_again(db, loaded) else loaded


def read_again(db: Database, sources: Iterable[Source]) -> bool:
    """Says whether any was."""
    # A build from public sources reads those itself, in ways that a stored source cannot tell.
    own = [s for s in sources if s.state == LOADED and not s.name.startswith(PREFIX)]
    edited = {source.name: file for source in own if (file := _edited(source, own))}
    if edited:
        load_sources(db, edited.values())
    return _read_outdated(db, [s for s in own if s.name not in edited]) or bool(edited)


def _edited(source: Source, loaded: list[Source]) -> SourceFile | None:
    """A file that people type, if it has changed and is still the same list."""
    if not (source.line_sample and source.format in FORMATS and Path(source.path).is_file()):
        return None
    file = replace(_as_loaded(source), lang=source.lang)
    fingerprint = file.fingerprint()
    if any(other.fingerprint == fingerprint for other in loaded):
        return None
    if is_same_file(file, source):
        log.info("%s was edited since it was loaded", source.path)
        return replace(file, format=FORMATS[source.format])
    log.warning("%s is now quite another file; to use it as %s, load it", source.path, source.name)
    return None


def _read_outdated(db: Database, sources: Iterable[Source]) -> bool:
    """One whose file is gone or refused stays as it is."""
    files = []
    for source in filter(is_outdated, sources):
        try:
            files.append(_file_of(source))
        except InputError as error:
            log.warning(_STAYS, source.name, error)
    while files:
        log.info("Another release read %d of the sources; reading them again", len(files))
        try:
            return bool(load_sources(db, files))
        except InputError as error:
            refused = [file for file in files if str(file.path) in str(error)] or files
            log.warning(_STAYS, ", ".join(str(file.name) for file in refused), error)
            files = [file for file in files if file not in refused]
    return False


def is_outdated(source: Source) -> bool:
    if source.format not in FORMATS or source.state != LOADED:
        return False
    return source.needs_reading or (source.reader_revision or 0) < FORMATS[source.format].revision


def _as_loaded(source: Source) -> SourceFile:
    """With its reader of that time, and its options but for the languages."""
    return SourceFile(
        Path(source.path),
        replace(FORMATS[source.format], revision=source.reader_revision or 0),
        release=source.given_release,
        name=source.name,
        ili_map=Path(source.ili_map) if source.ili_map else None,
        parts=tuple(map(Path, source.parts)),
        encoding=source.encoding,
        markers=source.markers,
    )


def _file_of(source: Source) -> SourceFile:
    """With the options that it was loaded with, which its fingerprint confirms."""
    reader, file = FORMATS[source.format], _as_loaded(source)
    if gone := [x for x in (file.path, *file.parts, file.ili_map) if x and not x.exists()]:
        raise InputError(gone[0], "the file is gone; load it from where it is now")
    for lang in _possible_options(source):
        if replace(file, lang=lang).fingerprint() == source.fingerprint:
            own = [each for each in source.languages if each != ENGLISH]
            # Its runs and decisions go by the code that its language had.
            is_old = source.reader_revision is None and source.format in ("bilingual", "lift")
            if lang is None and len(own) == 1 and is_old:
                lang = own[0]
            return replace(file, format=reader, lang=lang)
    raise InputError(file.path, "the file has changed; load it again")


def _possible_options(source: Source) -> Iterator[str | None]:
    """What `--lang` may have been. Release 0.2.0 did not store it."""
    yield source.lang
    if source.reader_revision is None:
        yield ",".join(lang for lang in source.languages if lang != ENGLISH)
        yield ",".join(source.languages)
        if FORMATS[source.format].languages and len(source.languages) <= _MOST_LANGUAGES_TRIED:
            yield from source.languages
            yield from map(",".join, permutations(source.languages, 2))
