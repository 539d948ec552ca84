"""Spreadsheets whose cells stay text: XLSX, or CSV and TSV that Excel reads as UTF-8."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from wngraph import files
from wngraph.errors import InputError
from wngraph.progress import log
from wngraph.readers import workbooks
from wngraph.readers.lines import EncodingError, text_encoding
from wngraph.readers.tables import Row, read_rows
from wngraph.text.cells import guarded, unguarded
from wngraph.text.spelling import tidy

SUFFIXES = (".xlsx", ".csv", ".tsv")
TITLE_ROWS = 10
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write(
    path: Path,
    widths: Mapping[str, int],
    rows: Sequence[Sequence[str]],
    choices: tuple[str, Sequence[str]],
) -> None:
    """`widths` names the columns. In a workbook, one column offers a list of `choices`."""
    if path.suffix.lower() == ".xlsx":
        _write_workbook(path, widths, rows, choices)
        return
    with files.writing_text(path, "utf-8-sig") as stream:
        writer = csv.writer(stream, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
        writer.writerow(widths)
        writer.writerows(map(guarded, row) for row in rows)


def read(path: Path, column: str, encoding: str | None = None) -> Iterator[Row]:
    """Of a workbook, the first sheet that has that column."""
    if workbooks.is_workbook(path):
        found = [sheet for sheet in workbooks.sheets(path) if _has_column(sheet.rows, column)]
        for other in found[1:]:
            log.warning("The sheet “%s” is not read; save it as a file of its own", other.name)
        yield from found[0].rows if found else ()
    elif path.suffix.lower() in (".ods", ".xls"):
        raise InputError(path, "save it as .xlsx, or as CSV in UTF-8")
    else:
        try:
            for number, cells in read_rows(path, encoding and text_encoding(encoding)):
                yield number, list(map(unguarded, cells))
        except EncodingError as error:
            raise error.with_option() from None


def _has_column(rows: list[Row], column: str) -> bool:
    return any(tidy(cell).lower() == column for _, cells in rows[:TITLE_ROWS] for cell in cells)


def _write_workbook(
    path: Path,
    widths: Mapping[str, int],
    rows: Sequence[Sequence[str]],
    choices: tuple[str, Sequence[str]],
) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    letters = {name: get_column_letter(number) for number, name in enumerate(widths, 1)}
    for name, letter in letters.items():
        sheet.column_dimensions[letter].width = widths[name]
        sheet.column_dimensions[letter].number_format = "@"
    for number, row in enumerate([list(widths), *rows], 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, _NOT_IN_XML.sub("", text))
            cell.data_type, cell.number_format = "s", "@"
    for heading in sheet[1]:
        heading.font = Font(bold=True)
    sheet.freeze_panes = "C2"
    offered = DataValidation(type="list", formula1=f'"{",".join(choices[1])}"', allow_blank=True)
    offered.add("{0}2:{0}1048576".format(letters[choices[0]]))
    sheet.add_data_validation(offered)
    with files.replacing(path) as draft:
        book.save(draft)
