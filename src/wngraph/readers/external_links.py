"""Links from synsets to other graphs: a table of two columns or more, or SSSOM."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from wngraph.errors import InputError
from wngraph.readers.entries import confidence_of
from wngraph.readers.lines import read_lines
from wngraph.readers.records import Document, ExternalLink
from wngraph.readers.synset_lists import ILI_ID
from wngraph.readers.tables import Row, read_rows
from wngraph.text import iris
from wngraph.text.spelling import tidy

_TITLE_ROWS = 5
_LONGEST_IRI = 2000
_PREFIX = re.compile(r'"?#\s+([\w.-]+):\s*"*([a-zA-Z][\w+.-]*:[^\s"]*?)"*[\s,;]*$')
_LICENCE = re.compile(r'"?#\s*license:\s*"*([^"\t]+?)"*[\s,;]*$')
_OFFSET = re.compile(r"(?<![0-9])([0-9]{8})[-.]?([nvasr])$", re.IGNORECASE)
_NAME = re.compile(r"\S+\.[nvasr]\.[0-9]{2,}", re.IGNORECASE)
_SYNSET_COLUMNS = ("pwn30", "synset", "subject_id")
_TARGET_COLUMNS = ("object_id", "wikidata", "wikipedia", "dbpedia", "target", "iri", "uri", "url")
_USED_COLUMNS = (
    *_SYNSET_COLUMNS,
    *_TARGET_COLUMNS,
    *("ili", "predicate_id", "predicate_modifier", "confidence"),
)
_OTHER_HEADINGS = {
    "synset": "((wn|pwn|wordnet)_?)?(synset|offset)(_?id)?",
    "ili": "((wn|wordnet)_)?c?ili(_?id)?",
    "wikidata": "(wn_)?((wd|wikidata)(_?(q?id|item))?|q_?id)",
}
_INVERSES = {"broadMatch": "narrowMatch", "narrowMatch": "broadMatch"}


def read(document: Document) -> Iterator[ExternalLink]:
    prefixes = iris.PREFIXES | _declared(document)
    table = (
        row for row in read_rows(document.path, document.encoding) if not row[1][0].startswith("#")
    )
    columns, rows = _columns(document, table)
    if "pwn30" in columns:
        document.release = "3.0"
    unused = [place for place, name in enumerate(columns) if name and name not in _USED_COLUMNS]
    for line, cells in rows:
        for place in unused:
            if place < len(cells) and cells[place]:
                document.skip(f"cells of the unused column “{columns[place][:40]}”", line)
        try:
            found = list(_links(document, dict(zip(columns, cells, strict=False)), prefixes, line))
        except ValueError as error:
            raise InputError(document.path, str(error), line) from error
        if not found:
            document.skip("rows that link no synset", line)
        yield from found


def _declared(document: Document) -> dict[str, str]:
    """The prefixes in SSSOM's commented header."""
    prefixes = {}
    for _, line in islice(read_lines(document.path, encoding=document.encoding), 10_000):
        if licence := _LICENCE.match(line[:1000]):
            document.licence = licence[1]
        elif declared := _PREFIX.match(line[:1000]):
            prefixes[declared[1].lower()] = declared[2]
    return prefixes


def _columns(document: Document, rows: Iterator[Row]) -> tuple[list[str], Iterator[Row]]:
    header: Row | None = None
    for line, cells in islice(rows, _TITLE_ROWS):
        names = [_column(cell) for cell in cells]
        if {*_SYNSET_COLUMNS, "ili"} & set(names) and set(_TARGET_COLUMNS) & set(names):
            return names, rows
        if len(filled := list(filter(None, cells))) > 1 and any(map(_synset, filled[:2])):
            if header and not any(map(_is_target, filled[:2])):
                unknown = ", ".join(repr(cell[:30]) for cell in header[1] if cell)
                cause = f"these columns are unknown: {unknown}; head two `synset` and `wikidata`"
                raise InputError(document.path, cause + " or `iri`", header[0])
            first = cells.index(filled[0])
            return [*[""] * first, "synset", "target"], chain([(line, cells)], rows)
        document.skip("rows above the table", line)
        header = (line, cells) if len(filled) > 1 else None
    cause = "expected a synset and an IRI on each row, or a header such as `synset wikidata`"
    raise InputError(document.path, cause)


def _column(heading: str) -> str:
    """Its usual name, from one such as `wn_synset` or `Wikidata QID`."""
    name = re.sub(r"[\s-]+", "_", heading.lower())
    found = (usual for usual, pattern in _OTHER_HEADINGS.items() if re.fullmatch(pattern, name))
    return next(found, name)


def _is_target(cell: str) -> bool:
    return not _synset(cell) and bool(re.fullmatch(r"[Qq][0-9]+|<?[\w.+-]+:\S+", cell))


def _links(
    document: Document, row: dict[str, str], prefixes: dict[str, str], line: int
) -> Iterator[ExternalLink]:
    own = next(filter(None, map(row.get, _SYNSET_COLUMNS)), "")
    targets = list(filter(None, map(row.get, _TARGET_COLUMNS)))
    predicate = _iri(row.get("predicate_id") or "skos:exactMatch", prefixes)
    if own and not _synset(own) and len(targets) == 1 and _synset(targets[0]):
        own, targets, name = targets[0], [own], predicate.removeprefix(iris.SKOS)
        predicate = iris.SKOS + _INVERSES[name] if name in _INVERSES else predicate
    synset, ili = _synset(own), _synset(row.get("ili", ""))
    if own and not (synset or ili) and "subject_id" not in row:
        raise ValueError(f"{own[:60]!r} is no synset id, synset name or ILI id")
    if synset and ili:
        document.ilis[synset] = ili
    if (synset := synset or ili) and row.get("predicate_modifier", "").lower() != "not":
        for target in targets:
            yield ExternalLink(
                synset, predicate, _iri(tidy(target), prefixes), _confidence(row), line
            )


def _synset(cell: str) -> str | None:
    """From an id, a name or an ILI id, bare or at the end of an IRI."""
    if offset := _OFFSET.search(cell):
        return f"{offset[1]}-{offset[2].lower().replace('s', 'a')}"
    last = re.split("[/:#]", cell)[-1].lower()
    return last if ILI_ID.fullmatch(last) else cell.lower() if _NAME.fullmatch(cell) else None


def _iri(cell: str, prefixes: dict[str, str]) -> str:
    prefix, colon, rest = cell.strip("<>").partition(":")
    if colon and prefix.lower() in prefixes and not rest.startswith("//"):
        cell = prefixes[prefix.lower()] + rest
    if item := re.fullmatch(r"(?:https?://www\.wikidata\.org/\w+/)?([Qq][0-9]+)", cell):
        return iris.WIKIDATA + item[1].upper()
    if len(cell) > _LONGEST_IRI or not iris.is_iri(iri := iris.escaped(cell.strip("<>"))):
        raise ValueError(f"{cell[:60]!r} is no Wikidata id, IRI or prefix:id")
    return iri


def _confidence(row: dict[str, str]) -> float | None:
    confidence = confidence_of(stated := row.get("confidence", ""))
    if stated and confidence is None:
        raise ValueError(f"the confidence {stated[:20]!r} is not from 0 to 1")
    return confidence
