"""Wiktextract's JSON Lines from kaikki.org, raw or post-processed, of any edition."""

import re
from collections.abc import Iterator
from functools import cache, partial

from wngraph.readers.dictionaries.drafts import SenseOrVariant
from wngraph.readers.entries import part_of_speech
from wngraph.readers.json_objects import Json, object_lines, spread_objects
from wngraph.readers.records import Document, TranslationSet
from wngraph.readers.wiktionary.kaikki_senses import own_senses
from wngraph.readers.wiktionary.tables import languages_under, translation_sets, wiktionary_tag
from wngraph.text.languages import ENGLISH

_NO_TABLE = "entries without translations"
_OTHER_LANGUAGES = "entries of other languages"
_UNKNOWN_EDITION = "entries of an unknown edition (name the file as in fr-extract.jsonl)"
_LANG_CODE = re.compile(r'"lang_code": ?"([\w-]+)"')
_EDITION = re.compile(r"([a-z]{2,3})-extract\b")
# What the English edition gives as the heading of a table that has none, or is unchecked.
_NO_HEADING = ("Translations", "translations")
_POINTERS = ("romanization", "soft-redirect")
_UNCHECKED = "translations to be checked"


def read(
    document: Document, tables: bool = True, entries: bool = True
) -> Iterator[TranslationSet | SenseOrVariant]:
    """Translation tables, and the entries of other languages than the edition's own."""
    each, lines = partial(_entry, tables, entries), _lines(document, tables, entries)
    return spread_objects(document, each, "a Wiktextract entry", document.path, lines)


read_tables = partial(read, entries=False)
read_entries = partial(read, tables=False)


def _lines(document: Document, tables: bool, entries: bool) -> Iterator[tuple[int, str]]:
    """Most lines have no table and are of no wanted language, and are not worth parsing."""
    edition = _edition(document.path.name) or ENGLISH

    @cache
    def is_wanted(code: str) -> bool:
        return wiktionary_tag(code) != edition and bool(languages_under(code, document.lang))

    for number, line in object_lines(document.path):
        if (
            (tables and '"translations"' in line)
            or not (line.startswith("{") and line.endswith("}"))
            or (entries and any(map(is_wanted, _LANG_CODE.findall(line))))
        ):
            yield number, line
        else:
            document.skip(_NO_TABLE if tables else _OTHER_LANGUAGES, number)


@cache
def _edition(file_name: str) -> str | None:
    """Only the name of another edition's file says which language its glosses are in."""
    found = _EDITION.match(file_name)
    return wiktionary_tag(found[1]) if found else None


def _entry(
    tables: bool, entries: bool, document: Document, entry: Json, line: int
) -> Iterator[TranslationSet | SenseOrVariant]:
    senses = entry.get("senses") or []
    # Post-processing guesses each table's sense, often wrongly. Only its own heading is trusted.
    listed = [each for holder in [entry, *senses] for each in holder.get("translations") or ()]
    head_lang = wiktionary_tag(entry.get("lang_code") or "")
    if not (head_lang and entry.get("word")):
        document.skip("entries without a word or a language code" if listed else _NO_TABLE, line)
        return
    # Only the other editions give a part of speech's heading.
    edition = _edition(document.path.name) or (None if "pos_title" in entry else ENGLISH)
    is_glossed = entries and edition and head_lang != edition
    own = languages_under(entry["lang_code"], document.lang) if is_glossed else ()
    if own and entry.get("pos") in _POINTERS:
        document.skip("romanisations and redirects", line)
    elif own and edition:
        for lang in own:
            yield from own_senses(document, entry, lang, edition, line)
    elif not (tables and listed):
        cause = _NO_TABLE if tables else _OTHER_LANGUAGES
        document.skip(cause if edition else _UNKNOWN_EDITION, line)
    if tables:
        yield from _tables(document, entry, head_lang, listed, line)


def _tables(
    document: Document, entry: Json, head_lang: str, listed: list[Json], line: int
) -> Iterator[TranslationSet]:
    senses = entry.get("senses") or []
    glosses = {str(s.get("sense_index", n)): s.get("glosses") for n, s in enumerate(senses, 1)}
    tables: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for each in listed:
        heading = (each.get("sense") or "", str(each.get("sense_index") or ""))
        code = each.get("lang_code") or each.get("code") or ""
        tables.setdefault(heading, []).append((code, each.get("word") or ""))
    pos = part_of_speech(entry.get("pos") or "")
    for (sense, index), translations in tables.items():
        if sense.lower() == _UNCHECKED:
            document.skip(_UNCHECKED, line, len(translations))
            continue
        gloss = (sense not in _NO_HEADING and sense) or (glosses.get(index) or [None])[-1]
        table = TranslationSet(entry["word"], head_lang, pos, gloss, [], "", line)
        yield from translation_sets(document, table, translations)
