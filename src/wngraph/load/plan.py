"""Which files are new, changed or already loaded, and what each source is called."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from wngraph.errors import InputError
from wngraph.readers.formats import FORMATS
from wngraph.readers.lines import plain_name
from wngraph.sources.files import SourceFile
from wngraph.store.sources import LOADED, Source
from wngraph.text.spelling import tidy

ONE_PER_DATABASE = ("wndb", "ili", "core")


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
    for file in sorted(files, key=lambda file: order.index(file.format.name)):
        step = _step(file, [*(step.source for step in steps.values()), *loaded])
        earlier = steps.setdefault(step.source.name, step)
        if earlier.source.fingerprint != step.source.fingerprint:
            cause = f"it and {earlier.file.path} would both be the source {step.source.name}"
            raise InputError(file.path, cause)
    return list(steps.values())


def _step(file: SourceFile, known: list[Source]) -> Step:
    path = _text(str(file.path.resolve()))
    fingerprint = file.fingerprint()
    name = _clean(file.name) if file.name else None
    old = _same_source(file, path, name, fingerprint, known)
    if old and old.kind != file.format.kind:
        raise InputError(file.path, f"it is already loaded as {old.kind}; unload {old.name} first")
    if old and old.state == LOADED and old.fingerprint == fingerprint:
        if not Path(old.path).exists():
            old.path = path
        return Step(file, old, unchanged=True)
    taken = {source.name for source in known}
    name = old.name if old else name or next(n for n in _names(Path(path)) if n not in taken)
    source = Source(name, file.format.kind, file.format.name, path, fingerprint=fingerprint)
    return Step(file, source, replaces=old)


def _same_source(
    file: SourceFile, path: str, name: str | None, fingerprint: str, known: list[Source]
) -> Source | None:
    """Two files of one name in different folders are two sources, unless they are equal."""
    if file.format.name in ONE_PER_DATABASE and (
        same_format := [source for source in known if source.format == file.format.name]
    ):
        return same_format[0]
    if name:
        return next((source for source in known if source.name == name), None)
    at_path = [source for source in known if source.path == path]
    if file.format.name == "bilingual" and file.lang and "," in file.lang:
        # One sheet may hold several pairs of languages.
        pair = set(file.lang.split(","))
        at_path = [source for source in at_path if pair >= set(source.languages)]
    return next(iter(at_path or [s for s in known if s.fingerprint == fingerprint]), None)


def _names(path: Path) -> Iterator[str]:
    name = _clean(path.name if path.is_dir() else Path(plain_name(path)).stem)
    yield name
    yield f"{_clean(path.parent.name)}-{name}"
    yield from (f"{name}-{number}" for number in range(2, 1_000_000))


def _clean(name: str) -> str:
    # A name is typed in commands, and starts the ids of its rows up to a `#`.
    return re.sub(r"[\s#]+", "-", tidy(_text(name))).strip("-")[:100] or "source"


def _text(name: str) -> str:
    return name.encode(errors="replace").decode()
