"""Exporting the wordnet that `map` built."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from wngraph import files
from wngraph.errors import InputError, StateError, WngraphError
from wngraph.export import omw
from wngraph.settings import choose
from wngraph.store import links, runs
from wngraph.store.database import Database
from wngraph.store.links import Entry
from wngraph.store.runs import Run
from wngraph.store.sources import Source, all_sources
from wngraph.text.languages import language_tag

Writer = Callable[[TextIO, str, Iterable[Entry], list[Source]], None]

_WRITERS: dict[str, Writer] = {"tab": omw.write}


@dataclass(frozen=True)
class Exported:
    path: Path
    run: Run
    entries: list[Entry]


def check_output(path: Path, format: str | None, min_confidence: float) -> Writer:
    """The writer for the file. It fails now if the export would fail later."""
    if not 0 <= min_confidence <= 1:
        raise WngraphError(f"--min-confidence is {min_confidence}, not from 0 to 1")
    files.check_writable(path)
    name = (format or path.suffix).lower().lstrip(".")
    if not format and name not in _WRITERS:
        known = ", ".join(f".{suffix}" for suffix in _WRITERS)
        raise InputError(path, f"its suffix names no format; end it in {known}, or give --format")
    return choose("format", "tab" if name == "omw" else name, _WRITERS)


def export_wordnet(
    db: Database,
    lang: str,
    path: Path | str,
    *,
    format: str | None = None,
    min_confidence: float = 0,
) -> Exported:
    """Write the language's latest mapping. The file is replaced whole or not at all."""
    lang, path = language_tag(lang), Path(path)
    write = check_output(path, format, min_confidence)
    with db.exclusive():
        sources = all_sources(db)
        protect_sources(path, (Path(source.path) for source in sources))
        run = runs.usable(runs.latest_mapping(db, lang), f"map {lang}")
        entries = links.read_entries(db, run, min_confidence)
    if not entries:
        cause = (
            f"none of its {run.links:,} links has confidence {min_confidence} or more"
            if run.links
            else "no word was mapped; it needs more pages, or a larger dictionary"
        )
        raise StateError(f"there is nothing to export for {lang}: {cause}")
    with files.writing_text(path) as stream:
        write(stream, lang, entries, [source for source in sources if source.name in run.sources])
    return Exported(path, run, entries)


def protect_sources(path: Path, sources: Iterable[Path]) -> None:
    if path.resolve() in {source.resolve() for source in sources}:
        raise InputError(path, "this file is one of the sources; write to another")
