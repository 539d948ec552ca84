"""What the markers of a Toolbox file stand for: those of MDF, of FLEx's export, and a project's."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

import langcodes

from wngraph.errors import InputError, LanguageError, WngraphError
from wngraph.readers.dictionaries.english import is_not_english, not_english_error
from wngraph.readers.records import Document
from wngraph.text.languages import ENGLISH, base_language, language_tag


class FieldKind(Enum):
    HEADWORD = auto()
    CITATION_FORM = auto()
    HOMONYM = auto()
    SUBENTRY = auto()
    POS = auto()
    SENSE_NUMBER = auto()
    GLOSS = auto()
    DEFINITION = auto()
    REVERSAL = auto()
    EXAMPLE = auto()
    EXAMPLE_TRANSLATION = auto()
    DOMAIN = auto()
    DOMAIN_NUMBER = auto()
    SCIENTIFIC_NAME = auto()
    ID = auto()
    VARIANT = auto()
    INFLECTED_FORM = auto()
    FORM_LABEL = auto()
    MAIN_ENTRY = auto()
    VARIANT_TYPE = auto()
    COMPLEX_FORM_TYPE = auto()


class Marker(NamedTuple):
    kind: FieldKind
    lang: str = ""
    """Of a gloss, definition, reversal or translation."""


_MARKERS = {
    FieldKind.HEADWORD: "lx|lex|lexeme|lemma|hw|headword",
    FieldKind.CITATION_FORM: "lc",
    FieldKind.HOMONYM: "hm|hom",
    FieldKind.SUBENTRY: "s?se|sub",
    FieldKind.POS: "ps|pos",
    FieldKind.SENSE_NUMBER: "s?sn|sense",
    FieldKind.EXAMPLE: "xv|ex",
    FieldKind.DOMAIN: "sd|sf|sem|dom",
    FieldKind.DOMAIN_NUMBER: "is",
    FieldKind.SCIENTIFIC_NAME: "sc|sci",
    FieldKind.ID: "id|guid",
    FieldKind.VARIANT: "va|var|a",
    FieldKind.INFLECTED_FORM: "pl|sg|pdv|[1-4][sdpie]",
    FieldKind.FORM_LABEL: "pdl",
    FieldKind.MAIN_ENTRY: "mn",
    FieldKind.VARIANT_TYPE: "vt",
    FieldKind.COMPLEX_FORM_TYPE: "ct",
}
_STEMS = {
    FieldKind.GLOSS: "gloss|gls|gl|g",
    FieldKind.DEFINITION: "def|d",
    FieldKind.REVERSAL: "rev|re(?=[_-])|r",
    FieldKind.EXAMPLE_TRANSLATION: "x",
}
# MDF ends a marker with a letter for English, the national language and the regional one. Projects
# add others, and FLEx adds a writing system's code or the first letters of its name.
_IN_A_LANGUAGE = {
    kind: re.compile(rf"(?:{stems})(?:([enrfspi])|[enr]?[_-](\w[\w-]*)|([A-Z]\w\w?))?")
    for kind, stems in _STEMS.items()
}
_VERNACULAR = (FieldKind.HEADWORD, FieldKind.CITATION_FORM, FieldKind.EXAMPLE)
_NOT_TEXTS = ("r", "rf", "rs", "rp", "ri", "dp", "di", "xp", "xs")
_ENGLISH_SLOTS = ("", "e", "en", "eng", "english")
_GLOSS_LANGUAGES = "es fr pt id ms tpi ru de nl zh th vi sw ar hi ne tl bi pis it tr ja my km lo"
_BINOMIAL = re.compile(r"[A-Z][a-z]+(idae|aceae| spp?\b| [a-z]+(a|ae|ans|ens|er|es|i|is|um|us)\b)")
_MOST_WORDS_IN_A_SCIENTIFIC_NAME = 5
_ENOUGH_NAMES_TO_JUDGE = 5


def parse_renamings(text: str) -> dict[str, str]:
    """From `eng=de,tkp=gn`: a project's markers, and those of MDF that they stand for."""
    renamings = {}
    for pair in text.replace("\\", "").split(","):
        own, is_pair, standard = (part.strip() for part in pair.partition("="))
        if not (own and is_pair) or (standard and not _parsed(standard)):
            raise WngraphError(f"markers takes pairs such as eng=de or z3=sc, not {pair.strip()!r}")
        renamings[own] = standard
    return renamings


def understand(
    document: Document, values: Mapping[str, list[str]]
) -> tuple[str, dict[str, Marker]]:
    """The headwords' language and the markers that are used, from each marker's values."""
    renamings = parse_renamings(document.markers) if document.markers else {}
    found = {name: x for name in values if (x := _parsed(renamings.get(name, name)))}
    for name, texts in values.items():
        if name not in found and name not in renamings and _are_scientific_names(texts):
            found[name] = Marker(FieldKind.SCIENTIFIC_NAME)
    own_slots = {slot for kind, slot in found.values() if kind in _VERNACULAR and slot}
    lang = _headword_language(document, own_slots)
    meanings = (FieldKind.GLOSS, FieldKind.DEFINITION)
    glosses = {name: slot for name, (kind, slot) in found.items() if kind in meanings}
    english = [text for name, slot in glosses.items() if slot == ENGLISH for text in values[name]]
    slots = [slot for slot in dict.fromkeys(glosses.values()) if slot not in own_slots]
    languages = _languages_of(document, lang, slots, english)
    if not languages:
        raise _no_glosses(document, lang, list(glosses), [x for x in values if x not in found])
    markers = {}
    for name, (kind, slot) in found.items():
        if kind not in _STEMS:
            markers[name] = Marker(kind)
        elif slot in languages:
            markers[name] = Marker(kind, languages[slot])
    return lang, _without_repeats(markers, found, values)


def _parsed(name: str) -> Marker | None:
    """Its language is as yet the part of the marker that names one."""
    stem, _, suffix = name.replace("-", "_", 1).partition("_")
    for kind, pattern in _MARKERS.items():
        if re.fullmatch(pattern, stem.lower()):
            return Marker(kind, suffix)
    if name.lower() in ("eng", "english"):
        return Marker(FieldKind.DEFINITION, ENGLISH)
    for kind, regex in _IN_A_LANGUAGE.items() if name.lower() not in _NOT_TEXTS else ():
        if found := regex.fullmatch(name) or regex.fullmatch(name.lower()):
            slot = next(filter(None, found.groups()), "")
            return Marker(kind, ENGLISH if slot.lower() in _ENGLISH_SLOTS else slot)
    return None


def _without_repeats(
    markers: dict[str, Marker], found: Mapping[str, Marker], values: Mapping[str, list[str]]
) -> dict[str, Marker]:
    """FLEx writes a field once for each writing system. English, or the fullest, is read."""

    def worth(name: str) -> tuple[bool, int]:
        return found[name].lang.lower() in _ENGLISH_SLOTS, len(values[name])

    def stem(name: str) -> str:
        return name if markers[name].kind in _STEMS else re.split("[_-]", name)[0].lower()

    best: dict[str, str] = {}
    for name in sorted(markers, key=worth, reverse=True):
        best.setdefault(stem(name), name)
    return {name: marker for name, marker in markers.items() if best[stem(name)] == name}


def _are_scientific_names(texts: Sequence[str]) -> bool:
    short = (text for text in texts if text.count(" ") < _MOST_WORDS_IN_A_SCIENTIFIC_NAME)
    names = sum(bool(_BINOMIAL.search(text)) for text in set(short))
    return names >= _ENOUGH_NAMES_TO_JUDGE and 2 * names > len(set(texts))


def _headword_language(document: Document, slots: set[str]) -> str:
    if own := [lang for lang in (document.lang or "").split(",") if lang not in ("", ENGLISH)]:
        return own[0]
    codes = {code for slot in slots if (code := _code(slot))}
    if len(codes) != 1:
        raise InputError(document.path, "a Toolbox file does not name its language; give --lang")
    return codes.pop()


def _languages_of(
    document: Document, lang: str, slots: list[str], english: list[str]
) -> dict[str, str]:
    """For each part of a marker that names a language. The user's go first, in MDF's order."""
    given = [each for each in (document.lang or "").split(",") if each not in ("", lang, ENGLISH)]
    languages = {slot: named for slot in slots if (named := _named(slot, given))}
    left = [each for each in given if each not in languages.values()]
    if ENGLISH in slots:
        is_other = ENGLISH not in document.languages and is_not_english(english)
        if is_other and not left:
            raise not_english_error(document, lang)
        languages[ENGLISH] = left.pop(0) if is_other else ENGLISH
    unnamed = sorted((slot for slot in slots if slot not in languages), key=lambda x: (x != "n", x))
    languages.update(zip(unnamed, left, strict=False))
    for slot in unnamed[len(left) :]:
        if len(slot) > 1 and (named := _code(slot) or _named(slot, _GLOSS_LANGUAGES.split())):
            languages[slot] = base_language(named)
    return {slot: named for slot, named in languages.items() if named != lang}


def _named(slot: str, languages: Sequence[str]) -> str | None:
    """The first of the languages whose code or name the slot could be the start of."""
    if slot in ("n", "r", ENGLISH):
        return None
    for tag in languages:
        language = langcodes.get(base_language(tag))
        names = (language.display_name().casefold(), language.autonym().casefold())
        if _code(slot) == tag or any(name.startswith(slot.casefold()) for name in names):
            return tag
    return None


def _code(slot: str) -> str | None:
    """`Mal` is FLEx's name for Malay, though `mal` is the code of Malayalam."""
    try:
        return language_tag(slot) if slot[:3].islower() else None
    except LanguageError:
        return None


def _no_glosses(
    document: Document, lang: str, glosses: list[str], unknown: list[str]
) -> InputError:
    if glosses:
        cause = f"name the language of \\{glosses[0]} after its own, as in --lang {lang},es"
        return InputError(document.path, cause)
    listed = ", ".join(f"\\{name}" for name in unknown[:12])
    cause = f"it has no \\ge or \\de; say which of its markers ({listed}) is which, as in "
    return InputError(document.path, cause + "--markers word=lx,meaning=ge")
