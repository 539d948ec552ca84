"""The translation tables in English Wiktionary's XML dump."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from wngraph import workers
from wngraph.batches import FEW_BATCHES
from wngraph.errors import InputError
from wngraph.readers.entries import part_of_speech
from wngraph.readers.mediawiki import Dump, RawPage
from wngraph.readers.records import UNKNOWN_POS, Document, TranslationSet
from wngraph.readers.wikipedia import wikitext
from wngraph.readers.wiktionary.tables import SUBPAGE, translation_sets
from wngraph.text.languages import ENGLISH

_COMMENT = re.compile(r"<!--(?:.*?-->|.*)", re.DOTALL)
_HEADING = re.compile(r"(={2,6})([^=]++)={2,6}\s*+$")
_TEMPLATE = re.compile(r"\{\{([^{}|]++)((?:[^{}]++|\{\{[^{}]*+\}\})*+)\}\}")
_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?+([^\[\]]*+)\]\]")
_INNER = re.compile(r"\{\{[^{}]*+\}\}")
_TRANSLATION = {"t", "t+", "t-", "t0", "tø", "tt", "tt+", "t-simple"}
_UNCHECKED = {"t-check", "t+check", "tt-check", "tt+check"}
_TABLE_STARTS = {"trans-top", "trans-top-also", "trans-top-see"}
_TO_SUBPAGE = {"see translation subpage", "see translations subpage"}
# Headings that start another entry, and are no part of speech of WordNet's or a function word.
_OTHER_ENTRIES = re.compile(r"Etymology|Interjection|Num|Phrase|Proverb|Symbol|Letter|Prepos|Idiom")


@dataclass
class _TableBatch:
    document: Document
    sets: list[TranslationSet] = field(default_factory=list)
    subpages: set[str] = field(default_factory=set)
    pointers: dict[str, int] = field(default_factory=dict)
    """The subpages that entries send the reader to."""


def read(document: Document) -> Iterator[TranslationSet]:
    dump = Dump(document.path)
    if dump.database not in ("", "enwiktionary"):
        cause = "only English Wiktionary's dump is read; kaikki.org has the other editions"
        raise InputError(document.path, cause)
    whole = _TableBatch(document)
    wanted = (
        [page for page in pages if not page.namespace and "Translations" in page.text]
        for pages in dump.batches()
    )
    work = partial(_read_batch, Document(document.path, document.lang))
    for batch in workers.spread(work, wanted, few=FEW_BATCHES):
        document.skip_as(batch.document)
        whole.subpages |= batch.subpages
        whole.pointers |= batch.pointers
        yield from batch.sets
    for subpage, line in whole.pointers.items():
        if subpage not in whole.subpages:
            document.skip("pointers to a translations subpage that the file lacks", line)


def _read_batch(document: Document, pages: list[RawPage]) -> _TableBatch:
    batch = _TableBatch(replace(document, skipped={}))
    for page in pages:
        if page.title.endswith(SUBPAGE):
            batch.subpages.add(page.title)
        for pos, gloss, translations in _tables(batch, page):
            table = TranslationSet(page.title, ENGLISH, pos, gloss, [], "", page.line)
            batch.sets += translation_sets(batch.document, table, translations)
    return batch


def _tables(batch: _TableBatch, page: RawPage) -> list[tuple[str, str, list[tuple[str, str]]]]:
    """A subpage repeats its entry's headings, so its tables get their part of speech alike."""
    tables: list[tuple[str, str, list[tuple[str, str]]]] = []
    table: list[tuple[str, str]] | None = None
    for pos, line in _translation_lines(page.text):
        for name, arguments in _templates(line):
            if name in _TABLE_STARTS:
                gloss = wikitext.clean(arguments[0]).text if arguments else ""
                tables.append((pos, gloss, table := []))
            elif name in ("trans-bottom", "checktrans-top", "ttbc-top"):
                table = None
            elif name in _TRANSLATION and table is not None and len(arguments) > 1:
                table.append((arguments[0], arguments[1]))
            elif name in _TRANSLATION | _UNCHECKED:
                batch.document.skip("translations to be checked, or in no table", page.line)
            elif name == "trans-see":
                batch.document.skip("pointers to another entry", page.line)
            elif name in _TO_SUBPAGE:
                batch.pointers[page.title + SUBPAGE] = page.line
    return tables


def _translation_lines(text: str) -> Iterator[tuple[str, str]]:
    """The part of speech and text of each line under an English entry's Translations."""
    pos, in_english, in_translations = UNKNOWN_POS, False, False
    for line in _COMMENT.sub("", text).split("\n"):
        if heading := _HEADING.match(line):
            name = heading[2].strip()
            in_english = name == "English" if heading[1] == "==" else in_english
            in_translations = name == "Translations"
            if part_of_speech(name) != UNKNOWN_POS or _OTHER_ENTRIES.match(name):
                pos = part_of_speech(name)
        elif in_english and in_translations:
            yield pos, line


def _templates(line: str) -> Iterator[tuple[str, list[str]]]:
    """Each one's name and unnamed arguments, without links' markup or inner templates."""
    for name, rest in _TEMPLATE.findall(line):
        if "[[" in rest or "{{" in rest:
            rest = _LINK.sub(r"\1", _INNER.sub("", rest))
        yield name.strip(), [each.strip() for each in rest.split("|")[1:] if "=" not in each]
