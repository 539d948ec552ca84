"""A TOML file that lists sources."""

from pathlib import Path

from wngraph.errors import InputError, WngraphError
from wngraph.readers.formats import KINDS
from wngraph.readers.toml_files import read_toml
from wngraph.sources.files import SourceFile, source_files

_KEYS = ("path", "format", "lang", "release", "name", "ili", "core", "encoding", "markers")


def read_manifest(path: Path | str) -> list[SourceFile]:
    """The files of its `[[wordnet]]`, `[[translations]]`, `[[wikipages]]` and other tables."""
    path = Path(path)
    found = []
    for kind, entries in read_toml(path, "manifest").items():
        if kind.lower() not in KINDS:
            known = ", ".join(f"[[{name}]]" for name in KINDS)
            raise InputError(path, f"unknown section {kind!r}; a manifest has {known}")
        for number, entry in enumerate(entries if isinstance(entries, list) else [entries], 1):
            try:
                found += source_files(kind.lower(), base=path.parent, **_options(entry))
            except InputError:
                raise
            except WngraphError as error:
                raise InputError(path, f"[[{kind}]] number {number}: {error}") from error
    if not found:
        raise InputError(path, "the manifest lists no source")
    return found


def _options(entry: object) -> dict[str, str]:
    if not isinstance(entry, dict):
        raise WngraphError('expected a table with a line such as path = "file"')
    options = {}
    for key, value in entry.items():
        if key.lower() not in _KEYS:
            raise WngraphError(f"unknown key {key!r}; the keys are {', '.join(_KEYS)}")
        if not isinstance(value, str) and not (key.lower() == "release" and type(value) is float):
            raise WngraphError(f"{key} must be a string in quotes")
        if "\0" in str(value) or (key.lower() in ("path", "ili", "core") and "\t" in str(value)):
            raise WngraphError(f"{key} holds a control character; write paths with /, not \\")
        options[key.lower()] = str(value)
    if not options.get("path"):
        raise WngraphError("it has no path")
    return options
