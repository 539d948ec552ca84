"""The user's own lemma table and stop list, for a language that no library knows."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from urllib.parse import unquote

from wngraph.errors import InputError
from wngraph.progress import log
from wngraph.readers.lines import read_lines
from wngraph.readers.records import Document, WordForm
from wngraph.readers.tables import Row, read_rows
from wngraph.text.spelling import match_key, tidy

_FORM_HEADINGS = {"form", "forms", "word", "wordform", "word form", "token", "inflected form"}
_LEMMA_HEADINGS = {"lemma", "lemmas", "headword", "base form"}
_STOP_HEADINGS = {"word", "words", "stopword", "stopwords", "stop word", "stop words"}
_SAMPLE_ROWS = 200
_TITLE_ROWS = 5


def read_lemmas(document: Document) -> Iterator[WordForm]:
    """A form and its lemma a row, unless a header puts the columns in another order."""
    lang = _language(document)
    places, sample, rows = _table(document, _FORM_HEADINGS, _LEMMA_HEADINGS)
    if not places:
        _check_order(document, [cells for _, cells in sample if all(cells[:2]) and cells[1:]])
    seen = set()
    for number, cells in chain(sample, rows):
        form, lemma = (
            match_key(x, lang) for x in _cells(document, number, cells, places or [0, 1])
        )
        if not (form and lemma):
            document.skip("rows without both a form and a lemma", number)
        elif form in seen:
            document.skip("forms that already have a lemma", number)
        else:
            seen.add(form)
            yield WordForm(lang, form, lemma)


def _check_order(document: Document, rows: list[list[str]]) -> None:
    """Published lists often have the lemma first. Lemmas repeat, and are mostly the shorter."""
    advice = "its lemmas seem to come first; if so, head the columns `lemma` and `form`"
    firsts, seconds = ({row[place] for row in rows} for place in (0, 1))
    if 2 * len(firsts) <= len(seconds) > 2:
        raise InputError(document.path, advice + ", and if not, `form` and `lemma`")
    if 2 * sum(len(row[0]) < len(row[1]) for row in rows) > len(rows):
        log.warning("%s: %s", document.path.name, advice)


def read_stop_words(document: Document) -> Iterator[WordForm]:
    """One word a line or one a cell, unless a header names their column."""
    lang = _language(document)
    places, sample, rows = _table(document, _STOP_HEADINGS)
    if not places and len(sample) > 1 and all(len(cells) > 1 and cells[1] for _, cells in sample):
        advice = "every cell is read as a stop word; to take one column, head it `word`"
        log.warning("%s: %s", document.path.name, advice)
    for number, cells in chain(sample, rows):
        words = _cells(document, number, cells, places) if places else cells
        keys = filter(None, (match_key(word, lang) for word in words))
        yield from (WordForm(lang, key, None) for key in keys)


def _table(document: Document, *headings: set[str]) -> tuple[list[int], list[Row], Iterator[Row]]:
    """The place of each column if a header names all, the first rows below it, and the rest."""
    rows = (row for row in read_rows(document.path, document.encoding) if row[1][0][:1] != "#")
    sample = list(islice(rows, _SAMPLE_ROWS))
    for index, (_, cells) in enumerate(sample[:_TITLE_ROWS]):
        names = [tidy(cell).lower().replace("_", " ") for cell in cells]
        places = [next((i for i, x in enumerate(names) if x in own), -1) for own in headings]
        # Among English stop words, `word` is a heading only at the top or below a title.
        is_on_top = len(sample) > index + 1 and all(" " in x[0] for _, x in sample[:index])
        if -1 not in places and (len(places) > 1 or is_on_top):
            for above, _ in sample[:index]:
                document.skip("rows above the header", above)
            return places, sample[index + 1 :], rows
    return [], sample, rows


def _cells(document: Document, number: int, cells: list[str], places: list[int]) -> list[str]:
    for place, cell in enumerate(cells):
        if cell and place not in places:
            document.skip(f"cells of the unused column {place + 1}", number)
    return [cells[place] if place < len(cells) else "" for place in places]


def _language(document: Document) -> str:
    if document.lang is None or "," in document.lang:
        raise InputError(document.path, "give its one language with --lang")
    return document.lang


def read_titles(path: Path) -> list[str]:
    """A title or the address of an article on each line. Titles hold commas, so none divides."""
    titles = []
    for _, line in read_lines(path):
        title = line.strip().partition("\t")[0].rstrip(",;")
        if len(title) > 1 and title[0] == title[-1] == '"':
            title = title[1:-1].replace('""', '"')
        if title.startswith("http") and "/wiki/" in title:
            title = unquote(title.partition("/wiki/")[2])
        titles.append(title.partition("#")[0])
    return list(filter(None, titles))
