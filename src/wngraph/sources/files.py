"""From what a user names to the files to load, each with its format and fingerprint."""

import glob
import hashlib
from dataclasses import dataclass
from pathlib import Path

from wngraph.errors import InputError, WngraphError
from wngraph.readers.formats import FORMATS, KINDS, Format, format_of
from wngraph.readers.lines import open_bytes
from wngraph.sources import catalogue
from wngraph.text.languages import language_tag


@dataclass(frozen=True)
class SourceFile:
    path: Path
    format: Format
    lang: str | None = None
    """One language tag, or two with a comma between."""
    release: str | None = None
    name: str | None = None
    ili_map: Path | None = None
    """For a wordnet keyed to another release than the database's: that release's ILI map."""

    def fingerprint(self) -> str:
        """Equal for two files exactly when loading them gives the same rows."""
        digest = hashlib.sha256(repr((self.format.name, self.lang)).encode())
        if self.path.is_dir():
            # By content, so that every copy of one WordNet is the same source.
            for path in self.format.files_of(self.path):
                with open_bytes(path) as stream:
                    digest.update(hashlib.file_digest(stream, "sha256").digest())  # type: ignore[call-overload]
            return digest.hexdigest()
        digest.update(repr(self.release).encode())
        if self.format.kind == "translations" and self.lang is None:
            digest.update(self.path.name.encode(errors="replace"))  # It may name the languages.
        for path in [*self.format.files_of(self.path), *filter(None, [self.ili_map])]:
            with path.open("rb") as raw:
                digest.update(hashlib.file_digest(raw, "sha256").digest())
        return digest.hexdigest()


def source_files(
    kind: str,
    path: Path | str,
    *,
    format: str | None = None,
    lang: str | None = None,
    release: str | None = None,
    name: str | None = None,
    ili: Path | str | None = None,
    core: Path | str | None = None,
    base: Path = Path(),
) -> list[SourceFile]:
    """The files that `path` names: a file, a folder, a glob, or `pwn30` to download it.

    `kind` is wordnet, translations, wikipages, lemmas or stopwords. Paths are relative to `base`.
    """
    if kind not in KINDS:
        raise WngraphError(f"unknown kind of source {kind!r}; choose from {', '.join(KINDS)}")
    if kind != "wordnet" and (ili or core or release):
        raise WngraphError("ili, core and release go with a wordnet only")
    lang = _languages(kind, lang) if lang else None
    paths = _paths(base, path)
    if name and len(paths) > 1:
        raise WngraphError(f"one name cannot serve the {len(paths)} files of {path}")
    ili_map = _one_path(base, ili) if ili else None
    found = []
    for each in paths:
        file_format = format_of(each, kind, format)
        bridge = ili_map if file_format.name != "wndb" else None
        found.append(SourceFile(each, file_format, lang, release, name, bridge))
        if ili_map and not bridge:
            found.append(SourceFile(ili_map, FORMATS["ili"], release=release))
    if core:
        found.append(SourceFile(_one_path(base, core), FORMATS["core"]))
    return found


def _languages(kind: str, codes: str) -> str:
    tags = [language_tag(code) for code in codes.split(",")]
    if kind == "wikipages":
        raise WngraphError("Wikipage files name their own languages; leave out lang")
    if len(set(tags)) != len(tags) or len(tags) > (2 if kind == "translations" else 1):
        raise WngraphError(f"{codes!r} names too many languages, or one twice")
    return ",".join(tags)


def _paths(base: Path, named: Path | str) -> list[Path]:
    path = base / Path(named).expanduser()
    if path.exists():
        if not (path.is_file() or path.is_dir()):
            raise InputError(path, "this is a pipe or a device; save its contents to a file")
        return [path]
    if downloaded := catalogue.fetch(str(named)):
        return [downloaded]
    matches = glob.glob(str(Path(named).expanduser()), root_dir=base, recursive=True)  # noqa: PTH207
    if not matches:
        raise InputError(path, "no such file")
    return [base / match for match in sorted(matches)]


def _one_path(base: Path, named: Path | str) -> Path:
    paths = _paths(base, named)
    if len(paths) > 1 or not paths[0].is_file():
        raise InputError(base / named, "expected one file")
    return paths[0]
