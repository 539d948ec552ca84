"""A sense while its fields are being gathered."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from wngraph.readers.dictionaries.categories import Category, category_of
from wngraph.readers.dictionaries.form_glosses import headword_pointed_to
from wngraph.readers.records import (
    FUNCTION_WORD,
    UNKNOWN_POS,
    DictionarySense,
    Document,
    SenseExample,
    Variant,
)
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import tidy, written_form

type SenseOrVariant = DictionarySense | Variant

NO_HEADWORD = "entries without a headword"
_SUBSCRIPT = re.compile(r"(?<=\D)[₀-₉]{1,2}$")
# A final hyphen marks many a verb stem too.
_AFFIX = re.compile(r"^[-=][^\W\d][^\s(+]*$|\w=$")


class Texts(dict[str, str]):
    """One text for each language."""

    def add(self, lang: str, text: str) -> None:
        if text := tidy(text):
            old = self.get(lang)
            self[lang] = text if old in (None, text) else f"{old}; {text}"


@dataclass(slots=True)
class SenseDraft:
    line: int
    category: str = ""
    number: str = ""
    id: str = ""
    scientific_name: str = ""
    glosses: Texts = field(default_factory=Texts)
    definitions: Texts = field(default_factory=Texts)
    reversals: Texts = field(default_factory=Texts)
    examples: list[tuple[str, Texts]] = field(default_factory=list)
    domains: list[str] = field(default_factory=list)

    @property
    def has_meaning(self) -> bool:
        return bool(self.glosses or self.definitions or self.reversals or self.scientific_name)

    def add_example(self, text: str) -> None:
        self.examples.append((tidy(text), Texts()))

    def translate_example(self, lang: str, text: str) -> None:
        if self.examples:
            self.examples[-1][1].add(lang, text)

    def entry(
        self, document: Document, headword: str, lang: str, homonym: str = ""
    ) -> SenseOrVariant:
        """The sense or, if its gloss only says whose form the headword is, a variant."""
        if subscript := _SUBSCRIPT.search(headword):
            headword = headword[: subscript.start()]
            homonym = unicodedata.normalize("NFKC", subscript[0])
        headword, label = written_form(headword, lang), tidy(self.category)
        if pointer := headword_pointed_to(self.glosses.get(ENGLISH, "")):
            main = written_form(pointer.headword, lang)
            return Variant(headword, lang, main, pointer.kind, self.line, tidy(self.id) or None)
        category = category_of(label) if label else None
        if label and not category:
            document.skip("labels of parts of speech that are not understood", self.line)
        if not label and _AFFIX.search(headword):
            category, label = Category(FUNCTION_WORD), "affix"
        homonym = homonym.strip()
        for _, translations in self.examples:
            translations.pop(lang, None)
        return DictionarySense(
            headword,
            lang,
            category.pos if category else UNKNOWN_POS,
            self.line,
            dict(self.glosses),
            dict(self.definitions),
            dict(self.reversals),
            tuple(SenseExample(text, dict(others)) for text, others in self.examples if text),
            tuple(dict.fromkeys(filter(None, map(tidy, self.domains)))),
            tidy(self.scientific_name) or None,
            label or None,
            bool(category and category.is_name),
            int(homonym) if homonym.isdecimal() and len(homonym) < 6 else None,
            tidy(self.number) or None,
            tidy(self.id) or None,
        )


def variants_once(entries: Iterable[SenseOrVariant]) -> list[SenseOrVariant]:
    """A variant may be both listed under its headword and an entry, with no sense, of its own."""
    entries = list(entries)
    listed = {each.form: each for each in entries if isinstance(each, Variant)}
    kept: dict[object, SenseOrVariant] = {}
    for place, entry in enumerate(entries):
        if isinstance(entry, DictionarySense) and entry.headword in listed and _is_empty(entry):
            entry = listed[entry.headword]._replace(line=entry.line, id=entry.id)
        if isinstance(entry, DictionarySense):
            kept[place] = entry
        elif entry.form != entry.headword:
            kept.setdefault((entry.form, entry.headword), entry)
    return list(kept.values())


def _is_empty(sense: DictionarySense) -> bool:
    return not (sense.glosses or sense.definitions or sense.reversals or sense.number)
