"""A plain bilingual list, as TSV or CSV: two columns of words, and maybe `pos` and `gloss`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from wngraph.errors import InputError, LanguageError
from wngraph.readers.entries import part_of_speech, split_words, without_infinitive_mark
from wngraph.readers.lines import plain_name
from wngraph.readers.records import UNKNOWN_POS, Document, TranslationSet
from wngraph.readers.tables import Row, read_rows
from wngraph.text.languages import ENGLISH, language_named, language_tag
from wngraph.text.morphology import lemmatiser
from wngraph.text.spelling import tidy

_COLUMN_NAMES = {
    "pos": "pos|part of speech|word class|category|grammatical info",
    "gloss": "gloss|definition|meaning|sense",
    "word": "word|words|headword|lemma|lexeme|term|entry|translation|translations|source|target",
    "other": "id|note|notes|comment|comments|example|examples|ipa|pronunciation|frequency",
}
_ROLES = {name: role for role, names in _COLUMN_NAMES.items() for name in names.split("|")}
_TITLE_ROWS = 5
_SAMPLE_ROWS = 200


@dataclass
class _Columns:
    words: tuple[int, int]
    languages: tuple[str, str]
    pos: int | None = None
    gloss: int | None = None


def read(document: Document) -> Iterator[TranslationSet]:
    rows = (row for row in read_rows(document.path) if not row[1][0].startswith("# "))
    sample = list(islice(rows, _SAMPLE_ROWS))
    columns, first_row = _find_columns(document, sample)
    # Wiktionary's tables hang from the English word, and so do these.
    (head_at, head_lang), (words_at, lang) = sorted(
        zip(columns.words, columns.languages, strict=True), key=lambda pair: pair[1] != ENGLISH
    )
    for number, cells in chain(sample[first_row:], rows):
        heads = split_words(_cell(cells, head_at), head_lang)
        words = split_words(_cell(cells, words_at), lang)
        if not (heads and words):
            document.skip("rows without both words", number)
            continue
        gloss = tidy(_cell(cells, columns.gloss)) or None
        for head in heads:
            pos = part_of_speech(_cell(cells, columns.pos))
            head, pos = without_infinitive_mark(head, head_lang, pos)
            yield TranslationSet(head, head_lang, pos, gloss, words, lang, number)


def _cell(cells: list[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _find_columns(document: Document, sample: list[Row]) -> tuple[_Columns, int]:
    """The columns, and the index of the first row of words."""
    wide = [index for index, (_, cells) in enumerate(sample) if sum(map(bool, cells)) > 1]
    if not wide:
        raise InputError(document.path, "expected two columns, with tabs, commas or semicolons")
    given = document.lang.split(",") if document.lang else []
    for index in wide[:_TITLE_ROWS]:
        if columns := _header(document, sample[index][1], given, sample[index + 1 :]):
            for number, _ in sample[:index]:
                document.skip("rows above the header", number)
            return columns, index + 1
    filled = [i for i in range(len(sample[wide[0]][1])) if any(_cell(c, i) for _, c in sample)]
    pos = next((i for i in reversed(filled) if len(filled) > 2 and _holds_pos(sample, i)), None)
    first, second, *rest = [column for column in filled if column != pos]
    languages = _languages_of(document, (first, second), given, sample)
    return _Columns((first, second), languages, pos, rest[0] if rest else None), 0


def _header(
    document: Document, cells: list[str], given: list[str], body: list[Row]
) -> _Columns | None:
    """The columns that the row names, unless it is a row of words (`sun`, `sol` are codes too)."""
    names = [tidy(cell.replace("_", " ")).lower().strip("#: ") for cell in cells]
    roles = [_ROLES.get(name) for name in names]
    named = {
        column: lang
        for column, name in enumerate(names)
        if roles[column] is None or name == "id"
        if (lang := _language(name, given))
    }
    if len(named) > 2:
        named = {column: lang for column, lang in named.items() if names[column] != "id"}
    if len(named) > 2 and given:
        wanted = given if len(given) == 2 else [*given, ENGLISH]
        named = {column: lang for column, lang in named.items() if lang in wanted}
    elif len(named) > 2:
        found = ", ".join(named.values())
        raise InputError(document.path, f"it has columns for {found}; choose two with --lang A,B")
    pos, gloss = (roles.index(role) if role in roles else None for role in ("pos", "gloss"))
    unnamed = [column for column, role in enumerate(roles) if role == "word"]
    if len(named) + len(unnamed) < 2 and gloss is not None:
        unnamed, gloss = [*unnamed, gloss], None
    if len(set(named.values())) == 2:
        (first, one), (second, other) = named.items()
        plain = all(len(names[column]) != 3 for column in named)
        if set(given) <= {one, other} and (ENGLISH in (one, other) or plain or given):
            return _Columns((first, second), (one, other), pos, gloss)
        if ENGLISH in (one, other) and "english" in names:
            cause = f"its header names {one} and {other}, but --lang says {document.lang}"
            raise InputError(document.path, cause)
    elif len(named) == 1 and unnamed:
        [(column, lang)] = named.items()
        others = [other for other in [*given, ENGLISH] if other != lang]
        if not others:
            raise InputError(document.path, "its header names only English; give --lang")
        return _Columns((column, unnamed[0]), (lang, others[0]), pos, gloss)
    elif len(unnamed) >= 2:
        words = (unnamed[0], unnamed[1])
        return _Columns(words, _languages_of(document, words, given, body), pos, gloss)
    return None


def _language(name: str, given: list[str]) -> str | None:
    name = re.sub(r" (word|lemma|translation|gloss|term)s?$", "", name)
    try:
        tag = language_tag(name)
    except LanguageError:
        return language_named(name) if 3 < len(name) < 40 else None
    # `in` and `iw` are withdrawn codes, and far more likely to be words.
    return tag if len(name) != 2 or name == tag or tag in given else None


def _holds_pos(sample: list[Row], column: int) -> bool:
    labels = [label for _, cells in sample if (label := _cell(cells, column))]
    return 2 * sum(part_of_speech(label) != UNKNOWN_POS for label in labels) > len(labels)


def _languages_of(
    document: Document, columns: tuple[int, int], given: list[str], sample: list[Row]
) -> tuple[str, str]:
    """The languages of two columns that no header names."""
    if len(given) == 2:
        return given[0], given[1]
    lang = given[0] if given else _language_in_name(plain_name(document.path))
    if lang is None or lang == ENGLISH:
        raise InputError(
            document.path,
            "no header names the two languages; add one such as `en,es`, or give --lang",
        )
    first, second = (_english_share(sample, column) for column in columns)
    if abs(first - second) < 0.25:
        raise InputError(
            document.path,
            f"cannot tell which column is English; add a header, or give the languages in the "
            f"order of the columns, as in --lang en,{lang}",
        )
    return (ENGLISH, lang) if first > second else (lang, ENGLISH)


def _language_in_name(name: str) -> str | None:
    pair = re.match(r"(?:eng?[-_]([a-z]{2,3})|([a-z]{2,3})[-_]eng?)[-_.]", name.lower())
    return _language(pair[1] or pair[2], []) if pair else None


def _english_share(sample: list[Row], column: int) -> float:
    lemma_of = lemmatiser(ENGLISH)
    words = [word for _, cells in sample for word in re.findall(r"\w+", _cell(cells, column)[:80])]
    return sum(bool(lemma_of and lemma_of(word)) for word in words) / max(len(words), 1)
