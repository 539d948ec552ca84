"""English glosses that only name another word: `plural of goose`, `abbreviation of street`."""

import re
from typing import NamedTuple


class Pointer(NamedTuple):
    kind: str
    headword: str


def _words(text: str) -> set[str]:
    return set(text.split())


# The word is the other one, inflected, shortened or spelt differently.
_SAME_WORD = _words(
    "abbreviation abbr acronym initialism contraction clipping ellipsis misspelling romanization "
    "inflection variant var plural singular dual pl participle gerund infinitive supine converb "
    "comparative superlative nominative accusative genitive dative locative ablative vocative "
    "instrumental prepositional partitive indicative subjunctive imperative preterite aorist "
    "person possessive tense"
)
# The word is derived from the other one. It is a sense if the gloss goes on to say what it means.
_DERIVED_WORD = _words(
    "diminutive augmentative endearing pejorative equivalent synonym nominalization iterative "
    "frequentative causative passive reflexive perfective imperfective feminine masculine "
    "neuter verbal"
)
# These say so only before `form` or `spelling`.
_MANNERS = _words(
    "alternative alternate alt obsolete archaic dated rare nonstandard standard informal "
    "colloquial dialectal dialect eye pronunciation short shortened apocopic superseded former "
    "combining case letter inflected definite indefinite construct uncommon elongated syncopic "
    "aphetic misconstructed censored euphemistic reduplicated"
)
_OTHERS = _words(
    "form spelling noun first second third past present future perfect imperfect simple active "
    "female male and or single multiple possession degree adverbial conditional negative "
    "creaky tone induced"
)
_GRAMMAR_WORDS = _SAME_WORD | _DERIVED_WORD | _MANNERS | _OTHERS
_POINTER = re.compile(
    r"(?:\([^()]*\) )?(?:to )?(?P<kind>[A-Za-z][A-Za-z./ -]{1,90}?) of "
    r"(?P<headword>[^(\[:;,“]+)(?P<rest>.*)"
)
_MEANING = re.compile(r"[:;,“]")


def headword_pointed_to(gloss: str) -> Pointer | None:
    found = _POINTER.match(gloss) if " of " in gloss else None
    if not found:
        return None
    kind = found["kind"].lower()
    words = set(re.findall("[a-z]+", kind))
    headword = found["headword"].strip().removesuffix(".")
    # `person of rank` and `plural of a noun` are meanings.
    if not words <= _GRAMMAR_WORDS or kind in ("person", "tense") or not headword:
        return None
    if re.match("(an?|the) ", headword):
        return None
    if words & _SAME_WORD or (words & _MANNERS and words & {"form", "spelling"}):
        return Pointer(kind, headword)
    if words & _DERIVED_WORD and not _MEANING.search(found["rest"]):
        return Pointer(kind, headword)
    return None
