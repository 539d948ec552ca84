"""A word is its spelling. Its key only finds it: небо and нёбо are two words with one key."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import takewhile
from operator import eq

from wngraph.text.languages import base_language

_INVISIBLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\ufeff\ufdd0-\ufdef\ufffe\uffff]"
)
_STRESS_ON_CYRILLIC = re.compile("(?<=[\u0400-\u04ff])[\u0300\u0301]")
_PITCH_ON_VOWELS = re.compile("(?<=[aeiourаеиоур])[\u0300\u0301\u0304\u030f\u0311]+", re.I)
_HEBREW_POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]")
_ARABIC_VOWELS = re.compile("[\u0640\u064b-\u0652\u0670]")

# Marks that dictionaries add and ordinary spelling never has.
_DICTIONARY_MARKS = {
    **dict.fromkeys(["ru", "uk", "be", "bg"], _STRESS_ON_CYRILLIC),
    **dict.fromkeys(["sh", "sr", "hr", "bs", "sl"], _PITCH_ON_VOWELS),
    "la": re.compile("[\u0304\u0306]"),
}
# Marks that tell words apart, so the written form keeps them, but that texts leave out.
_OPTIONAL_MARKS = {"he": _HEBREW_POINTS, **dict.fromkeys(["ar", "fa", "ur"], _ARABIC_VOWELS)}
# These are typed with a half-space, a space or neither between the parts of one word.
LOOSELY_SPACED = ("fa", "prs", "ur")
_PERSIAN_LETTERS = str.maketrans("يك", "یک")
_SAME_LETTERS = {
    "ru": str.maketrans("Ёё", "ее"),
    "ro": str.maketrans("ŞşŢţ", "șșțț"),
    "fa": _PERSIAN_LETTERS,
    **dict.fromkeys(["tr", "az"], str.maketrans("Iİ", "ıi")),
}
_TYPED_FOR = {
    **dict.fromkeys(["prs", "ur", "ckb"], _PERSIAN_LETTERS),
    "uz": str.maketrans("`", "'"),
}
_APOSTROPHE = "[‘’ʻʼʹ′´ꞌ]"
_JOINER = "[\u200c\u200d]"
_TIBETAN_END = "[\u0f0b-\u0f12\u0f14 ]+$"
_AS_TYPED = re.compile(
    f"({_APOSTROPHE})|(?<=.){_JOINER}|(?<=[\u0f40-\u0fbc]){_TIBETAN_END}|(\u0f0c)"
)
# Vietnamese puts the tone of an open `oa`, `oe` or `uy` on either vowel.
_TONE = "[\u0300\u0301\u0303\u0309\u0323]"
_LATER_TONE = re.compile(f"(o(?=[ae])|(?<!q)u(?=y))([aey])({_TONE})(?![a-z\u0300-\u036f])")


def tidy(text: str) -> str:
    """Composed Unicode with single spaces, and without invisible characters."""
    text = " ".join(text.split())
    if not text.isprintable():
        text = " ".join(_INVISIBLE.sub("", text).split())
    return unicodedata.normalize("NFC", text)


def written_form(word: str, lang: str) -> str:
    """`sea_wall` as `sea wall`, and `река́` as `река`. Case and true accents stay."""
    word = tidy(word.replace("_", " "))
    if word.isascii():
        return word
    word = word.replace("\u2010", "-").replace("\u2011", "-")
    if marks := _DICTIONARY_MARKS.get(base_language(lang)):
        word = unicodedata.normalize("NFC", marks.sub("", unicodedata.normalize("NFD", word)))
    return word


def folded(word: str, lang: str) -> str:
    """Without case or optional marks. Classifier models store these, so they must not change."""
    word, base = written_form(word, lang), base_language(lang)
    if letters := _SAME_LETTERS.get(base):
        word = word.translate(letters)
    if word.isascii():
        return word.lower()
    if marks := _OPTIONAL_MARKS.get(base):
        word = tidy(marks.sub("", word))
    return unicodedata.normalize("NFC", word.casefold().replace("’", "'"))


def match_key(word: str, lang: str) -> str:
    """The same for all the ways that a word is typed, and so for some other words too."""
    word, base = folded(word, lang), base_language(lang)
    if letters := _TYPED_FOR.get(base):
        word = word.translate(letters)
    if word.isascii():
        return word
    word = _AS_TYPED.sub(_plainly, word)
    if base in LOOSELY_SPACED:
        word = word.replace(" ", "")
    elif base == "vi":
        word = _LATER_TONE.sub(r"\1\3\2", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", word)


def _plainly(typed: re.Match[str]) -> str:
    return "'" if typed[1] else "\u0f0b" if typed[2] else ""


def spelt_as[T](word: str, found: Iterable[T], spelling: Callable[[T], str] = str) -> list[T]:
    """Of what the word's key found: those spelt as it is, letter case apart, or else all."""
    found, wanted = list(found), word.lower()
    return [each for each in found if spelling(each).lower() == wanted] or found


def closest_spellings(token: str, spellings: Iterable[str], lang: str) -> list[str]:
    """Of the words with one key, those that this form, which may be inflected, starts most like."""
    token, marks = token.lower(), _OPTIONAL_MARKS.get(base_language(lang))
    if marks and not marks.search(token):
        return list(spellings)
    shared = {
        each: sum(takewhile(bool, map(eq, token, each.lower(), strict=False))) for each in spellings
    }
    return [each for each, letters in shared.items() if letters == max(shared.values())]


def script_of(word: str) -> str | None:
    """That of its first letter, as Unicode's names have it: `LATIN`, `ARABIC`, `CJK`."""
    names = (unicodedata.name(letter, "") for letter in word if letter.isalpha())
    return next(names, "").partition(" ")[0] or None


def split_title(title: str) -> tuple[str, str]:
    """A Wikipedia title's name, and the explanation in brackets after it, if any."""
    name, bracket, explanation = title.rpartition(" (")
    return (name, explanation[:-1]) if bracket and title.endswith(")") else (title, "")
