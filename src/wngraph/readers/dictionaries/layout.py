"""Which column of a dictionary's table holds what."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from wngraph.errors import InputError
from wngraph.progress import log
from wngraph.readers.dictionaries.categories import category_of
from wngraph.readers.dictionaries.english import (
    LEAST_ENGLISH,
    english_share,
    is_not_english,
    not_english_error,
    words_in,
)
from wngraph.readers.dictionaries.headings import Heading, Role, column_language, heading_of
from wngraph.readers.lines import plain_name
from wngraph.readers.records import Document
from wngraph.readers.tables import Row
from wngraph.text.languages import ENGLISH, smallest_language
from wngraph.text.spelling import script_of

TITLE_ROWS = 5
# A difference in the shares of two columns' words that are English.
_CLEARLY_MORE_ENGLISH = 0.25
_MOST_WORDS_IN_A_GLOSS = 2
_MOST_REPEATS = 2.5
# `a` is also the label of an adjective.
_DEFINITION = re.compile(r"(an?|the|to) [a-z]{3}", re.IGNORECASE)
_NUMBER = re.compile(r"\W?\d[\d.,\s-]*[a-z]?\W?")
_WORD_ROLES = (Role.HEADWORD, Role.WORDS, Role.GLOSS, Role.DEFINITION)


@dataclass(eq=False)
class Column:
    place: int
    name: str
    cells: list[str]
    """Its filled cells, in the first rows."""
    role: Role = Role.UNUSED
    lang: str | None = None

    @cached_property
    def words(self) -> list[str]:
        return words_in(self.cells)

    @cached_property
    def english_share(self) -> float:
        return english_share(self.words)

    @property
    def holds_pos(self) -> bool:
        labels = (cell for cell in self.cells if not _DEFINITION.match(cell))
        return 2 * sum(bool(category_of(label)) for label in labels) > len(self.cells)

    @property
    def holds_numbers(self) -> bool:
        return 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in self.cells) > len(self.cells)

    @property
    def mostly_has_digits(self) -> bool:
        return 2 * sum(any(map(str.isdigit, cell)) for cell in self.cells) > len(self.cells)

    @property
    def holds_ids(self) -> bool:
        """As `w1`, `w2`. Words with tone numbers share no such pattern."""
        shapes = {re.sub(r"[0-9a-f-]{32,}|\d+", "0", cell) for cell in self.cells}
        return len(shapes) == 1 and "0" in min(shapes) and len(set(self.cells)) > 1

    @property
    def is_short(self) -> bool:
        return len(self.words) <= _MOST_WORDS_IN_A_GLOSS * len(self.cells)


@dataclass(frozen=True)
class Layout:
    lang: str
    """Of the headwords."""
    columns: list[Column]
    header: Row | None
    start: int
    """How many rows stand above the first entry."""


def find_layout(document: Document, sample: Sequence[Row]) -> Layout:
    """From the table's first rows, and the languages that the user named."""
    wide = [index for index, (_, cells) in enumerate(sample) if sum(map(bool, cells)) > 1]
    if not wide:
        raise InputError(document.path, "expected two columns, with tabs, commas or semicolons")
    given = document.lang.split(",") if document.lang else []
    for index in wide[:TITLE_ROWS]:
        if columns := _headed_columns(
            sample[index][1], sample[index + 1 :], given, index == wide[0]
        ):
            lang = _assign_headed(document, columns, given)
            return Layout(lang, columns, sample[index], index + 1)
    body = [sample[index] for index in wide]
    columns = _columns([""] * max(len(cells) for _, cells in body), body)
    return Layout(_assign_unheaded(document, columns, given), columns, None, wide[0])


def _columns(names: list[str], body: Sequence[Row]) -> list[Column]:
    columns = [Column(place, name, []) for place, name in enumerate(names)]
    for _, cells in body:
        for column, cell in zip(columns, cells, strict=False):
            if cell:
                column.cells.append(cell)
    return columns


def _headed_columns(
    names: list[str], body: Sequence[Row], given: list[str], is_first: bool
) -> list[Column] | None:
    """The columns that the row names, unless it is one of words: `sun,sol` are codes too."""
    columns, evidence = _columns(names, body), dict[str, Heading]()
    headings = [heading_of(name, given) for name in names]
    names_languages = any(heading and heading.lang for heading in headings)
    for column, heading in zip(columns, headings, strict=True):
        if not heading:
            continue
        is_counter = heading.role in (Role.ID, Role.ROW_NUMBER)
        has_digits = column.mostly_has_digits
        if heading.lang is None and not (is_counter and has_digits):
            # Over words and beside `en`, `id` is Indonesian and `pl` Polish.
            lang = column_language(column.name.casefold(), given)
            is_code = names_languages and len(column.name) == 2 and not column.holds_pos
            if lang and (lang in given or is_code):
                heading = Heading(Role.WORDS, lang)
        column.role, column.lang = heading
        if column.role in _WORD_ROLES and column.holds_numbers:
            column.role, column.lang = Role.UNUSED, None
        is_sure = heading.lang in (None, ENGLISH, *given) or len(column.name) > 3
        if (is_sure or (not given and len(column.name) == 2)) and (has_digits or not is_counter):
            evidence[column.name.casefold()] = heading
    # `word,neno` is a row of words, and `English,Mwani` a header.
    plain = [x for x in evidence.values() if x.lang in (ENGLISH, *given) or x.role == Role.HEADWORD]
    is_header = len(evidence) > 1 or (is_first and plain and not _english_is_elsewhere(columns))
    has_words = any(column.role in _WORD_ROLES for column in columns)
    has_numbers = any(_NUMBER.fullmatch(name) for name in names[:1])
    return columns if is_header and has_words and not has_numbers else None


def _english_is_elsewhere(columns: list[Column]) -> bool:
    """As in a Spanish list that starts with `in,en`."""
    headed = [column for column in columns if column.lang == ENGLISH]
    return any(_is_more_english(other, column) for column in headed for other in columns[:2])


def _assign_headed(document: Document, columns: list[Column], given: list[str]) -> str:
    """Gives each column its final role and language, and returns that of the headwords."""
    _settle_classes(columns)
    wordy = [column for column in columns if column.role in _WORD_ROLES]
    named = list(dict.fromkeys(column.lang for column in wordy if column.lang))
    lang = _headword_language(document, given, named, wordy)
    others = [other for other in given if other != lang]
    heads = [c for c in wordy if c.lang == lang and c.role in (Role.HEADWORD, Role.WORDS)]
    # In a sheet of many languages the others are no glosses, unless the user says so.
    is_sheet = bool(heads)
    if not heads:
        heads = _unnamed_headwords(document, columns, lang, given)
    for column in heads:
        # A further column may hold synonyms, or the same words in another script.
        is_alike = not column.cells or _script(column) in ([], _script(heads[0]))
        column.role, column.lang = Role.HEADWORD if is_alike else Role.UNUSED, lang
    wordy = [column for column in wordy if column.role in _WORD_ROLES]
    rest = [column for column in wordy if column.role != Role.HEADWORD or column.lang != lang]
    wanted = others or [ENGLISH]
    if is_sheet and not others and ENGLISH not in named and len(set(named) - {lang}) == 1:
        wanted = [other for other in named if other != lang]
    for column in rest:
        is_gloss = column.role in (Role.GLOSS, Role.DEFINITION) or not is_sheet
        if column.lang not in (None, *wanted) and (others or not is_gloss):
            column.role = Role.UNUSED
    rest = [column for column in rest if column.role != Role.UNUSED]
    _assign_glosses(document, rest or _unnamed_glosses(document, columns, wanted), lang, wanted)
    for column in columns:
        if column.role == Role.EXAMPLE and column.lang not in (None, lang):
            column.role = Role.EXAMPLE_TRANSLATION
        if column.role == Role.VARIANT and column.lang not in (None, lang):
            column.role = Role.UNUSED
        if column.role == Role.EXAMPLE_TRANSLATION:
            column.lang = column.lang or wanted[0]
            column.role = column.role if column.lang in (ENGLISH, *wanted) else Role.UNUSED
    return lang


def _settle_classes(columns: list[Column]) -> None:
    for column in columns:
        has_pos = any(other.role == Role.POS for other in columns)
        if column.role == Role.CLASS:
            is_domain = Role.UNUSED if column.holds_numbers else Role.DOMAIN
            column.role = Role.POS if column.holds_pos and not has_pos else is_domain
        elif column.name.casefold() == "concept" and any(
            c.lang == ENGLISH or (c.role == Role.GLOSS and c is not column) for c in columns
        ):
            column.role = Role.UNUSED  # Beside a gloss, it is the elicitation list's name for it.
    if not any(column.role == Role.POS for column in columns):
        for column in [c for c in columns if c.role == Role.UNUSED and c.holds_pos][:1]:
            column.role = Role.POS


def _headword_language(
    document: Document, given: list[str], named: list[str], wordy: list[Column]
) -> str:
    if own := [lang for lang in given if lang != ENGLISH]:
        marked = [c.lang for c in wordy if c.role == Role.HEADWORD and c.lang in own]
        return marked[0] or "" if marked else smallest_language(own)
    own = [
        lang
        for lang in named
        if lang != ENGLISH
        if any(c.lang == lang and c.role in (Role.HEADWORD, Role.WORDS) for c in wordy)
    ]
    has_own_column = any(c.lang is None and c.role == Role.HEADWORD for c in wordy) or (
        ENGLISH in named and any(c.lang is None and c.name.casefold() == "word" for c in wordy)
    )
    if not own or has_own_column:
        return _language_in_name(document)
    if len(own) + (ENGLISH in named) > 2:
        cause = f"it has columns for {', '.join(named)}; choose two with --lang A,B"
        raise InputError(document.path, cause)
    return smallest_language(own)


def _unnamed_headwords(
    document: Document, columns: list[Column], lang: str, given: list[str]
) -> list[Column]:
    """The column of the headwords, where no heading names their language."""
    unnamed = [column for column in columns if column.lang is None]
    if marked := [column for column in unnamed if column.role == Role.HEADWORD]:
        for column in marked:
            is_citation = "citation" in column.name.casefold()
            column.role = Role.CITATION_FORM if is_citation else Role.UNUSED
        return [min(marked, key=lambda column: column.role == Role.CITATION_FORM)]
    words = [column for column in unnamed if column.role == Role.WORDS and column.cells]
    glossed = [c for c in columns if c.role in _WORD_ROLES and c not in words and c.cells]
    if len(words) > 1 and not any(c.lang or c.role == Role.GLOSS for c in glossed):
        for column in words[2:]:
            column.role = Role.UNUSED
        return [_headword_side(document, words[0], words[1], lang, given)]
    if words:
        for column in words[1:]:
            column.role = Role.UNUSED
        if glossed and glossed[0].lang is None and _is_more_english(words[0], glossed[0]):
            words[0].role = Role.GLOSS
            return glossed[:1]
        return words[:1]
    if unknown := _one_unknown(columns):
        return [unknown]
    found = ", ".join(repr(column.name) for column in columns if column.name)
    cause = f"none of its columns ({found}) is named for {lang}; head that column `{lang}`"
    raise InputError(document.path, cause + ", or correct --lang" * bool(given))


def _one_unknown(columns: list[Column]) -> Column | None:
    unknown = [
        column
        for column in columns
        if column.role == Role.UNUSED and column.cells and not heading_of(column.name, [])
        if not (column.holds_numbers or column.holds_ids)
    ]
    return unknown[0] if len(unknown) == 1 else None


def _unnamed_glosses(document: Document, columns: list[Column], wanted: list[str]) -> list[Column]:
    if unknown := _one_unknown(columns):
        unknown.role = Role.GLOSS
        return [unknown]
    cause = f"no column is named for {' or '.join(wanted)}; head the glosses `gloss`, or name "
    raise InputError(document.path, cause + "their language too, as in --lang qu,es")


def _assign_glosses(
    document: Document, columns: list[Column], lang: str, wanted: list[str]
) -> None:
    """A second kind of text in one language explains the first, and is its definition."""
    first_roles: dict[str | None, Role] = {}
    order = [Role.HEADWORD, Role.WORDS, Role.GLOSS, Role.DEFINITION]
    for column in sorted(columns, key=lambda c: (order.index(c.role), c.lang is None)):
        if column.lang is None and column.role == Role.WORDS and first_roles:
            column.role = Role.UNUSED  # Such as `source`, beside `English`.
            continue
        if column.lang is None:
            is_english = ENGLISH in wanted or (first_roles and column.english_share > LEAST_ENGLISH)
            column.lang = ENGLISH if is_english else wanted[0]
            if not first_roles:
                _check_english(document, column, lang)
        is_first = first_roles.setdefault(column.lang, column.role) == column.role
        column.role = Role.GLOSS if is_first and column.lang != lang else Role.DEFINITION


def _check_english(document: Document, column: Column, lang: str) -> None:
    is_assumed = column.lang == ENGLISH and ENGLISH not in document.languages
    if is_assumed and is_not_english(column.cells):
        raise not_english_error(document, lang)


def _assign_unheaded(document: Document, columns: list[Column], given: list[str]) -> str:
    filled = [column for column in columns if column.cells]
    for column in filled:
        if column.holds_numbers or column.holds_ids:
            column.role = Role.ROW_NUMBER if column.holds_numbers else Role.ID
    filled = [column for column in filled if column.role == Role.UNUSED]
    if len(filled) < 2:
        raise InputError(document.path, "expected two columns of words, beside any of numbers")
    if len(filled) > 2 and (pos := next((c for c in reversed(filled) if c.holds_pos), None)):
        pos.role = Role.POS
        filled.remove(pos)
    own = [lang for lang in given if lang != ENGLISH]
    lang = smallest_language(own) if own else _language_in_name(document)
    if len(given) > 1:
        for column, language in zip(filled, given, strict=False):
            column.role, column.lang = Role.HEADWORD if language == lang else Role.GLOSS, language
        if len(given) > len(filled):
            raise InputError(document.path, "--lang names more languages than it has columns")
        if len(given) == 2:
            _headword_side(document, filled[0], filled[1], lang, given)
    else:
        head = _headword_side(document, filled[0], filled[1], lang, given)
        for column in filled[:2]:
            is_head = column is head
            column.role, column.lang = (Role.HEADWORD, lang) if is_head else (Role.GLOSS, ENGLISH)
    last = filled[max(len(given), 2) - 1]
    for column in filled[max(len(given), 2) :]:
        _assign_further(column, last)
        if column.role != Role.UNUSED:
            kind = "definitions" if column.role == Role.DEFINITION else "synonyms"
            log.warning(
                "%s has no header, so column %d is read as %s in %s; a header can say otherwise",
                *(document.path.name, column.place + 1, kind, column.lang),
            )
        last = column
    return lang


def _assign_further(column: Column, last: Column) -> None:
    """A column past those of the languages goes on with the one before it, or explains it."""
    if len(set(column.cells)) * _MOST_REPEATS < len(column.cells):
        return  # A mark such as `checked`.
    is_english = column.english_share >= LEAST_ENGLISH
    is_alike = last.lang not in (None, ENGLISH) and _script(column) == _script(last)
    is_phonetic = any(cell[0] in "/[" for cell in column.cells)
    if is_english and not (last.role == Role.GLOSS and last.lang == ENGLISH and column.is_short):
        column.role, column.lang = Role.DEFINITION, ENGLISH
    elif is_english or (is_alike and not is_phonetic):
        column.role, column.lang = last.role, last.lang


def _script(column: Column) -> list[str | None]:
    return [name for name, _ in Counter(map(script_of, column.words)).most_common(1)]


def _headword_side(
    document: Document, first: Column, second: Column, lang: str, given: list[str]
) -> Column:
    """Of two columns that no heading tells apart."""
    if len(given) > 1:
        head, gloss = (first, second) if given[0] == lang else (second, first)
        if ENGLISH in given and _is_more_english(head, gloss) and len(head.words) > 2:
            order = ",".join(reversed(given))
            cause = f"its English seems to be in the other column; give --lang {order}"
            raise InputError(document.path, cause)
        return head
    if _is_more_english(first, second) or _is_more_english(second, first):
        head, gloss = sorted((first, second), key=lambda column: column.english_share)
        gloss.lang = ENGLISH
        _check_english(document, gloss, lang)
        return head
    if not given and (pair := _pair_in_name(document)):
        return second if pair[0] == ENGLISH else first
    raise InputError(
        document.path,
        "cannot tell which column is English; add a header, or give the languages in the "
        f"order of the columns, as in --lang en,{lang}",
    )


def _is_more_english(column: Column, other: Column) -> bool:
    return column.english_share - other.english_share >= _CLEARLY_MORE_ENGLISH


def _language_in_name(document: Document) -> str:
    if pair := _pair_in_name(document):
        return pair[pair[0] == ENGLISH]
    cause = "no header names the two languages; add one such as `en,es`, or give --lang"
    raise InputError(document.path, cause)


def _pair_in_name(document: Document) -> list[str] | None:
    """From a name such as `en-it.txt`."""
    found = re.match(r"([a-z]{2,3})[-_]([a-z]{2,3})[-_.]", plain_name(document.path).lower())
    pair = [lang for code in found.groups() if (lang := column_language(code, []))] if found else []
    return pair if len(set(pair)) == 2 and ENGLISH in pair else None
