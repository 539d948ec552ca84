"""The tables of a CLDF dataset, with their columns named as its metadata says."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from wngraph.errors import InputError
from wngraph.readers.json_objects import Json, object_lines, parsed
from wngraph.readers.lines import find_file, read_lines, text_encoding
from wngraph.text.spelling import tidy

METADATA_NAME = r"(.*[-_])?metadata\.json"
_MODULES = ("Dictionary", "Wordlist")
_TERM = "cldf.clld.org/v1.0/terms.rdf#"
# What a dataset without metadata must call its files and columns.
_DEFAULT_FILES = {
    "EntryTable": "entries.csv",
    "SenseTable": "senses.csv",
    "FormTable": "forms.csv",
    "ParameterTable": "parameters.csv",
    "LanguageTable": "languages.csv",
    "ExampleTable": "examples.csv",
}
_DEFAULT_COLUMNS = {
    "ID": "id",
    "Name": "name",
    "Description": "description",
    "Headword": "headword",
    "Part_Of_Speech": "partOfSpeech",
    "Form": "form",
    "Value": "value",
    "Entry_ID": "entryReference",
    "Language_ID": "languageReference",
    "Parameter_ID": "parameterReference",
    "Glottocode": "glottocode",
    "ISO639P3code": "iso639P3code",
    "Primary_Text": "primaryText",
    "Translated_Text": "translatedText",
}


class CldfRow(NamedTuple):
    line: int
    cells: dict[str, str]
    """The filled ones, by CLDF's term for the column or else by the column's own name."""


@dataclass
class CldfTable:
    path: Path
    terms: dict[str, str] = field(default_factory=_DEFAULT_COLUMNS.copy)
    separators: dict[str, str] = field(default_factory=dict)
    """For the columns whose cells are lists."""
    dialect: Json = field(default_factory=dict)
    names: list[str] = field(default_factory=list)

    def rows(self) -> Iterator[CldfRow]:
        encoding = text_encoding(self.dialect.get("encoding", "utf-8"))
        lines = (line + "\n" for _, line in read_lines(self.path, encoding=encoding))
        quote, number = self.dialect.get("quoteChar", '"'), 1
        try:
            reader = csv.reader(
                lines, delimiter=self.dialect.get("delimiter", ","), quotechar=quote, strict=True
            )
            names = next(reader, []) if self.dialect.get("header", True) else self.names
            keys = self._keys(names)
            number = reader.line_num + 1
            for cells in reader:
                filled = {k: x.strip() for k, x in zip(keys, cells, strict=False) if x.strip()}
                if filled:
                    yield CldfRow(number, filled)
                number = reader.line_num + 1
        except (csv.Error, TypeError, ValueError) as error:
            raise InputError(
                self.path, f"not the CSV that is declared ({error})", number
            ) from error

    def _keys(self, names: list[str]) -> list[str]:
        terms = {_folded(name): term for name, term in self.terms.items()}
        if terms.keys().isdisjoint(map(_folded, names)):
            some = self.dialect.get("delimiter", ",").join(self.names[:2] or ["ID", "Form"])
            cause = f"the first line must be CLDF's header, with its separator, as in {some!r}"
            raise InputError(self.path, cause, 1)
        return [self.terms.get(x) or terms.get(_folded(x), x) for x in map(str.strip, names)]

    def items(self, row: CldfRow, key: str) -> list[str]:
        text, separator = row.cells.get(key, ""), self.separators.get(key)
        parts = text.split(separator) if separator else [text]
        return [part.strip() for part in parts if part.strip()]


def _folded(name: str) -> str:
    return tidy(name).replace(" ", "_").lower()


@dataclass
class Dataset:
    tables: dict[str, CldfTable]
    """By component, such as `FormTable`."""
    about: dict[str, str] = field(default_factory=dict)
    """Its title, licence and the like, by their Dublin Core names."""
    metadata: Path | None = None


def is_metadata(path: Path) -> bool:
    """Whether it describes a dictionary or a word list."""
    with path.open("rb") as stream:
        text = stream.read(1 << 20).decode(errors="replace")
    return any(f"{_TERM}{module}" in text for module in _MODULES)


def is_table(path: Path) -> bool:
    """Whether it is a main table of a dataset, and so stands for that."""
    if path.name.lower() not in ("forms.csv", "entries.csv", "senses.csv"):
        return False
    with path.open("rb") as stream:
        header = stream.read(10_000).lower().replace(b" ", b"_")
    return bool(_metadata_beside(path)) or (b"parameter_id" in header and b"language_id" in header)


def files_of(path: Path) -> list[Path]:
    found = dataset(path)
    return [*filter(None, [found.metadata]), *(table.path for table in found.tables.values())]


def dataset(path: Path) -> Dataset:
    metadata = path if path.suffix.lower() == ".json" else _metadata_beside(path)
    if metadata is None:
        paths = {
            component: path if name == path.name.lower() else path.with_name(name)
            for component, name in _DEFAULT_FILES.items()
        }
        return Dataset({component: CldfTable(x) for component, x in paths.items() if x.is_file()})
    number, text = next(object_lines(metadata), (1, ""))
    with parsed(metadata, number, text, "CLDF metadata") as described:
        tables = {}
        for table in described["tables"]:
            component = (table.get("dc:conformsTo") or "").rpartition("#")[2]
            if component in _DEFAULT_FILES:
                tables[component] = _table(metadata, table, described.get("dialect") or {})
        about = {key: tidy(value) for key, value in described.items() if isinstance(value, str)}
        return Dataset(tables, about, metadata)


def _metadata_beside(path: Path) -> Path | None:
    named = (x for x in sorted(path.parent.glob("*.json")) if re.fullmatch(METADATA_NAME, x.name))
    return next(filter(is_metadata, named), None)


def _table(metadata: Path, described: Json, dialect: Json) -> CldfTable:
    name = described["url"]
    if PureWindowsPath(name).anchor or ".." in PureWindowsPath(name).parts or ":" in name:
        raise InputError(metadata, f"its table {name[:100]!r} is not within its folder")
    path = find_file(metadata.parent, name)
    if path is None:
        advice = f"; unpack {name}.zip" * (metadata.parent / f"{name}.zip").exists()
        raise InputError(metadata, f"its table {name} is not beside it{advice}")
    table = CldfTable(path, {}, dialect=dialect | (described.get("dialect") or {}))
    for column in described["tableSchema"]["columns"]:
        own, term = column["name"], (column.get("propertyUrl") or "").partition(_TERM)[2]
        table.names.append(own)
        table.terms[own] = key = term or _DEFAULT_COLUMNS.get(own, own)
        if isinstance(separator := column.get("separator"), str):
            table.separators[key] = separator
    return table
