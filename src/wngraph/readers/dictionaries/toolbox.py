"""A Toolbox or Shoebox dictionary: fields that start with a backslash, as MDF lays them out."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from wngraph.errors import InputError
from wngraph.readers.dictionaries.drafts import (
    NO_HEADWORD,
    SenseDraft,
    SenseOrVariant,
    variants_once,
)
from wngraph.readers.dictionaries.markers import FieldKind, Marker, understand
from wngraph.readers.entries import split_typed_words
from wngraph.readers.lines import read_lines
from wngraph.readers.records import Document, Variant
from wngraph.text.spelling import tidy, written_form

_FIELD = re.compile(r"\s*\\(\S+)\s*(.*)")
# MDF's styles within a field: `|fv{word}`, `fv:word`, `|iword|r`.
_STYLE = re.compile(r"\|\w{1,3}\{([^{}]*)\}|\b(?:f[vensrbil]|u[cbi]|sc):(?=\S)|\|[bir]")
_ENTITY = re.compile("&(?:lt|gt|amp|quot|apos);")
_HOMONYM_IN_A_REFERENCE = re.compile(r"(?<=\D)[ _]?\d{1,2}( \d+)?$")
_NUMBERED_HEADWORD = re.compile(r"(\D*[^\d\s_])[ _]?(\d)")
_MOST_HOMONYMS = 0.5
"""As a share of the entries. Kalamang's dictionary has 0.13."""
_MOST_MARKERS_NAMED = 40
_EMPTY_MATTERS = (FieldKind.SENSE_NUMBER, FieldKind.VARIANT_TYPE, FieldKind.COMPLEX_FORM_TYPE)
_FORM_NAMES = {"pl": "plural", "sg": "singular", "pdv": "inflected form"}
_MEANINGS = (FieldKind.GLOSS, FieldKind.DEFINITION)


class Field(NamedTuple):
    line: int
    marker: str
    text: str


@dataclass
class _Lexeme:
    """A record's headword, or that of one of its subentries."""

    headword: str
    senses: list[SenseDraft]
    homonym: str = ""
    id: str = ""
    forms: list[Field] = field(default_factory=list)
    """Its variants and inflected forms, each with its kind in the place of a marker."""
    main_entries: list[str] = field(default_factory=list)
    variant_type: str = ""
    is_complex_form: bool = False
    has_own_category: bool = False
    """Whether the last sense states its part of speech, rather than inherits it."""

    def new_sense(self, line: int) -> SenseDraft:
        """The last one, if that is still empty."""
        if self.senses[-1].has_meaning:
            self.senses.append(SenseDraft(line, self.senses[-1].category))
            self.has_own_category = False
        return self.senses[-1]

    def is_continued_by(self, number: str) -> bool:
        last = self.senses[-1].number
        return number.isdecimal() and last.isdecimal() and number[:4] == str(int(last[:4]) + 1)


def read(document: Document) -> Iterator[SenseOrVariant]:
    fields = [each for each in _fields(document) if not each.marker.startswith("_")]
    if not fields:
        raise InputError(document.path, "it has no fields, such as \\lx and \\ge")
    values: dict[str, list[str]] = defaultdict(list)
    for each in fields:
        values[each.marker] += [each.text] if each.text else []
    lang, markers = understand(document, values)
    record_marker = _record_marker(document, fields, markers)
    markers = {name: x for name, x in markers.items() if x.kind != FieldKind.HEADWORD}
    starts = [place for place, each in enumerate(fields) if each.marker == record_marker]
    records = [fields[start:end] for start, end in pairwise([*starts, len(fields)])]
    pos_is_last = _pos_follows_gloss(records, markers)
    lexemes = [_lexemes(record, markers, pos_is_last) for record in records]
    _part_homonym_numbers([main for main, *_ in lexemes])
    entries = (
        entry
        for of_record in lexemes
        for place, lexeme in enumerate(of_record)
        for entry in _entries(document, lexeme, lang, is_subentry=place > 0)
    )
    yield from variants_once(entries)
    used, above = {record_marker, *markers}, fields[: starts[0]]
    _count_unused(document, above + [x for x in fields[starts[0] :] if x.marker not in used])


def _fields(document: Document) -> Iterator[Field]:
    """A field runs on to the next line that starts with a marker."""
    started: list[tuple[int, str, list[str]]] = []
    for number, line in read_lines(document.path, encoding=document.encoding):
        if found := _FIELD.match(line):
            started.append((number, found[1], [found[2]]))
        elif started:
            started[-1][2].append(line)
        elif line.strip():
            document.skip("lines above the first field", number)
    for number, marker, lines in started:
        text = _STYLE.sub(lambda style: style[1] or "", tidy(" ".join(lines)))
        yield Field(number, marker, _ENTITY.sub(lambda entity: html.unescape(entity[0]), text))


def _record_marker(document: Document, fields: list[Field], markers: dict[str, Marker]) -> str:
    """That of the headword or, in a project with its own, the first of the file."""
    names = [name for name, marker in markers.items() if marker.kind == FieldKind.HEADWORD]
    if not names and fields[0].marker in markers:
        cause = "it has no \\lx; say which marker starts an entry, as in --markers word=lx"
        raise InputError(document.path, cause, fields[0].line)
    if not names and fields[0].marker.lower() in ("ref", "t", "tx", "name"):
        raise InputError(document.path, "this is a Toolbox text, not a dictionary", fields[0].line)
    return names[0] if names else fields[0].marker


def _pos_follows_gloss(records: list[list[Field]], markers: dict[str, Marker]) -> bool:
    """MDF puts it first, and some projects last."""
    firsts = Counter[bool]()
    for record in records:
        kinds = [markers[each.marker].kind for each in record if each.marker in markers]
        kinds = [kind for kind in kinds if kind in (FieldKind.POS, *_MEANINGS)]
        if FieldKind.POS in kinds:
            firsts[kinds[0] == FieldKind.POS] += 1
    return firsts[False] > firsts[True]


def _lexemes(record: list[Field], markers: dict[str, Marker], pos_is_last: bool) -> list[_Lexeme]:
    main = lexeme = _Lexeme(record[0].text, [SenseDraft(record[0].line)])
    lexemes, label = [main], ""
    for line, name, text in record[1:]:
        marker = markers.get(name)
        if marker is None or not (text or marker.kind in _EMPTY_MATTERS):
            continue
        match marker.kind:
            case FieldKind.SUBENTRY:
                lexemes.append(lexeme := _Lexeme(text, [SenseDraft(line)]))
            case FieldKind.SENSE_NUMBER:
                # MDF's other hierarchy has subentries within senses.
                if main.is_continued_by(text) and not lexeme.is_continued_by(text):
                    lexeme = main
                if text and lexeme.senses[-1].number and not lexeme.senses[-1].has_meaning:
                    lexeme.senses.append(SenseDraft(line, lexeme.senses[-1].category))
                lexeme.new_sense(line).number = text
            case FieldKind.POS:
                is_new = lexeme.has_own_category or not pos_is_last
                (lexeme.new_sense(line) if is_new else lexeme.senses[-1]).category = text
                lexeme.has_own_category = True
            case FieldKind.FORM_LABEL:
                label = text
            case FieldKind.VARIANT:
                lexeme.forms.append(Field(line, "variant", text))
            case FieldKind.INFLECTED_FORM:
                lexeme.forms.append(Field(line, label or _FORM_NAMES.get(name, name), text))
                label = ""
            case _:
                _describe(lexeme, marker, line, text)
    return lexemes


def _part_homonym_numbers(lexemes: list[_Lexeme]) -> None:
    """Some projects write `bal1` and `bal2`. Where many words end in a digit, it is a tone."""
    numbered = [(x, found) for x in lexemes if (found := _NUMBERED_HEADWORD.fullmatch(x.headword))]
    counts = Counter(found[1] for _, found in numbered)
    if len(numbered) <= _MOST_HOMONYMS * len(lexemes):
        for lexeme, found in numbered:
            if counts[found[1]] > 1 and not lexeme.homonym:
                lexeme.headword, lexeme.homonym = found.groups()


def _describe(lexeme: _Lexeme, marker: Marker, line: int, text: str) -> None:
    match marker.kind:
        case FieldKind.CITATION_FORM:
            lexeme.headword = text
        case FieldKind.HOMONYM:
            lexeme.homonym = text
        case FieldKind.ID:
            lexeme.id = lexeme.id or text
        case FieldKind.MAIN_ENTRY:
            lexeme.main_entries.append(_HOMONYM_IN_A_REFERENCE.sub("", text))
        case FieldKind.VARIANT_TYPE:
            lexeme.variant_type = lexeme.variant_type or text or "variant"
        case FieldKind.COMPLEX_FORM_TYPE:
            lexeme.is_complex_form = True
        case _:
            _describe_sense(lexeme, marker, line, text)


def _describe_sense(lexeme: _Lexeme, marker: Marker, line: int, text: str) -> None:
    sense = lexeme.senses[-1]
    if not any(map(str.isalnum, text)):
        return  # `\re *` keeps a gloss out of the index, and `???` holds a place.
    match marker.kind:
        case FieldKind.GLOSS:
            # Without sense numbers, a gloss after an example starts the next sense.
            is_next = marker.lang in sense.glosses and sense.examples and not sense.number
            (lexeme.new_sense(line) if is_next else sense).glosses.add(marker.lang, text)
        case FieldKind.DEFINITION:
            sense.definitions.add(marker.lang, text)
        case FieldKind.REVERSAL:
            sense.reversals.add(marker.lang, text)
        case FieldKind.EXAMPLE:
            sense.add_example(text)
        case FieldKind.EXAMPLE_TRANSLATION:
            sense.translate_example(marker.lang, text)
        case FieldKind.SCIENTIFIC_NAME:
            sense.scientific_name = "; ".join(filter(None, (sense.scientific_name, text)))
        case FieldKind.DOMAIN if sense.domains and not any(map(str.isalpha, sense.domains[-1])):
            sense.domains[-1] += f" {text}"
        case FieldKind.DOMAIN | FieldKind.DOMAIN_NUMBER:
            sense.domains.append(text)


def _entries(
    document: Document, lexeme: _Lexeme, lang: str, is_subentry: bool
) -> Iterator[SenseOrVariant]:
    first, headword = lexeme.senses[0], written_form(lexeme.headword, lang)
    senses = [sense for sense in lexeme.senses if sense.has_meaning or sense.number]
    # A minor entry may repeat a gloss, but has no part of speech or sense of its own.
    is_minor = not (lexeme.is_complex_form or (senses and (first.category or first.number)))
    if not headword:
        document.skip(NO_HEADWORD, first.line)
        return
    if lexeme.main_entries and is_minor:
        main, kind = written_form(lexeme.main_entries[0], lang), lexeme.variant_type or "variant"
        yield Variant(headword, lang, main, kind, first.line, lexeme.id or None)
    elif is_subentry and not senses:
        document.skip("subentries that only name another entry", first.line)
    else:
        for sense in senses or [first]:
            sense.id = lexeme.id
            yield sense.entry(document, headword, lang, lexeme.homonym)
    for line, kind, text in lexeme.forms:
        yield from (
            Variant(form, lang, headword, kind, line) for form in split_typed_words(text, lang)
        )


def _count_unused(document: Document, fields: Sequence[Field]) -> None:
    filled = [each for each in fields if each.text]
    names = [f"\\{name[:20]}" for name, _ in Counter(each.marker for each in filled).most_common()]
    listed = " ".join(names[:_MOST_MARKERS_NAMED]) + " …" * (len(names) > _MOST_MARKERS_NAMED)
    if filled:
        document.skip(f"fields with the unused markers {listed}", filled[0].line, len(filled))
