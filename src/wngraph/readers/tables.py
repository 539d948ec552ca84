"""Rows of a table as spreadsheets and editors save it."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from wngraph.errors import InputError
from wngraph.readers.lines import plain_name, read_lines

type Row = tuple[int, list[str]]

_SEPARATORS = "\t;,|"
# How people and MUSE part a word from its translation, where no spreadsheet wrote the file.
_PLAIN_SEPARATORS = (" = ", " – ", " — ", " - ", ": ", "=", " ")
# A code fence that was copied with the table, or the line that tells Excel its separator.
_NO_ROW = re.compile(r"\s*```\w*\s*|\"?sep=.\"?")
_SAMPLE_LINES = 200
_SAMPLE_CHARACTERS = 2000
_QUOTED_CELL = re.compile(r'(?<![^\n,;|])"(?:[^"]|"")*+"(?![^\n,;|])')
_LINES_IN_A_CELL = 20


def read_rows(
    path: Path, encoding: str | None = None, *, plain_pairs: bool = False
) -> Iterator[Row]:
    """The line number and trimmed cells of each row that is not empty.

    With `plain_pairs`, the rows may be two cells with a dash or only a space between.
    """
    starts = (line[:_SAMPLE_CHARACTERS] for _, line in _table_lines(path, encoding))
    sample = list(islice((x for x in starts if x.strip() and x[0] != "#"), _SAMPLE_LINES))
    separator, lines = _separator(path, sample), _table_lines(path, encoding)
    if plain_pairs and (plain := _plain_separator(sample, separator)):
        rows = _pairs(path, lines, plain)
    else:
        rows = _tab_rows(lines) if separator == "\t" else _quoted_rows(path, lines, separator)
    for number, cells in rows:
        cells = [cell.strip() for cell in cells]
        if any(cells):
            yield number, cells


def _table_lines(path: Path, encoding: str | None) -> Iterator[tuple[int, str]]:
    for number, line in read_lines(path, encoding=encoding):
        yield number, "" if _NO_ROW.fullmatch(line) else line


def _separator(path: Path, sample: list[str]) -> str:
    """Tabs, if most rows have one; else the separator that gives the most rows one width."""
    if 2 * sum("\t" in line for line in sample) >= len(sample):
        return "\t"

    rows = _QUOTED_CELL.sub('""', "\n".join(sample)).split("\n")

    def rows_of_one_width(separator: str) -> int:
        widths = [len(next(csv.reader([row], delimiter=separator))) for row in rows]
        return max((widths.count(width) for width in set(widths) - {1}), default=0)

    # In a tie the name decides, since cells may themselves list words with commas or semicolons.
    is_csv = plain_name(path).lower().endswith(".csv")
    return max("\t,;|" if is_csv else _SEPARATORS, key=rows_of_one_width)


def _plain_separator(sample: list[str], usual: str) -> str | None:
    """The one that parts most rows in two, if the usual separator does not."""
    if 2 * sum(usual in line for line in sample) > len(sample):
        return None
    for separator in _PLAIN_SEPARATORS:
        if 2 * sum(len(_parted(line, separator)) == 2 for line in sample) > len(sample):
            return separator
    return None


def _parted(line: str, separator: str) -> list[str]:
    return line.split() if separator == " " else line.split(separator, 1)


def _pairs(path: Path, lines: Iterable[tuple[int, str]], separator: str) -> Iterator[Row]:
    for number, line in lines:
        cells = [line] if line.startswith("#") else _parted(line, separator)
        if len(cells) > 2:
            cause = "spaces part its columns, and this row has more than two; use tabs or commas"
            raise InputError(path, cause, number)
        yield number, cells


def _tab_rows(lines: Iterator[tuple[int, str]]) -> Iterator[Row]:
    # Published tab files have stray quotes, so only a cell that is wholly quoted counts as quoted.
    waiting: deque[tuple[int, str]] = deque()
    width = 0
    while row := (waiting.popleft() if waiting else next(lines, None)):
        number, line = row
        cells = line.split("\t")
        if '"' in line:
            if any(cell.startswith('"') and cell.count('"') % 2 for cell in cells):
                waiting.extend(islice(lines, _LINES_IN_A_CELL - len(waiting)))
                if whole := _spanning_row(line, waiting, width):
                    yield number, whole
                    continue
            cells = [_unquote(cell) for cell in cells]
        width = len(cells) if line.strip() else width
        yield number, cells


def _spanning_row(line: str, waiting: deque[tuple[int, str]], width: int) -> list[str] | None:
    """A row whose quoted cell holds tabs or line breaks, if it is as wide as the last."""
    texts = (text + "\n" for text in [line, *(text for _, text in waiting)])
    reader = csv.reader(texts, delimiter="\t", strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    # Two stray quotes in one column would swallow a whole row's tabs.
    if len(cells) != width or any(cell.count("\t") >= width - 1 and "\n" in cell for cell in cells):
        return None
    for _ in range(reader.line_num - 1):
        waiting.popleft()
    return cells


def _unquote(cell: str) -> str:
    inner = cell[1:-1]
    if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in inner.replace('""', ""):
        return inner.replace('""', '"')
    return cell


def _quoted_rows(path: Path, lines: Iterable[tuple[int, str]], separator: str) -> Iterator[Row]:
    reader = csv.reader(
        (line + "\n" for _, line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    number = 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(path, f"a quote is not closed properly ({error})", number) from error
