"""LIFT, the XML lexicon that FLEx and WeSay export."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from wngraph.errors import InputError, LanguageError
from wngraph.readers.entries import part_of_speech, split_words, without_infinitive_mark
from wngraph.readers.records import UNKNOWN_POS, Document, TranslationSet
from wngraph.readers.xml_elements import elements, line_of
from wngraph.text.languages import language_tag
from wngraph.text.spelling import tidy, written_form

_NOT_SPELLING = re.compile(r"-(fonipa|zxxx|x-audio)\b", re.IGNORECASE)
_AFFIX = re.compile("fix|clitic")
_MOST_WORDS_IN_A_GLOSS = 3


def read(document: Document) -> Iterator[TranslationSet]:
    """A set for each sense and each language that glosses it. `--lang` renames the vernacular."""
    for entry in elements(document.path, "entry"):
        line = line_of(entry)
        forms = _texts(
            document, [*entry.iterfind("citation/form"), *entry.iterfind("lexical-unit/form")]
        )
        kinds = (trait.get("value", "") for trait in entry.iterfind("trait[@name='morph-type']"))
        if entry.get("dateDeleted") or not forms or any(map(_AFFIX.search, kinds)):
            document.skip("affixes, and entries that are deleted or have no form", line)
            continue
        lang = (document.lang or forms[0][0]).split(",")[0]
        word = written_form(next((text for own, text in forms if own == lang), forms[0][1]), lang)
        senses = [
            (sense, outer)
            for outer in entry.iterfind("sense")
            for sense in (outer, *outer.iter("subsense"))
        ]
        for sense, outer in senses or [(entry, entry)]:
            labels = [*sense.iterfind("grammatical-info"), *outer.iterfind("grammatical-info")]
            pos = _pos(labels[0].get("value", "")) if labels else UNKNOWN_POS
            sets = list(_sets(document, sense, word, lang, pos)) if word else []
            yield from sets
            if not sets:
                document.skip("senses without a gloss in another language", line_of(sense))


def _sets(
    document: Document, sense: Element, word: str, lang: str, pos: str
) -> Iterator[TranslationSet]:
    definitions = dict(_texts(document, sense.iterfind("definition/form")))
    glosses = _texts(document, [*sense.iterfind("gloss"), *sense.iterfind("reversal/form")])
    # Many lexicons give a short definition in place of a gloss.
    glosses += [each for each in definitions.items() if each[0] not in dict(glosses)]
    # Interlinear glosses join their words with full stops.
    heads = (
        (head, other)
        for other, text in glosses
        for head in split_words(re.sub(r"(?<=\w)\.(?=\w)", " ", text).rstrip("."), other)
        if other != lang and head.count(" ") < _MOST_WORDS_IN_A_GLOSS
    )
    for head, other in dict.fromkeys(heads):
        head, own_pos = without_infinitive_mark(head, other, pos)
        yield TranslationSet(
            head, other, own_pos, definitions.get(other), [word], lang, line_of(sense)
        )


def _pos(label: str) -> str:
    """Projects name their own categories: `Transitive verb`, `Noun class 3`, `Verbo`."""
    found = map(part_of_speech, re.findall(r"\w+", label))
    return next((pos for pos in found if pos != UNKNOWN_POS), UNKNOWN_POS)


def _texts(document: Document, forms: Iterable[Element]) -> list[tuple[str, str]]:
    found = []
    for form in forms:
        code = form.get("lang", "")
        text = tidy("".join(part for each in form.iterfind("text") for part in each.itertext()))
        if text and not _NOT_SPELLING.search(code):
            try:
                found.append((language_tag(code), text))
            except LanguageError as error:
                raise InputError(document.path, str(error), line_of(form)) from error
    return found
