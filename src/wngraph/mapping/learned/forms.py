"""What a dictionary means when it calls a word a form of another."""

import re
from enum import Enum


class FormKind(Enum):
    SYNONYM = "synonym"
    """A word of its own with the other's meanings, as an aspect partner is."""
    VOICE = "voice"
    PARTICIPLE = "participle"
    DERIVED = "derived"
    SAME_WORD = "same word"
    """Inflected, shortened or spelt otherwise. It is no lemma."""


_INFLECTED = r"plural|singular|person|genitive|dative|accusative|short|adverbial|indicative"
_KINDS = {
    FormKind.SAME_WORD: _INFLECTED,
    FormKind.PARTICIPLE: r"^(?!.*(?:feminine|neuter)).*participle",
    FormKind.SYNONYM: r"synonym|perfective|iterative|frequentative",
    FormKind.VOICE: r"reflexive|passive|causative",
    FormKind.DERIVED: r"diminutive|augmentative|endearing|pejorative|equivalent|noun|nominali",
}


def form_kind(label: str) -> FormKind:
    """From the dictionary's own words, such as `past passive participle`."""
    found = (kind for kind, words in _KINDS.items() if re.search(words, label.lower()))
    return next(found, FormKind.SAME_WORD)
