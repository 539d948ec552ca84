"""A CLDF dictionary or word list, as Dictionaria and Lexibank publish them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from wngraph.errors import InputError, LanguageError
from wngraph.readers.dictionaries.cldf_tables import CldfRow, CldfTable, Dataset, dataset
from wngraph.readers.dictionaries.drafts import (
    NO_HEADWORD,
    SenseDraft,
    SenseOrVariant,
    variants_once,
)
from wngraph.readers.dictionaries.english import is_not_english, not_english_error
from wngraph.readers.dictionaries.headings import Role, heading_of
from wngraph.readers.entries import split_typed_words
from wngraph.readers.records import Document, Variant
from wngraph.text.languages import ENGLISH, is_variety_of, language_tag
from wngraph.text.spelling import written_form

# Dictionaria's column for a second gloss language, which its metadata does not name.
_SECOND_GLOSS = "alt_translation1"
_TRANSLATIONS = ("translatedText", _SECOND_GLOSS)
_READ_BY_TERM = ("id", "name", "description", "headword", "form", "value", "partOfSpeech")
_MOST_LANGUAGES_NAMED = 12


def read(document: Document) -> Iterator[SenseOrVariant]:
    found = dataset(document.path)
    document.title, document.licence = found.about.get("dc:title"), found.about.get("dc:license")
    document.citation = found.about.get("dc:bibliographicCitation")
    document.url = found.about.get("dcat:accessURL")
    if {"EntryTable", "SenseTable"} <= found.tables.keys():
        reader = _CldfReader(document, found, "EntryTable")
        yield from variants_once(reader.dictionary())
    elif "FormTable" in found.tables:
        reader = _CldfReader(document, found, "FormTable")
        yield from reader.word_list()
    else:
        raise InputError(
            document.path, "this CLDF dataset has neither forms, nor entries and senses"
        )
    reader.count_unused()


def named_languages(document: Document) -> set[str]:
    """Those that the dataset has words of, if it has several."""
    found = dataset(document.path)
    table = found.tables.get("EntryTable") or found.tables.get("FormTable")
    lects = _lects(found, table) if table else {}
    return {tag for tags in lects.values() for tag in tags} if len(lects) > 1 else set()


def _lects(found: Dataset, words: CldfTable) -> dict[str, list[str]]:
    """By the id of each language that has words: its ISO code, and tags made of its other names."""
    table = found.tables.get("LanguageTable")
    described = {row.cells.get("id"): row.cells for row in table.rows()} if table else {}
    lects = {}
    for lect in dict.fromkeys(row.cells.get("languageReference", "") for row in words.rows()):
        cells = described.get(lect, {"iso639P3code": lect})
        names = (cells.get("glottocode"), lect.replace("_", "-"))
        lects[lect] = tags = list[str]()
        for code in (cells.get("iso639P3code", ""), *(f"qaa-x-{name}" for name in names if name)):
            with suppress(LanguageError):
                tags.append(language_tag(code))
    return lects


class _CldfReader:
    def __init__(self, document: Document, found: Dataset, words: str) -> None:
        self._document, self._tables = document, found.tables
        given = [lang for lang in (document.lang or "").split(",") if lang not in ("", ENGLISH)]
        self._lang, self._chosen = self._choose(_lects(found, found.tables[words]), given)
        self._gloss_languages = [ENGLISH, *given[1:]]
        self._heading = cache(lambda name: heading_of(name, given))
        self._unused: Counter[str] = Counter()

    def _choose(self, lects: dict[str, list[str]], given: list[str]) -> tuple[str, set[str]]:
        """The language, and the ids of its lects. A dataset's only one takes any code."""
        codes = list(dict.fromkeys(tags[0] for tags in lects.values() if tags))
        lang = given[0] if given else codes[0] if len(codes) == 1 else ""
        chosen = {lect for lect, tags in lects.items() if lang in tags} or {
            lect for lect, tags in lects.items() if any(is_variety_of(x, lang) for x in tags)
        }
        if lang and (chosen or len(lects) <= 1):
            return lang, chosen or set(lects)
        listed = ", ".join(codes[:_MOST_LANGUAGES_NAMED]) + " …" * (
            len(codes) > _MOST_LANGUAGES_NAMED
        )
        cause = f"choose one of its languages with --lang: {listed}"
        if not codes:
            cause = "no Language_ID of its words leads to a language code; give --lang"
        raise InputError(self._document.path, cause)

    def dictionary(self) -> Iterator[SenseOrVariant]:
        entries, table = self._tables["EntryTable"], self._tables["SenseTable"]
        senses: dict[str, list[CldfRow]] = defaultdict(list)
        for row in table.rows():
            senses[row.cells.get("entryReference", "")].append(row)
        self._check_english([x.cells.get("description", "") for y in senses.values() for x in y])
        examples = self._examples()
        headwords = {x.cells.get("id"): x.cells.get("headword", "") for x in entries.rows()}
        for entry in entries.rows():
            own = senses.pop(entry.cells.get("id", ""), [])
            if not (word := self._word(entry, "headword")):
                continue
            mains = [headwords[x] for x in entries.items(entry, "Main_Entry") if headwords.get(x)]
            if mains and not own:
                main = written_form(mains[0], self._lang)
                yield Variant(word, self._lang, main, "variant", entry.line, entry.cells.get("id"))
                continue
            for place, row in enumerate(own or [CldfRow(entry.line, {})], 1):
                draft = SenseDraft(row.line, id=row.cells.get("id") or entry.cells.get("id", ""))
                draft.number = str(place) if len(own) > 1 else ""
                self._fill(draft, row, "description")
                self._fill(draft, entry, is_counted=place == 1)
                for example in examples.get(draft.id, ()):
                    draft.add_example(example.cells.get("primaryText", ""))
                    for lang, key in zip(self._gloss_languages, _TRANSLATIONS, strict=False):
                        draft.translate_example(lang, example.cells.get(key, ""))
                yield draft.entry(self._document, word, self._lang, self._homonym(entry))
            yield from self._variants(entry, word)
        for rows in senses.values():
            self._document.skip("senses of no entry", rows[0].line, len(rows))

    def word_list(self) -> Iterator[SenseOrVariant]:
        forms, table = self._tables["FormTable"], self._tables.get("ParameterTable")
        concepts = {row.cells.get("id"): row for row in table.rows()} if table else {}
        self._check_english([row.cells.get("name", "") for row in concepts.values()])
        for row in forms.rows():
            word = self._word(row, "form" if "form" in row.cells else "value")
            for place, name in enumerate(forms.items(row, "parameterReference") or [""]):
                if word:
                    draft = SenseDraft(row.line, id=row.cells.get("id", ""))
                    # Without a table of concepts, the reference is itself the gloss.
                    concept = concepts.get(name) or CldfRow(0, {} if table else {"name": name})
                    self._fill(draft, concept, "name", is_counted=False)
                    self._fill(draft, row, is_counted=place == 0)
                    yield draft.entry(self._document, word, self._lang)

    def count_unused(self) -> None:
        if self._unused:
            names = ", ".join(name[:40] for name, _ in self._unused.most_common())
            self._document.skip(f"cells of the unused columns {names}", 2, self._unused.total())

    def _word(self, row: CldfRow, key: str) -> str:
        if row.cells.get("languageReference", "") not in self._chosen:
            self._document.skip("words of other languages", row.line)
            return ""
        if not (word := written_form(row.cells.get(key, ""), self._lang)):
            self._document.skip(NO_HEADWORD, row.line)
        return word

    def _check_english(self, glosses: list[str]) -> None:
        if ENGLISH not in self._document.languages and is_not_english(glosses):
            if len(self._gloss_languages) == 1:
                raise not_english_error(self._document, self._lang)
            self._gloss_languages.remove(ENGLISH)

    def _fill(
        self, draft: SenseDraft, row: CldfRow, main: str = "", is_counted: bool = True
    ) -> None:
        """`main` is the column that CLDF has for the meaning. Others go by their headings."""
        first = self._gloss_languages[0]
        draft.category = draft.category or row.cells.get("partOfSpeech", "")
        for key, text in row.cells.items():
            if key in _READ_BY_TERM or key.endswith("Reference"):
                continue
            role, lang = self._heading(key) or (Role.UNUSED, None)
            if key == _SECOND_GLOSS and len(self._gloss_languages) > 1:
                draft.glosses.add(self._gloss_languages[1], text)
            elif (
                main
                and lang != self._lang
                and (role == Role.GLOSS or (role == Role.WORDS and lang))
            ):
                draft.glosses.add(lang or first, text)
            elif role == Role.DEFINITION:
                draft.definitions.add(lang or first, text)
            elif role == Role.POS:
                draft.category = draft.category or text
            elif role == Role.DOMAIN:
                draft.domains += text.split(" ; ")
            elif role == Role.SCIENTIFIC_NAME:
                draft.scientific_name = text
            elif is_counted and role not in (Role.VARIANT, Role.HOMONYM):
                self._unused[key] += 1
        if (text := row.cells.get(main, "")) != draft.glosses.get(first):
            (draft.definitions if first in draft.glosses else draft.glosses).add(first, text)
        if main != "description":
            draft.definitions.add(first, row.cells.get("description", ""))

    def _examples(self) -> dict[str, list[CldfRow]]:
        """By the id of the sense."""
        found: dict[str, list[CldfRow]] = defaultdict(list)
        if table := self._tables.get("ExampleTable"):
            for row in table.rows():
                for key in ("Sense_IDs", "Sense_ID", "Senses"):
                    for sense in table.items(row, key):
                        found[sense].append(row)
        return found

    def _cells_of(self, row: CldfRow, role: Role) -> Iterator[tuple[str, str]]:
        headings = ((key, self._heading(key)) for key in row.cells)
        return (
            (key, row.cells[key]) for key, heading in headings if heading and heading.role == role
        )

    def _homonym(self, entry: CldfRow) -> str:
        return next((text for _, text in self._cells_of(entry, Role.HOMONYM)), "")

    def _variants(self, entry: CldfRow, word: str) -> Iterator[Variant]:
        for key, text in self._cells_of(entry, Role.VARIANT):
            kind = key.replace("_", " ").lower()
            for form in split_typed_words(text, self._lang):
                yield Variant(form, self._lang, word, kind, entry.line, entry.cells.get("id"))
