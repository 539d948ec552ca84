"""Telling a file's format from its name and its first lines."""

import re
from itertools import islice
from pathlib import Path

from wngraph.errors import InputError
from wngraph.readers.dictionaries import cldf_tables
from wngraph.readers.json_objects import LONGEST_OBJECT, object_lines, parsed
from wngraph.readers.lines import open_bytes, plain_name, read_lines
from wngraph.readers.workbooks import is_workbook

_HEAD_BYTES = 1 << 16
_SAMPLE_LINES = 12
_SAMPLE_CHARACTERS = 500
_SUFFIXES = {
    ".dict": "dictd",
    ".lift": "lift",
    ".sfm": "toolbox",
    ".parquet": "parquet",
    ".sql": "sql",
}
_ROOTS = {
    "lift": "lift",
    "LexicalResource": "lmf",
    "mediawiki": "mediawiki",
    "doc": "wikiextractor",
    "wikipediaComparable": "comparable",
    "Page": "comparable",
}
_ROOT = re.compile(rf"<({'|'.join(_ROOTS)})[\s>]")
_UNREAD_XML = {
    r"<dictionary[\s>](?s:.*)<(sdefs?|section|alphabet)\b": "an Apertium dictionary, which wngraph "
    "does not read; write its pairs as a table (lt-expand lists them)",
    r"<TEI[\s>]": "TEI, which wngraph does not read; FreeDict has each dictionary as dictd too",
}
# The fields that only one format's objects have.
_FIELDS = {
    "jsonl": [{"articles"}],
    "kaikki": [{"word"}, {"title", "redirect"}],
    "wikidata": [{"id", "type"}, {"sitelinks"}, {"entities"}],
    "enterprise": [{"name", "identifier"}, {"article_body"}],
    "wikiextractor": [{"title", "text"}],
    "api": [{"query"}],
}
_SYNSET = r'"?[\w:-]{0,12}\d{8}-[nvasr]"?'
_NEXT_CELL = r'\s*[\t,;|]\s*"?'
# What a line of each format looks like. Tables of words have no pattern of their own.
_LINES = {
    "omw": rf"{_SYNSET}{_NEXT_CELL}(\w+:)?(lemma|def|exe)\b",
    "ili": rf'"?(i\d+|in)"?{_NEXT_CELL}{_SYNSET}|{_SYNSET}{_NEXT_CELL}i\d+',
    "core": rf"{_SYNSET}[\s,;]*$",
    "buchmeier": r"[^\t{]+(\{[^\t]*)? ::( |$)",
    "toolbox": r"\\(_sh v|lx\b)",
    "cedict": r"\S+ \S+ \[[^\]]*\]\]? (\{[^}]*\} )?/",
    "sql": r"-- (MySQL|MariaDB) dump|CREATE TABLE `",
}


def detected_format(path: Path, kind: str, encoding: str | None = None) -> str | None:
    name = plain_name(path).lower()
    if path.is_dir():
        return "wndb"
    if found := _SUFFIXES.get(Path(name).suffix):
        return found
    if is_workbook(path) and kind == "translations":
        return "bilingual"
    if cldf_tables.is_table(path) or (name.endswith(".json") and cldf_tables.is_metadata(path)):
        return "cldf"
    _refuse_by_name(path, name)
    with open_bytes(path) as stream:
        # Without its zero bytes, UTF-16 shows the same markup.
        head = stream.read(_HEAD_BYTES).replace(b"\0", b"").decode("ascii", "ignore").lstrip()
    if re.match(r"<[!?a-zA-Z][^>]*>", head):
        return _xml_format(path, head, kind)
    if re.match(r'(\[\s*)?\{\s*"', head) or name.endswith((".jsonl", ".ndjson", ".json")):
        return _json_format(path, kind)
    lines = (
        line.strip()[:_SAMPLE_CHARACTERS] for _, line in read_lines(path, LONGEST_OBJECT, encoding)
    )
    sample = list(
        islice((line for line in lines if line and not line.startswith("#")), _SAMPLE_LINES)
    )
    if not sample:
        raise InputError(path, "the file is empty, or holds only comments")
    if 2 * sum(line.startswith("\\") for line in sample) > len(sample):
        return "toolbox"
    matches = (name for line in sample for name, x in _LINES.items() if re.match(x, line, re.I))
    return next(matches, None)


def _refuse_by_name(path: Path, name: str) -> None:
    if re.fullmatch(r"(data|index)\.(noun|verb|adj|adv|sense)", name):
        raise InputError(path, "this is one part of a WordNet; name its folder")
    if name.endswith(".index"):
        raise InputError(path, "this is a dictd index; name the .dict.dz file beside it")
    if "-multistream-index" in name:
        raise InputError(path, "this is the index of a dump; name the .xml.bz2 file alone")
    if name.endswith((".xlsx", ".xls", ".ods")):
        raise InputError(path, "this is a workbook; save its sheet as CSV in UTF-8")
    if name.endswith((".fwdata", ".fwbackup")):
        raise InputError(path, "this is a FLEx project; export its lexicon from FLEx as LIFT")
    if name.endswith(".lift-ranges"):
        raise InputError(path, "this lists a lexicon's labels; name the .lift file beside it")
    if name.endswith((".doc", ".docx", ".odt", ".pdf", ".rtf")):
        raise InputError(path, "this is a document; copy its words into a table")


def _xml_format(path: Path, head: str, kind: str) -> str:
    root = _ROOT.search(head)
    if root is None:
        for pattern, what in _UNREAD_XML.items():
            if re.search(pattern, head):
                raise InputError(path, f"this is {what}")
        raise InputError(path, "this is HTML or XML, perhaps an error page saved in its place")
    if root[1] != "mediawiki":
        return _ROOTS[root[1]]
    site = re.search(r"<sitename>(.*?)</siteinfo>", head, re.DOTALL)
    is_wiktionary = "wiktionary" in site[1][:300].lower() if site else kind == "translations"
    return "wiktionary" if is_wiktionary else "mediawiki"


def _json_format(path: Path, kind: str) -> str:
    for number, line in islice(object_lines(path), 1):
        with parsed(path, number, line, "a JSON object") as value:
            found = (name for name, sets in _FIELDS.items() if any(s <= value.keys() for s in sets))
            return next(found, "kaikki" if kind == "translations" else "jsonl")
    raise InputError(path, "the file is empty, or holds only comments")
