"""The public sources that `loaders/` describes."""

import tomllib
import zipfile
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from wngraph import files, folders, maven


@dataclass(frozen=True)
class PublicSource:
    name: str
    title: str
    kind: str
    format: str
    address: str
    citation: str
    licence: str | None = None
    files: str | None = None
    """A pattern that the names of its published files match."""
    maven: dict[str, str] | None = None


@cache
def catalogue() -> dict[str, PublicSource]:
    return {
        path.stem: PublicSource(path.stem, **tomllib.loads(path.read_text(encoding="utf-8")))
        for path in sorted(folders.packaged("loaders").glob("*.toml"))
    }


def publisher_of(path: Path, format_name: str) -> PublicSource | None:
    """The public source that a file appears to come from."""
    entries = (entry for entry in catalogue().values() if entry.format == format_name)
    return next((e for e in entries if fnmatch(path.name, e.files or e.name)), None)


def fetch(name: str) -> Path | None:
    """The cached copy of the source of that name, if it is one that wngraph can download."""
    entry = catalogue().get(name)
    if entry is None or entry.maven is None:
        return None
    folder = folders.cache() / "sources" / name
    with files.locked(folder.with_suffix(".lock"), f"downloading {name}"):
        if not folder.exists():
            jar = maven.Jar(entry.maven["coordinate"], entry.maven["sha256"])
            maven.fetch([(jar, folder.parent)], entry.title)
            draft = folder.with_suffix(".part")
            draft.mkdir(exist_ok=True)
            with zipfile.ZipFile(folder.parent / jar.file_name) as archive:
                for member in zipfile.Path(archive, entry.maven["folder"] + "/").iterdir():
                    (draft / member.name).write_bytes(member.read_bytes())
            draft.rename(folder)
            (folder.parent / jar.file_name).unlink()
    return folder
