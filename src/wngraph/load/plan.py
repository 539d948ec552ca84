"""Which files are new, changed or already loaded, and what each source is called."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from wngraph.errors import InputError
from wngraph.load.renaming import former_self, line_sample
from wngraph.readers.dictionaries.cldf_tables import METADATA_NAME
from wngraph.readers.formats import FORMATS
from wngraph.readers.lines import plain_name
from wngraph.readers.lmf_lexicons import first_lexicon
from wngraph.readers.records import Document
from wngraph.sources.files import SourceFile
from wngraph.store.sources import LOADED, Source
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import tidy

ONE_PER_DATABASE = ("ili", "core")


@dataclass
class Step:
    file: SourceFile
    source: Source
    replaces: Source | None = None
    unchanged: bool = False


def plan(files: Iterable[SourceFile], loaded: list[Source]) -> list[Step]:
    """A step for each distinct file, with those first that others depend on."""
    order = list(FORMATS)
    steps: dict[str, Step] = {}
    for file in sorted(_whole_lexicons(files), key=lambda file: order.index(file.format.name)):
        step = _step(file, [*(step.source for step in steps.values()), *loaded])
        earlier = steps.setdefault(step.source.name, step)
        if earlier.source.fingerprint != step.source.fingerprint:
            cause = f"it and {earlier.file.path} would both be the source {step.source.name}"
            raise InputError(file.path, cause)
    return sorted(steps.values(), key=lambda step: not step.source.is_english)


def _whole_lexicons(files: Iterable[SourceFile]) -> Iterator[SourceFile]:
    """Open English WordNet's sources are many files of one lexicon, which point into each other."""
    lexicons: dict[object, dict[Path, SourceFile]] = {}
    for file in files:
        if file.format.name == "lmf" and not file.parts and (lexicon := first_lexicon(file.path)):
            lexicons.setdefault((file.path.parent, lexicon.name, lexicon.lang), {})[file.path] = (
                file
            )
        else:
            yield file
    for parts in lexicons.values():
        first = parts[min(parts)]
        is_whole = len(parts) == 1 or not _is_english(first)
        whole = replace(first, path=first.path.parent, parts=tuple(sorted(parts)))
        yield from parts.values() if is_whole else [whole]


def _is_english(file: SourceFile) -> bool:
    if file.format.name != "lmf":
        return file.format.name == "wndb"
    lexicon = first_lexicon(file.files[0])
    return bool(lexicon and lexicon.lang == ENGLISH and not lexicon.extends)


def _step(file: SourceFile, known: list[Source]) -> Step:
    path = _place(file.path)
    fingerprint = file.fingerprint()
    name = _clean(file.name) if file.name else None
    old = _same_source(file, path, name, fingerprint, known)
    if old and old.kind != file.format.kind:
        raise InputError(file.path, f"it is already loaded as {old.kind}; unload {old.name} first")
    if old and old.state == LOADED and old.fingerprint == fingerprint and not old.needs_reading:
        if not Path(old.path).exists():
            old.path = path
        return Step(file, old, unchanged=True)
    sample = line_sample(file)
    if not (old or name):
        old = former_self(file, sample, known)
    taken = {source.name for source in known}
    name = old.name if old else name or next(n for n in _names(Path(path)) if n not in taken)
    source = Source(name, file.format.kind, file.format.name, path, fingerprint=fingerprint)
    source.reader_revision, source.line_sample = file.format.revision, sample
    source.lang, source.encoding, source.markers = file.lang, file.encoding, file.markers
    source.given_release, source.parts = file.release, list(map(_place, file.parts))
    source.ili_map = _place(file.ili_map) if file.ili_map else None
    if file.format.name == "lmf" and _is_english(file):
        others = (each for each in known if each.is_english and each.name != name)
        source.defines_synsets = not any(others)
    if old and old.is_english and not source.is_english:
        raise InputError(file.path, f"it cannot take the place of {old.name}, the English WordNet")
    return Step(file, source, replaces=old)


def _same_source(
    file: SourceFile, path: str, name: str | None, fingerprint: str, known: list[Source]
) -> Source | None:
    """Two files of one name in different folders are two sources, unless they are equal."""
    if file.format.name == "wndb" and (english := [each for each in known if each.is_english]):
        return english[0]
    if file.format.name in ONE_PER_DATABASE and (
        same_format := [source for source in known if source.format == file.format.name]
    ):
        return same_format[0]
    if name:
        return next((source for source in known if source.name == name), None)
    at_path = [source for source in known if source.path == path]
    if file.parts:
        at_path = [source for source in at_path if source.format == file.format.name]
    if file.format.named_languages and file.lang and at_path:
        at_path = _of_same_language(file, at_path)
    equal = (
        source
        for source in known
        if source.format == file.format.name
        if source.fingerprint == _fingerprint_for(source, file, fingerprint)
    )
    return at_path[0] if at_path else next(equal, None)


def _fingerprint_for(source: Source, file: SourceFile, fingerprint: str) -> str:
    """The file's, had the reader of that source read it."""
    revision = source.reader_revision or 0
    if revision == file.format.revision:
        return fingerprint
    return replace(file, format=replace(file.format, revision=revision)).fingerprint()


def _of_same_language(file: SourceFile, at_path: list[Source]) -> list[Source]:
    """One sheet may hold several languages, and then each is a source.

    A file of one language that is loaded under another code replaces the mistake.
    """
    assert file.lang and file.format.named_languages
    wanted = set(file.lang.split(",")) - {ENGLISH}
    held = [set(source.languages) - {ENGLISH} for source in at_path]
    same = [source for source, own in zip(at_path, held, strict=True) if own == wanted]
    named = file.format.named_languages(Document(file.path, file.lang, encoding=file.encoding))
    return same or [
        source
        for source, own in zip(at_path, held, strict=True)
        if not (own <= named and wanted <= named)
    ]


def _names(path: Path) -> Iterator[str]:
    if re.fullmatch(METADATA_NAME, path.name):
        path = path.parents[path.parent.name == "cldf"]
    name = _clean(path.name if path.is_dir() else Path(plain_name(path)).stem)
    yield name
    yield f"{_clean(path.parent.name)}-{name}"
    yield from (f"{name}-{number}" for number in range(2, 1_000_000))


def _clean(name: str) -> str:
    # A name is typed in commands, and starts the ids of its rows up to a `#`.
    return re.sub(r"[\s#]+", "-", tidy(_text(name))).strip("-")[:100] or "source"


def _place(path: Path) -> str:
    return _text(str(path.resolve()))


def _text(name: str) -> str:
    return name.encode(errors="replace").decode()
