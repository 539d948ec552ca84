"""The public sources that `loaders/` describes."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from typing import Any

from wngraph import folders


@dataclass(frozen=True)
class PublicSource:
    name: str
    title: str
    kind: str
    format: str
    address: str
    citation: str
    licence: str | None = None
    """None where each file states its own."""
    files: str | None = None
    """A pattern that the names of its published files match."""
    titles: str | None = None
    """A pattern that the titles in its files match, for files of any name."""
    also: Sequence[str] = ()
    """Other formats that its text is published in."""
    argument: str | None = None
    """What follows a colon in its name, as in `wikipedia:LANG`."""
    size: str | None = None
    """Roughly. The publisher is asked for the true size before a download."""
    download: dict[str, Any] | None = None

    @property
    def usage(self) -> str:
        return f"{self.name}:{self.argument}" if self.argument else self.name


@cache
def catalogue() -> dict[str, PublicSource]:
    return {
        path.stem: PublicSource(path.stem, **tomllib.loads(path.read_text(encoding="utf-8")))
        for path in sorted(folders.packaged("loaders").glob("*.toml"))
    }


def public_sources() -> list[PublicSource]:
    return list(catalogue().values())


def publisher_of(path: Path, format_name: str, title: str | None = None) -> PublicSource | None:
    """The public source that a file appears to come from."""
    entries = (e for e in catalogue().values() if format_name in (e.format, *e.also))
    for entry in entries:
        is_titled = title and entry.titles and fnmatch(title, entry.titles)
        if is_titled or fnmatch(path.name, entry.files or entry.name):
            return entry
    return None
