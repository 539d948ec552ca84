"""The user's own lemma table and stop list, for a language that no library knows."""

from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from wngraph.errors import InputError
from wngraph.readers.lines import read_lines
from wngraph.readers.records import Document, WordForm
from wngraph.readers.tables import read_rows
from wngraph.text.spelling import match_key

_FORM_HEADINGS = {"form", "word", "wordform", "word form", "token", "inflected form"}


def read_lemmas(document: Document) -> Iterator[WordForm]:
    """A form and its lemma a row, unless a header puts the columns in another order."""
    lang = _language(document)
    form_at, lemma_at = 0, 1
    lemmas: dict[str, str] = {}
    for number, cells in read_rows(document.path, document.encoding):
        keys = [match_key(cell, lang) for cell in cells]
        headings = [cell.lower() for cell in cells]
        if cells[0].startswith("#"):
            continue
        if not lemmas and "lemma" in headings and _FORM_HEADINGS.intersection(headings):
            lemma_at = headings.index("lemma")
            form_at = next(i for i, heading in enumerate(headings) if heading in _FORM_HEADINGS)
        elif len(keys) <= max(form_at, lemma_at) or not (keys[form_at] and keys[lemma_at]):
            document.skip("rows without both a form and a lemma", number)
        elif keys[form_at] in lemmas:
            document.skip("forms that already have a lemma", number)
        else:
            lemmas[keys[form_at]] = keys[lemma_at]
            yield WordForm(lang, keys[form_at], keys[lemma_at])


def read_stop_words(document: Document) -> Iterator[WordForm]:
    """One word a line, or one a cell."""
    lang = _language(document)
    for _, cells in read_rows(document.path, document.encoding):
        if not cells[0].startswith("#"):
            keys = filter(None, (match_key(cell, lang) for cell in cells))
            yield from (WordForm(lang, key, None) for key in keys)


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
