"""What the heading of a column says that the column holds."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from anyascii import anyascii

from wngraph.errors import LanguageError
from wngraph.text.languages import ENGLISH, is_variety_of, language_named, language_tag
from wngraph.text.spelling import tidy


class Role(Enum):
    HEADWORD = auto()
    CITATION_FORM = auto()
    """Where it is filled it replaces the headword, as in FLEx."""
    WORDS = auto()
    """Words of either side: `word`, `translation`, or a language's name."""
    GLOSS = auto()
    DEFINITION = auto()
    POS = auto()
    CLASS = auto()
    """A part of speech or a semantic domain, as its cells show."""
    DOMAIN = auto()
    SCIENTIFIC_NAME = auto()
    EXAMPLE = auto()
    EXAMPLE_TRANSLATION = auto()
    VARIANT = auto()
    ID = auto()
    ROW_NUMBER = auto()
    HOMONYM = auto()
    SENSE_NUMBER = auto()
    UNUSED = auto()


class Heading(NamedTuple):
    role: Role
    lang: str | None = None


_NAMES = {
    Role.HEADWORD: "head ?word|lemma|lexeme( form)?|lexical (unit|item)|citation( form)?|entry|lx"
    "|vernacular( word| form)?|form|singular|sg|orthography|orthographic( form)?|spelling|lema",
    Role.WORDS: "word|term|translation|source|target|equivalent|synonym|palabra|palavra|mot|kata"
    "|traduccion|traducao|traduction|terjemahan",
    Role.GLOSS: "gloss(es)?|meaning|sense|concept|ge|glos[ae]|significado|sens|arti|makna",
    Role.DEFINITION: "definition|def|description|definicion|definicao|definisi",
    Role.POS: "u?pos|p o s|ps|pos tag|parts? ?of ?speech|word ?(class|type)|kelas kata"
    "|(lexical|grammatical|gram|syntactic) (info|category|class)|grammar|wortart"
    "|categori[ae] gramm?atical?e?|classe gramm?aticale?",
    Role.CLASS: "category|class|type|tag|categori[ae]|kategori|nature",
    Role.DOMAIN: "(semantic )?(domain|field)|semantic category|sem ?dom|topic|theme|sd",
    Role.SCIENTIFIC_NAME: "(scientific|latin|botanical|sci) name|scientific|species|taxon|binomial",
    Role.EXAMPLE: "example( sentence)?|sentence|xv|ejemplo|exemplo|exemple|contoh",
    Role.EXAMPLE_TRANSLATION: "(example|sentence|free) (translation|gloss)|xe"
    "|translation of (the )?example",
    Role.VARIANT: "plural( form)?|pl|variant( form)?|inflected form|alternat(iv)?e (form|spelling)",
    Role.ID: "((sense|entry|word|lexeme|record) )?(id|guid|uuid)|key|code",
    Role.ROW_NUMBER: "no|nr|num|number|n|row|index|item( no)?|s ?n|s no|serial( no)?|line|",
    Role.HOMONYM: "(homonym|homograph)( number| no)?|hm",
    Role.SENSE_NUMBER: "sense (number|no|nr)",
    Role.UNUSED: "note|comment|remark|ipa|pronunciation|phonetic|phonemic|transcription|frequency"
    "|freq|count|transliteration|romani[sz]ation|etymology|reference|ref|page|date|speaker|audio"
    "|tone|gender|noun class|dialect|lect|status|root|stem|literal(ly)?|language|lang",
}
_PATTERNS = {role: re.compile(f"(?:{names})s?") for role, names in _NAMES.items()}
_LONGEST_HEADING = 60


def heading_of(cell: str, given: Sequence[str]) -> Heading | None:
    """`given` are the languages that the user named. `ID` and `No` are taken for no language."""
    text = tidy(cell).strip("#:*. ").casefold()
    if len(text) > _LONGEST_HEADING or not cell:
        return None
    words = [word for word in re.split(r"[\s_./:()\[\]-]+", text) if word and not word.isdigit()]
    if not words and cell != "#":
        return None
    if role := _role(words):
        return Heading(role)
    for cut in range(1, len(words)):
        for name, rest in ((words[:cut], words[cut:]), (words[cut:], words[:cut])):
            role = _role(rest)
            if (
                role
                and role != Role.ROW_NUMBER
                and (lang := column_language(" ".join(name), given))
            ):
                return Heading(role, lang)
    lang = column_language(re.sub(r"[ _]?\d$", "", text), given)
    return Heading(Role.WORDS, lang) if lang else None


def heading_language(cell: str, given: Sequence[str]) -> str | None:
    heading = heading_of(cell, given)
    return heading and (heading.lang or column_language(cell.casefold(), given))


def _role(words: list[str]) -> Role | None:
    name = anyascii(" ".join(words)).lower()
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(name)), None)


def column_language(name: str, given: Sequence[str]) -> str | None:
    """The language that a code or a name stands for. `Quechua` is `quz` if the user said so."""
    try:
        tag: str | None = language_tag(name)
    except LanguageError:
        tag = language_named(name) if len(name) > 2 else None
        start = name.partition("(")[0].strip().rpartition(" ")[0]
        if tag and start and language_named(start) == tag:
            tag = None  # As in `Hausa speaker`.
    else:
        if tag not in (ENGLISH, *given):
            # Most three letters are some language's code, and `in` and `iw` are withdrawn ones.
            is_withdrawn = len(name) == 2 and name != tag
            is_obscure = given and len(name) == 3 and len(tag or "") == 3
            if is_withdrawn or is_obscure:
                tag = language_named(name) if len(name) == 3 else None
                tag = tag if tag in given else None
    if tag is None or tag in given:
        return tag
    return next((own for own in given if is_variety_of(own, tag) or is_variety_of(tag, own)), tag)
