"""Finding the published files in a folder or an unpacked archive."""

import re
from pathlib import Path

from wngraph.readers.dictionaries.cldf_tables import METADATA_NAME, is_metadata
from wngraph.readers.lines import plain_name

# By kind and format, the names of files that are each a source, and of those that together are one.
_SINGLE = {
    "wordnet": r"wn-data-.*\.tab|.*\.xml",
    "translations": r".*\.(dict|lift|sfm|mdf|u8)",
    "wikipages": r".*\.xml(-p\d+p\d+)?|.*\.jsonl",
}
_PARTS = {
    "wikiextractor": r"wiki_\d+",
    "parquet": r".*\.parquet",
    "enterprise": r".*\.ndjson",
    "sql": r".*-(langlinks|page_props|page)\.sql",
}


def single_sources(folder: Path, kind: str) -> list[Path]:
    if kind == "wordnet":
        databases = {path.parent for path in _named(folder, r"data\.(noun|verb|adj|adv)")}
        if folder in databases:
            return [folder]
        return [*sorted(databases), *_named(folder, _SINGLE[kind])]
    # A CLDF dataset's repository also holds the files that it was made from.
    if kind == "translations" and (found := [*filter(is_metadata, _named(folder, METADATA_NAME))]):
        return found
    return _named(folder, _SINGLE[kind]) if kind in _SINGLE else []


def sources_in_parts(folder: Path, kind: str) -> dict[str, tuple[Path, ...]]:
    """By format."""
    found = {name: tuple(_named(folder, x)) for name, x in _PARTS.items() if kind == "wikipages"}
    return {name: parts for name, parts in found.items() if parts}


def only_file(folder: Path) -> Path | None:
    """Of an archive that only compresses one file."""
    found = _named(folder, ".*")
    return found[0] if len(found) == 1 else None


def _named(folder: Path, pattern: str) -> list[Path]:
    paths = (path for path in folder.rglob("[!.]*") if path.is_file())
    return sorted(path for path in paths if re.fullmatch(pattern, plain_name(path), re.IGNORECASE))
