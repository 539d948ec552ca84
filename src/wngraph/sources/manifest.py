"""A TOML file that lists sources, and may say how the wordnet is published."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from wngraph.errors import InputError, WngraphError
from wngraph.readers.formats import KINDS
from wngraph.readers.toml_files import read_toml
from wngraph.sources.files import SourceFile, source_files
from wngraph.sources.publication import FIELDS, checked_fields
from wngraph.text.languages import language_tag

_KEYS = ("path", "format", "lang", "release", "name", "ili", "core", "encoding", "markers")
_EXPORT = "export"


def read_manifest(path: Path | str) -> list[SourceFile]:
    """The files of its `[[wordnet]]`, `[[translations]]`, `[[wikipages]]` and other tables."""
    path = Path(path)
    read_publications(path)  # So that a slip in them is found before anything is loaded.
    found = []
    for kind, place, entry in _tables(path):
        if kind != _EXPORT:
            with _naming(path, place):
                found += source_files(kind, base=path.parent, **_source_options(entry))
    if not found:
        raise InputError(path, "the manifest lists no source")
    return found


def read_publications(path: Path | str) -> dict[str, dict[str, str]]:
    """The fields of each `[export]` table, by its language. That is "" if it names none."""
    found: dict[str, dict[str, str]] = {}
    for kind, place, entry in _tables(Path(path)):
        if kind == _EXPORT:
            with _naming(Path(path), place):
                fields = _options(entry, ("lang", *FIELDS))
                lang = fields.pop("lang", "")
                if (lang := lang and language_tag(lang)) in found:
                    raise WngraphError("an earlier one is for the same language; give each a lang")
                found[lang] = checked_fields(fields, prefix="")
    return found


def _tables(path: Path) -> Iterator[tuple[str, str, object]]:
    """Each with its kind, and what errors call it."""
    for kind, entries in read_toml(path, "manifest").items():
        if kind.lower() in (*FIELDS, "license"):
            raise InputError(path, f"{kind} belongs under a line that says [{_EXPORT}]")
        if kind.lower() not in (*KINDS, _EXPORT):
            known = ", ".join(f"[[{name}]]" for name in KINDS)
            cause = f"unknown section {kind!r}; a manifest has {known} and [{_EXPORT}]"
            raise InputError(path, cause)
        if not isinstance(entries, list):
            yield kind.lower(), f"[{kind}]", entries
            continue
        for number, entry in enumerate(entries, 1):
            yield kind.lower(), f"[[{kind}]] number {number}", entry


@contextmanager
def _naming(path: Path, place: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except WngraphError as error:
        raise InputError(path, f"{place}: {error}") from error


def _source_options(entry: object) -> dict[str, str]:
    options = _options(entry, _KEYS)
    for key, value in options.items():
        if "\0" in value or (key in ("path", "ili", "core") and "\t" in value):
            raise WngraphError(f"{key} holds a control character; write paths with /, not \\")
    if not options.get("path"):
        raise WngraphError("it has no path")
    return options


def _options(entry: object, keys: Sequence[str]) -> dict[str, str]:
    if not isinstance(entry, dict):
        raise WngraphError(f'expected a table with a line such as {keys[0]} = "…"')
    options = {}
    for written, value in entry.items():
        key = written.lower().replace("license", "licence")
        if key not in keys:
            raise WngraphError(f"unknown key {written!r}; the keys are {', '.join(keys)}")
        if key in options:
            raise WngraphError(f"{key} is given twice")
        # A version is not taken as a number, since 1.10 would be 1.1.
        if not isinstance(value, str) and not (key == "release" and type(value) is float):
            raise WngraphError(f"{written} must be a string in quotes")
        options[key] = str(value)
    return options
