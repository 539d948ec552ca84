"""LIFT, the XML lexicon that FLEx, WeSay and The Combine export."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from xml.etree.ElementTree import Element

from wngraph.errors import InputError, LanguageError
from wngraph.readers.dictionaries.drafts import SenseDraft, SenseOrVariant, Texts, variants_once
from wngraph.readers.records import Document, Variant
from wngraph.readers.xml_elements import elements, line_of
from wngraph.text.languages import ENGLISH, base_language, language_tag
from wngraph.text.spelling import tidy, written_form

_SOUND = re.compile(r"-(zxxx|audio)\b", re.IGNORECASE)
_TRANSCRIPTION = re.compile(r"-(fon\w+|ipa|etic|emic|phon\w*)\b", re.IGNORECASE)
_AFFIX = re.compile("fix|clitic")
_SAMPLE_ENTRIES = 1000
_INFLECTED_FORMS = ("plural", "singular")


def read(document: Document) -> Iterator[SenseOrVariant]:
    """The headwords of one writing system. `--lang` picks that, or gives its language a code."""
    if writing_system := _writing_system(document):
        yield from variants_once(_LiftReader(document, writing_system).entries())


def _writing_system(document: Document) -> str | None:
    """The one that the user named, or else the spelling that most entries have."""
    entries = islice(elements(document.path, "entry"), _SAMPLE_ENTRIES)
    counts = Counter(
        code for entry in entries for code in _headwords(entry) if not _SOUND.search(code)
    )
    given = {lang.lower() for lang in document.languages}

    def fitness(code: str) -> tuple[bool, bool, int]:
        return code.lower() in given, not _TRANSCRIPTION.search(code), counts[code]

    return max(counts, key=fitness, default=None)


def _headwords(entry: Element) -> dict[str, str]:
    return _forms(entry.iterfind("lexical-unit/form")) | _forms(entry.iterfind("citation/form"))


def _forms(forms: Iterable[Element]) -> dict[str, str]:
    """By writing system."""
    texts = Texts()
    for form in forms:
        parts = (part for text in form.findall("text") or [form] for part in text.itertext())
        texts.add(form.get("lang", ""), "".join(parts))
    return texts


def _traits(element: Element, name: str) -> list[str]:
    traits = element.iterfind("trait")
    return [trait.get("value", "") for trait in traits if trait.get("name", "").startswith(name)]


class _LiftReader:
    def __init__(self, document: Document, writing_system: str) -> None:
        self._document, self._writing_system = document, writing_system
        own = [lang for lang in (document.lang or "").split(",") if lang not in ("", ENGLISH)]
        try:
            self._lang = own[0] if own else language_tag(writing_system)
        except LanguageError as error:
            cause = f"its writing system {writing_system!r} is no language code; give --lang"
            raise InputError(document.path, cause) from error

    def entries(self) -> Iterator[SenseOrVariant]:
        headwords: dict[str, str] = {}
        # A variant's entry may stand before the one that it points to.
        pointers: list[tuple[SenseDraft, str, str, str]] = []
        for entry in elements(self._document.path, "entry"):
            line = line_of(entry)
            word = written_form(_headwords(entry).get(self._writing_system, ""), self._lang)
            if entry.get("dateDeleted"):
                self._document.skip("deleted entries", line)
                continue
            if not word:
                self._document.skip(f"entries without a form in {self._writing_system}", line)
                continue
            identifier = entry.get("guid") or entry.get("id", "")
            senses = list(self._senses(entry, "", ""))
            for name in (entry.get("id", ""), identifier, *(sense.id for sense in senses)):
                headwords[name] = word
            main = next((x for x in entry.iterfind("relation") if _is_variant_relation(x)), None)
            if main is not None and not any(sense.has_meaning for sense in senses):
                kind = next(iter(_traits(main, "variant-type")), "variant")
                pointers.append((SenseDraft(line, id=identifier), word, main.get("ref", ""), kind))
                continue
            affix = next(filter(_AFFIX.search, _traits(entry, "morph-type")), None)
            for sense in senses or [SenseDraft(line)]:
                sense.category, sense.id = affix or sense.category, sense.id or identifier
                yield sense.entry(self._document, word, self._lang, entry.get("order", ""))
            yield from self._variants(entry, word, identifier)
        for draft, word, reference, kind in pointers:
            if reference and reference in headwords:
                yield Variant(word, self._lang, headwords[reference], kind, draft.line, draft.id)
            else:
                yield draft.entry(self._document, word, self._lang)

    def _senses(self, holder: Element, number: str, category: str) -> Iterator[SenseDraft]:
        senses = holder.findall("sense" if holder.tag == "entry" else "subsense")
        for place, sense in enumerate(senses, 1):
            labels = (each.get("value", "") for each in sense.iterfind("grammatical-info"))
            own_number = f"{number}.{place}" if number else str(place)
            draft = SenseDraft(line_of(sense), next(labels, category), id=sense.get("id", ""))
            draft.number = own_number if number or len(senses) > 1 else ""
            self._fill(draft, sense)
            subsenses = list(self._senses(sense, own_number, draft.category))
            if draft.has_meaning or not subsenses:
                yield draft
            yield from subsenses

    def _fill(self, draft: SenseDraft, sense: Element) -> None:
        for texts, path in (
            (draft.glosses, "gloss"),
            (draft.definitions, "definition/form"),
            (draft.reversals, "reversal/form"),
        ):
            for lang, text in self._translations(sense.iterfind(path)):
                texts.add(lang, text)
        for example in sense.iterfind("example"):
            draft.add_example(_forms(example.iterfind("form")).get(self._writing_system, ""))
            for lang, text in self._translations(example.iterfind("translation/form")):
                draft.translate_example(lang, text)
        draft.domains += _traits(sense, "semantic-domain") + _traits(sense, "SemanticDomain")
        for each in sense.iterfind("field"):
            if "scientific" in each.get("type", "").lower():
                draft.scientific_name = next(iter(_forms(each.iterfind("form")).values()), "")

    def _translations(self, forms: Iterable[Element]) -> Iterator[tuple[str, str]]:
        """By language, whatever the writing system."""
        for form in forms:
            for code, text in _forms([form]).items():
                try:
                    lang = language_tag(base_language(code))
                except LanguageError:
                    lang = None
                is_own = base_language(code) == base_language(self._writing_system)
                if lang and not (is_own or _SOUND.search(code) or _TRANSCRIPTION.search(code)):
                    yield lang, text
                else:
                    self._document.skip(f"glosses and translations in {code[:40]}", line_of(form))

    def _variants(self, entry: Element, word: str, identifier: str) -> Iterator[Variant]:
        fields = (
            x for x in entry.iterfind("field") if x.get("type", "").lower() in _INFLECTED_FORMS
        )
        for holder in (*entry.iterfind("variant"), *fields):
            if form := _forms(holder.iterfind("form")).get(self._writing_system):
                kind, line = tidy(holder.get("type", "variant")), line_of(holder)
                form = written_form(form, self._lang)
                yield Variant(form, self._lang, word, kind, line, identifier or None)


def _is_variant_relation(relation: Element) -> bool:
    """FLEx links a compound to its parts by the same relation, with another trait."""
    is_component = relation.get("type", "").lower() in ("_component-lexeme", "main", "baseform")
    return is_component and not _traits(relation, "complex-form-type")
