"""The cells of an XLSX workbook, as text."""

import warnings
import zipfile
from pathlib import Path
from typing import NamedTuple

from wngraph.errors import InputError
from wngraph.readers.tables import Row

_LARGEST_WORKBOOK = 200_000_000
_MOST_COLUMNS = 1000


class Sheet(NamedTuple):
    name: str
    rows: list[Row]


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm")


def sheets(path: Path) -> list[Sheet]:
    """The sheets that have any text, each with the number and trimmed cells of its filled rows."""
    from openpyxl import load_workbook

    found = []
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST_WORKBOOK:
                raise InputError(path, f"it unpacks to over {_LARGEST_WORKBOOK:,} bytes; split it")
        # openpyxl warns of styles and extensions that it drops, which hold no text.
        with path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
            for sheet in load_workbook(stream, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()
                rows = (
                    (number, [_text(value) for value in row[:_MOST_COLUMNS]])
                    for number, row in enumerate(sheet.iter_rows(values_only=True), 1)
                )
                found.append(Sheet(sheet.title, [row for row in rows if any(row[1])]))
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, IndexError) as error:
        raise InputError(path, "not a whole XLSX workbook") from error
    return [sheet for sheet in found if sheet.rows]


def _text(value: object) -> str:
    # A spreadsheet turns the typed words `true` and `false` into its own values.
    return (
        "" if value is None else str(value).lower() if type(value) is bool else str(value).strip()
    )
