"""Every format that wngraph reads, and how a file's format is told."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from wngraph.errors import InputError, WngraphError
from wngraph.readers import (
    bilingual,
    buchmeier,
    dictd,
    lift,
    omw,
    sitelinks,
    synset_lists,
    wikipage_lines,
    wndb,
    word_lists,
)
from wngraph.readers.lines import plain_name, read_lines
from wngraph.readers.records import Document, Record


@dataclass(frozen=True)
class Format:
    name: str
    kind: str
    read: Callable[[Document], Iterator[Record]]
    files_of: Callable[[Path], list[Path]] = lambda path: [path]


FORMATS = {
    entry.name: entry
    for entry in (
        Format("wndb", "wordnet", wndb.read, wndb.files_of),
        Format("ili", "wordnet", synset_lists.read_ili),
        Format("core", "wordnet", synset_lists.read_core),
        Format("omw", "wordnet", omw.read),
        Format("buchmeier", "translations", buchmeier.read),
        Format("dictd", "translations", dictd.read, dictd.files_of),
        Format("lift", "translations", lift.read),
        Format("bilingual", "translations", bilingual.read),
        Format("jsonl", "wikipages", wikipage_lines.read),
        Format("sitelinks", "wikipages", sitelinks.read),
        Format("lemmas", "lemmas", word_lists.read_lemmas),
        Format("stopwords", "stopwords", word_lists.read_stop_words),
    )
}
KINDS = tuple(dict.fromkeys(entry.kind for entry in FORMATS.values()))

_SYNSET = r'"?[\w:-]{0,12}\d{8}-[nvasr]"?'
_NEXT_CELL = r'\s*[\t,;|]\s*"?'
# What a line of each format looks like. Tables of words have no look of their own.
_LOOKS = {
    "omw": rf"{_SYNSET}{_NEXT_CELL}(\w+:)?(lemma|def|exe)\b",
    "ili": rf'"?(i\d+|in)"?{_NEXT_CELL}{_SYNSET}|{_SYNSET}{_NEXT_CELL}i\d+',
    "core": rf"{_SYNSET}[\s,;]*$",
    "buchmeier": r"[^\t{]+(\{[^\t]*)? ::( |$)",
    "jsonl": r'\{\s*"',
}
_PLAIN_TABLES = {"translations": "bilingual", "wikipages": "sitelinks"}


def format_of(path: Path, kind: str, named: str | None = None) -> Format:
    """The format that the user named or, failing that, the one that the file looks like."""
    choices = [name for name, entry in FORMATS.items() if entry.kind == kind]
    if named:
        name = named.lower()
        name = _PLAIN_TABLES.get(kind, name) if name in ("tsv", "csv") else name
        if name not in choices:
            raise WngraphError(f"unknown {kind} format {named!r}; choose from {', '.join(choices)}")
        return FORMATS[name]
    if path.is_dir() and kind != "wordnet":
        raise InputError(path, "this is a folder; name the files in it")
    found = choices[0] if len(choices) == 1 else _look(path) or _PLAIN_TABLES.get(kind)
    if found is None:
        raise InputError(path, "not a WNDB folder, an OMW tab file, an ILI map or a Core list")
    if found not in choices:
        right = FORMATS[found].kind
        raise InputError(path, f"this holds {right} ({found}), not {kind}; load it as {right}")
    return FORMATS[found]


def _look(path: Path) -> str | None:
    name = plain_name(path).lower()
    if path.is_dir():
        return "wndb"
    if name.endswith(".dict"):
        return "dictd"
    if name.endswith(".lift"):
        return "lift"
    if re.fullmatch(r"(data|index)\.(noun|verb|adj|adv|sense)", name):
        raise InputError(path, "this is one part of a WordNet; name its folder")
    if name.endswith(".index"):
        raise InputError(path, "this is a dictd index; name the .dict.dz file beside it")
    if name.endswith((".xlsx", ".xls", ".ods")):
        raise InputError(path, "this is a workbook; save its sheet as CSV in UTF-8")
    lines = (line.strip()[:500] for _, line in read_lines(path, wikipage_lines.LONGEST_PAGE))
    sample = list(islice((line for line in lines if line and not line.startswith("#")), 12))
    if not sample:
        raise InputError(path, "the file is empty, or holds only comments")
    if any(re.search(r"<lift[\s>]", line) for line in sample):
        return "lift"
    if re.match(r"<[!?a-zA-Z]", sample[0]) and ">" in sample[0]:
        raise InputError(path, "this is HTML or XML, perhaps an error page saved in its place")
    for line in sample:
        for found, look in _LOOKS.items():
            if re.match(look, line, re.IGNORECASE):
                return found
    return "jsonl" if name.endswith((".jsonl", ".ndjson", ".json")) else None
