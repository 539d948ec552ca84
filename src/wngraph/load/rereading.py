"""Reading again what an older reader read, where today's would give something else."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import permutations
from pathlib import Path

from wngraph.errors import InputError
from wngraph.load.loader import load_sources
from wngraph.progress import log
from wngraph.readers.formats import FORMATS
from wngraph.sources.files import SourceFile
from wngraph.store.database import Database
from wngraph.store.sources import LOADED, Source
from wngraph.text.languages import ENGLISH

_MOST_LANGUAGES_TRIED = 4


def read_outdated_again(db: Database, sources: Iterable[Source]) -> bool:
    """Says whether any was. One whose file is gone, edited or refused stays as it is."""
    any_read = False
    for source in filter(is_outdated, sources):
        try:
            file = _file_of(source)
            log.info("Reading %s again, as this wngraph gets more from it", source.name)
            load_sources(db, [file])
            any_read = True
        except InputError as error:
            log.warning("%s stays as an older wngraph read it: %s", source.name, error)
    return any_read


def is_outdated(source: Source) -> bool:
    reader = FORMATS.get(source.format)
    return bool(
        reader and source.state == LOADED and (source.reader_revision or 0) < reader.revision
    )


def _file_of(source: Source) -> SourceFile:
    """With the options that it was loaded with, which its fingerprint confirms."""
    reader, path = FORMATS[source.format], Path(source.path)
    if not path.is_file():
        raise InputError(path, "the file is gone; load it from where it is now")
    older = replace(reader, revision=source.reader_revision or 0)
    file = SourceFile(
        path, older, name=source.name, encoding=source.encoding, markers=source.markers
    )
    for lang in _possible_options(source):
        if replace(file, lang=lang).fingerprint() == source.fingerprint:
            own = [each for each in source.languages if each != ENGLISH]
            # Its runs and decisions go by the code that its language had.
            if lang is None and len(own) == 1 and source.format in ("bilingual", "lift"):
                lang = own[0]
            return replace(file, format=reader, lang=lang)
    raise InputError(path, "the file has changed; load it again")


def _possible_options(source: Source) -> Iterator[str | None]:
    """What `--lang` may have been. Release 0.2.0 did not store it."""
    yield source.lang
    if source.reader_revision is None:
        yield ",".join(lang for lang in source.languages if lang != ENGLISH)
        yield ",".join(source.languages)
        if FORMATS[source.format].languages and len(source.languages) <= _MOST_LANGUAGES_TRIED:
            yield from source.languages
            yield from map(",".join, permutations(source.languages, 2))
