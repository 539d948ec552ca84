"""Open Multilingual Wordnet tab files: `02084071-n <tab> spa:lemma <tab> perro`."""

import re
from collections.abc import Iterator

from wngraph.errors import InputError, LanguageError
from wngraph.readers.records import Definition, Document, Example, Gap, Record, Sense
from wngraph.readers.synset_ids import parse_synset_id
from wngraph.readers.tables import read_rows
from wngraph.text.languages import language_tag
from wngraph.text.spelling import tidy, written_form

_GAP_MARKERS = {"GAP!", "PSEUDOGAP!"}
_ROW_TYPE = re.compile(r"[a-z]{2,3}:[a-z]", re.IGNORECASE)
_TEXTS: dict[str, tuple[type[Definition | Example], str]] = {
    "def": (Definition, "definitions"),
    "exe": (Example, "examples"),
}
_TITLE_ROWS = 5


def read(document: Document) -> Iterator[Record]:
    lang, started = document.lang, False
    for index, (number, cells) in enumerate(read_rows(document.path, document.encoding)):
        if cells[0].startswith("#"):
            # A spreadsheet that saved the rows with commas may have kept the header's tabs.
            cells = ",".join(cells).split("\t") if "\t" in cells[0] else cells
            if not started and document.title is None and len(cells) > 1 and cells[1]:
                stated = _read_header(document, cells)
                lang = lang or stated
            continue
        synset = parse_synset_id(cells[0])
        if synset is None and not started and index < _TITLE_ROWS:
            document.skip("rows above the table", number)
            continue
        if synset is None and len(cells) > 2 and _ROW_TYPE.match(cells[1]):
            document.skip("rows with a synset id of the wordnet's own", number)
            continue
        if synset is None or len(cells) < 3:
            cause = "expected a synset id such as 02084071-n, a row type and a word"
            raise InputError(document.path, cause, number)
        started = True
        prefix, _, kind = cells[1].lower().partition(":")
        if not kind or prefix == "lemma":
            prefix, kind = "", cells[1].lower()
        if kind != "lemma" and kind not in _TEXTS:
            document.skip(f"rows of type {kind[:20]}", number)
            continue
        row_lang = _row_language(document, prefix, kind, lang, number)
        # A text follows its number.
        place = 3 if kind in _TEXTS and (cells[2].isdecimal() or not cells[2]) else 2
        if unused := sum(map(bool, cells[place + 1 :])):
            document.skip("cells beyond the last column", number, unused)
        if kind in _TEXTS:
            record, name = _TEXTS[kind]
            if text := tidy("".join(cells[place : place + 1])):
                yield record(synset, row_lang, text, number)
            else:
                document.skip(f"{name} without a text", number)
        elif cells[2].upper() in _GAP_MARKERS:
            yield Gap(synset, row_lang, number)
        elif word := _word(cells[2], row_lang):
            yield Sense(word, row_lang, synset, number)
        else:
            document.skip("rows without a word", number)


def _read_header(document: Document, cells: list[str]) -> str | None:
    title, code, url, licence = (tidy(cell) for cell in [*cells, "", ""][:4])
    try:
        lang = language_tag(code)
    except LanguageError:
        return None
    document.title, document.url, document.licence = title.lstrip("# "), url, licence
    return lang


def _row_language(document: Document, prefix: str, kind: str, lang: str | None, line: int) -> str:
    # The Japanese wordnet has English definitions too, so `--lang` renames only words.
    if document.lang and kind == "lemma":
        return document.lang
    if prefix:
        try:
            return language_tag(prefix)
        except LanguageError as error:
            raise InputError(document.path, str(error), line) from error
    if lang is None:
        raise InputError(document.path, "the file names no language; give --lang", line)
    return lang


def _word(text: str, lang: str) -> str:
    if lang == "zh":
        text = text.replace("+", "") if not text.isascii() else text  # It marks off a particle.
    elif lang == "he":
        text = text.lstrip("!")
    if text.endswith(")") and " (" in text:
        text = text.rpartition(" (")[0]
    return written_form(text, lang)
