"""From what a user names to the files to load, each with its format and fingerprint."""

import glob
import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

from wngraph.errors import InputError, WngraphError
from wngraph.readers.formats import FORMATS, KINDS, Format, format_of
from wngraph.readers.lines import open_bytes, text_encoding
from wngraph.sources import archives, discovery, public
from wngraph.text.languages import language_tag


@dataclass(frozen=True)
class SourceFile:
    path: Path
    format: Format
    lang: str | None = None
    """Language tags, with commas between."""
    release: str | None = None
    name: str | None = None
    ili_map: Path | None = None
    """For a wordnet keyed to another release than the database's: that release's ILI map."""
    parts: tuple[Path, ...] = ()
    """The files of a source that has several."""
    encoding: str | None = None
    markers: str | None = None
    """What a Toolbox file's own markers stand for."""
    may_be_empty: bool = False
    """For a public source, which may turn out to have nothing in the language."""

    @property
    def files(self) -> list[Path]:
        return list(self.parts) or self.format.files_of(self.path)

    @property
    def size(self) -> int:
        return sum(path.stat().st_size for path in self.files)

    def fingerprint(self) -> str:
        """Equal for two files exactly when loading them gives the same rows."""
        digest = hashlib.sha256(repr((self.format.name, self.lang)).encode())
        if self.format.revision or self.encoding:
            digest.update(repr((self.format.revision, self.encoding)).encode())
        if self.markers:
            digest.update(self.markers.encode())
        if self.format.name == "wndb":
            # By content, so that every copy of one WordNet is the same source.
            for path in self.files:
                with open_bytes(path) as stream:
                    digest.update(hashlib.file_digest(stream, "sha256").digest())  # type: ignore[call-overload]
            return digest.hexdigest()
        digest.update(repr(self.release).encode())
        if self.format.kind == "translations" and self.lang is None:
            digest.update(self.path.name.encode(errors="replace"))  # It may name the languages.
        for path in [*self.files, *filter(None, [self.ili_map])]:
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
    encoding: str | None = None,
    markers: str | None = None,
    base: Path = Path(),
) -> list[SourceFile]:
    """The files that `path` names: a file, a folder, an archive, a glob or a public source.

    `kind` is wordnet, translations, wikipages, links, lemmas or stopwords.
    Paths are relative to `base`.
    """
    if kind not in KINDS:
        raise WngraphError(f"unknown kind of source {kind!r}; choose from {', '.join(KINDS)}")
    if kind != "wordnet" and (ili or core or release):
        raise WngraphError("ili, core and release go with a wordnet only")
    encoding = text_encoding(encoding) if encoding else None
    paths = _paths(base, path)
    found = [file for each in paths for file in _sources_at(each, kind, format, encoding)]
    for file in found:
        if encoding not in (None, "utf-8") and not file.format.takes_encoding:
            cause = f"{file.format.name} files are UTF-8 or declare an encoding; leave it out"
            raise InputError(file.path, cause)
        if markers and file.format.name != "toolbox":
            raise InputError(file.path, "markers go with a Toolbox file only")
    if name and len(found) > 1:
        raise WngraphError(f"one name cannot serve the {len(found)} files of {path}")
    ili_map = _one_path(base, ili) if ili else None
    found = [
        replace(
            file,
            lang=_languages(file.format, lang) if lang else None,
            release=release,
            name=name,
            encoding=encoding,
            markers=markers,
            ili_map=ili_map if file.format.name not in ("wndb", "lmf") else None,
        )
        for file in found
    ]
    if ili_map and not all(file.ili_map for file in found):
        found.append(SourceFile(ili_map, FORMATS["ili"], release=release))
    if core:
        found.append(SourceFile(_one_path(base, core), FORMATS["core"]))
    return found


def _sources_at(path: Path, kind: str, named: str | None, encoding: str | None) -> list[SourceFile]:
    folder = archives.unpacked(path) if archives.is_archive(path) else path
    if folder.is_dir():
        singles = discovery.single_sources(folder, kind)
        found = [SourceFile(each, format_of(each, kind, None, encoding)) for each in singles]
        for name, parts in discovery.sources_in_parts(folder, kind).items():
            found.append(SourceFile(folder, FORMATS[name], parts=parts))
        if found := [file for file in found if (named or "").lower() in ("", file.format.name)]:
            return found
        if folder != path and (only := discovery.only_file(folder)):
            return [SourceFile(only, format_of(only, kind, named, encoding))]
        if folder != path:
            raise InputError(path, f"the archive holds no {named or kind} files that wngraph knows")
    return [SourceFile(path, format_of(path, kind, named, encoding))]


def _languages(file_format: Format, codes: str) -> str:
    tags = [language_tag(code) for code in codes.split(",")]
    if file_format.languages == 0:
        raise WngraphError(f"{file_format.name} files name their own languages; leave out lang")
    if len(set(tags)) != len(tags) or len(tags) > (file_format.languages or len(tags)):
        raise WngraphError(f"{codes!r} names too many languages, or one twice")
    return ",".join(tags if file_format.languages else sorted(tags))


def _paths(base: Path, named: Path | str) -> list[Path]:
    path = base / Path(named).expanduser()
    if path.exists():
        if not (path.is_file() or path.is_dir()):
            raise InputError(path, "this is a pipe or a device; save its contents to a file")
        return [path]
    if public.is_public_name(str(named)):
        return public.download_sources([str(named)])
    matches = glob.glob(str(Path(named).expanduser()), root_dir=base, recursive=True)  # noqa: PTH207
    if not matches:
        raise InputError(path, "no such file")
    return [base / match for match in sorted(matches)]


def _one_path(base: Path, named: Path | str) -> Path:
    paths = _paths(base, named)
    if len(paths) > 1 or not paths[0].is_file():
        raise InputError(base / named, "expected one file")
    return paths[0]
