"""Which of the words that sources and texts give are no lemmas of a wordnet."""

import unicodedata
from collections import Counter
from functools import cache

import numpy as np
import regex

from wngraph.mapping.learned.forms import FormKind
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.text import morphology
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import match_key

_IN_ANY_SPELLING = frozenset(" -'.·&")
# A sign that this share of a language's words have is a letter of it, as `|` and `=` can be.
_SHARE_OF_A_LETTER = 0.02
# A look-alike letter, or a label or transliteration that was left after the word.
_STRAY_LATIN = regex.compile(
    r"[a-z][\p{Cyrillic}\p{Greek}]|[\p{Cyrillic}\p{Greek}][a-z]|[^\p{Latin}\P{L}] [a-z]{2,}['.]$"
)
_AFFIX_OR_ASIDE = ("-", "...", "…")


class Lemmas:
    def __init__(self, target: TargetLanguage) -> None:
        self._target, self._lemma_of = target, morphology.lemmatiser(target.lang)
        self.base_of = cache(self._base_of)
        self._tables = np.diff(target.in_tables.indptr)
        self._headwords = {each.key for each in target.senses}
        self._headwords |= {sense.key for sense in target.lexicon.senses_in(target.lang)}
        self._forms = {form for form, _ in target.forms[FormKind.SAME_WORD]}
        self._derived = {x for kind, own in target.forms.items() for x, _ in own} - self._forms
        listed = [target.keys[row] for row in np.flatnonzero(self._tables).tolist()]
        uses = Counter(sign for key in listed for sign in _signs(key))
        self._letters = {
            x for x, count in uses.items() if count >= _SHARE_OF_A_LETTER * len(listed)
        }

    def is_lemma(self, key: str) -> bool:
        """Not if it holds markup, is an affix, is only a form or an abbreviation, or is quoted."""
        if key in self._headwords:
            return True
        if self._is_quoted(key):
            return False
        is_part = key.startswith(_AFFIX_OR_ASIDE) or key.endswith(_AFFIX_OR_ASIDE) or " - " in key
        return not is_part and key not in self._forms and _signs(key) <= self._letters

    def _is_quoted(self, key: str) -> bool:
        """A common English word that only the language's texts have."""
        lexicon, lang = self._target.lexicon, self._target.lang
        if key in lexicon.words.numbers(lang) or key in self._target.lemmas:
            return False
        return any(sense.written.islower() for sense in lexicon.senses_of(ENGLISH, key))

    def _base_of(self, key: str) -> str | None:
        """The word that the lemmatiser takes this for a form of, unless an entry says otherwise."""
        is_word = self._target.lemmas.get(key, "").islower()  # `ríos` is none, though `Ríos` is.
        is_word |= key in self._headwords or key in self._derived
        if not self._lemma_of or " " in key or is_word:
            return None
        base = match_key(self._lemma_of(key) or key, self._target.lang)
        return base if base != key else None


def _signs(key: str) -> set[str]:
    signs = {"Latin letters"} if _STRAY_LATIN.search(key) else set()
    if not key.isalnum():
        signs |= {x for x in key if unicodedata.category(x)[0] in "PS"} - _IN_ANY_SPELLING
    return signs
