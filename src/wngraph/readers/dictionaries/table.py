"""A dictionary or word list as a table: words, their glosses, and maybe more about each sense."""

import html
import re
from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from wngraph.errors import InputError
from wngraph.readers.dictionaries.categories import category_of, is_phrase
from wngraph.readers.dictionaries.drafts import SenseDraft, SenseOrVariant
from wngraph.readers.dictionaries.headings import Role, heading_language
from wngraph.readers.dictionaries.layout import TITLE_ROWS, Column, Layout, find_layout
from wngraph.readers.entries import split_typed_words, without_notes
from wngraph.readers.records import Document, Variant
from wngraph.readers.tables import Row, read_rows
from wngraph.readers.workbooks import is_workbook, sheets
from wngraph.text.languages import ENGLISH
from wngraph.text.morphology import lemmatiser
from wngraph.text.spelling import tidy

_SAMPLE_ROWS = 200
# What spreadsheets and people write in a cell that they cannot fill.
_NO_VALUE = re.compile(r"#(N/A|NV|[A-Z/0¡¿]+[!?])|Err:\d+|[Nn]/[Aa]|NULL|NaN|\\N|[-–—?.…_\s]+")
_SPREADSHEET_VALUES = {"TRUE": "true", "FALSE": "false"}
_PASTED_MARKUP = re.compile(r"&#?\w{2,8};|\*\*(?=\w)|(?<=\w)\*\*|</?(?:[biu]|em|strong)>")
_MOST_CHARACTERS_A_ROW = 1_000_000
"""Of its meaning, counted once for each of its words."""


def read(document: Document) -> Iterator[SenseOrVariant]:
    if not is_workbook(document.path):
        yield from _entries(document, *_laid_out(document, _text_rows(document)))
        return
    faults, tables = [], []
    for sheet in sheets(document.path):
        part = Document(document.path, document.lang)
        try:
            tables.append((sheet.name, part, *_laid_out(part, iter(sheet.rows))))
        except InputError as fault:
            faults.append(fault)
            document.skip(f"rows of the sheet “{sheet.name}” ({fault.cause})", 1, len(sheet.rows))
    if not tables:
        raise faults[0] if faults else InputError(document.path, "the workbook is empty")
    for name, part, layout, rows in tables:
        first = tables[0][2]
        # A further sheet may hold notes, or another language.
        if layout.lang == first.lang and (layout.header or not first.header):
            yield from _entries(part, layout, rows)
            document.skip_as(part)
        else:
            document.skip(f"rows of the sheet “{name}” (unlike the first)", 1, len(list(rows)))


def named_languages(document: Document) -> set[str]:
    """Those that the table's header has a column for, whatever the user chose among them."""
    path = document.path
    tables = [x.rows for x in sheets(path)] if is_workbook(path) else [_text_rows(document)]
    given = sorted(document.languages)
    cells = (cell for rows in tables for _, row in islice(rows, TITLE_ROWS) for cell in row)
    return {lang for cell in cells for own in (given, []) if (lang := heading_language(cell, own))}


def _text_rows(document: Document) -> Iterator[Row]:
    return read_rows(document.path, document.encoding, plain_pairs=True)


def _laid_out(document: Document, rows: Iterator[Row]) -> tuple[Layout, Iterator[Row]]:
    """The layout, and the rows below its header."""
    rows = (row for row in rows if not row[1][0].startswith("# "))
    sample = list(islice(rows, _SAMPLE_ROWS))
    layout = find_layout(document, sample)
    for number, _ in sample[: layout.start - bool(layout.header)]:
        document.skip(f"rows above the {'header' if layout.header else 'first pair'}", number)
    return layout, chain(sample[layout.start :], rows)


def _entries(document: Document, layout: Layout, rows: Iterator[Row]) -> Iterator[SenseOrVariant]:
    for number, cells in rows:
        if layout.header and cells == layout.header[1]:
            document.skip("repeated headers", number)
            continue
        if len(cells) > len(layout.columns):
            cells = _fitted(document, layout, number, cells)
        yield from _row_entries(document, layout, number, cells)


def _fitted(document: Document, layout: Layout, number: int, cells: list[str]) -> list[str]:
    """A row that is too wide: `walk,tembea, enda` lists two words in its last column."""
    columns = layout.columns
    cells, extra = cells[: len(columns)], list(filter(None, cells[len(columns) :]))
    if extra and _is_shifted(columns, cells, extra):
        cause = "the row has more cells than the header; put quotes round a cell that lists words"
        raise InputError(document.path, cause, number)
    for cell in extra:
        if columns[-1].role in (Role.HEADWORD, Role.GLOSS, Role.DEFINITION) and not category_of(
            cell
        ):
            cells[-1] += f", {cell}"
        else:
            document.skip("cells beyond the last column", number)
    return cells


def _is_shifted(columns: list[Column], cells: list[str], extra: list[str]) -> bool:
    """Whether a separator within an earlier cell has pushed the others along."""
    for column, cell in zip(columns, cells, strict=True):
        if column.role == Role.POS and cell and not category_of(cell):
            return True
    lemma_of = lemmatiser(ENGLISH)
    if columns[-1].role == Role.HEADWORD and lemma_of:
        return bool(lemma_of(cells[-1]) and not lemma_of(extra[-1]))
    return False


def _row_entries(
    document: Document, layout: Layout, number: int, cells: list[str]
) -> Iterator[SenseOrVariant]:
    draft, homonym, citation_forms = SenseDraft(number), "", list[str]()
    heads, variants, translations = list[str](), list[tuple[str, str]](), list[tuple[str, str]]()
    for column, cell in zip(layout.columns, cells, strict=False):
        if not cell or _NO_VALUE.fullmatch(cell):
            continue
        cell = _SPREADSHEET_VALUES.get(cell) or _PASTED_MARKUP.sub(_without_markup, cell)
        match column.role:
            case Role.HEADWORD:
                heads.append(cell)
            case Role.CITATION_FORM:
                citation_forms.append(cell)
            case Role.GLOSS:
                draft.glosses.add(column.lang or ENGLISH, "; ".join(filter(None, cell.split("\n"))))
            case Role.DEFINITION:
                draft.definitions.add(column.lang or ENGLISH, cell)
            case Role.POS:
                draft.category = draft.category or cell
            case Role.DOMAIN:
                draft.domains.append(cell)
            case Role.SCIENTIFIC_NAME:
                draft.scientific_name = cell
            case Role.EXAMPLE:
                draft.add_example(cell)
            case Role.EXAMPLE_TRANSLATION:
                translations.append((column.lang or ENGLISH, cell))
            case Role.VARIANT:
                variants.append((tidy(column.name), cell))
            case Role.ID | Role.ROW_NUMBER:
                draft.id = cell if column.role == Role.ID or not draft.id else draft.id
            case Role.HOMONYM:
                homonym = cell
            case Role.SENSE_NUMBER:
                draft.number = cell
            case _:
                name = f"“{tidy(column.name)[:40]}”" if column.name else column.place + 1
                document.skip(f"cells of the unused column {name}", number)
    heads = citation_forms or heads
    for lang, text in translations:
        draft.translate_example(lang, text)
    words = dict.fromkeys(w for cell in heads for w in _words(cell, layout.lang, draft.category))
    if not words:
        document.skip("rows without a word", number)
        return
    if len(words) * (sum(map(len, cells)) - sum(map(len, heads))) > _MOST_CHARACTERS_A_ROW:
        cause = f"the row gives {len(words):,} words one very long meaning; split it"
        raise InputError(document.path, cause, number)
    entries = [draft.entry(document, word, layout.lang, homonym) for word in words]
    yield from entries
    for kind, cell in variants:
        forms = _words(cell, layout.lang, "")
        # As many plurals as singulars go in pairs; others are the first word's.
        mains = [entry[0] for entry in entries] if len(entries) == len(forms) else []
        for form, main in zip_longest(forms, mains, fillvalue=entries[0][0]):
            if form != main:
                yield Variant(form, layout.lang, main, kind, number, tidy(draft.id) or None)


def _without_markup(found: re.Match[str]) -> str:
    return html.unescape(found[0]) if found[0][0] == "&" else ""


def _words(cell: str, lang: str, category: str) -> list[str]:
    if category and is_phrase(category):
        phrases = (tidy(without_notes(part)) for part in re.split("[\n;]", cell))
        return [phrase for phrase in phrases if phrase]
    return split_typed_words(cell, lang)
