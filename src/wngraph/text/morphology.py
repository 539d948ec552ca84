"""The lemmatiser or stemmer that a library has for a language."""

from collections.abc import Callable
from functools import cache

import Stemmer
from simplemma.strategies import DefaultDictionaryFactory, DefaultStrategy
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from wngraph.text.languages import base_language

_SIMPLEMMA_CODES = {"no": "nb", **dict.fromkeys(["sh", "sr", "hr", "bs"], "hbs")}


def lemmatiser(lang: str) -> Callable[[str], str | None] | None:
    """A function from a token to its lemma, or to None for a token that it does not know."""
    code = _simplemma_code(lang)
    return (lambda token: _strategy().get_lemma(token, code)) if code else None


def known_lemmas(lang: str) -> list[str]:
    """The lemmatiser's lemmas. Of `Rose` and `rose`, the second comes last."""
    code = _simplemma_code(lang)
    lemmas = set(_tables().get_dictionary(code).values()) if code else set()
    return sorted(lemma for lemma in lemmas if len(lemma) > 3 and lemma.isalpha())


def _simplemma_code(lang: str) -> str | None:
    base = base_language(lang)
    code = _SIMPLEMMA_CODES.get(base, base)
    return code if code in SUPPORTED_LANGUAGES else None


def stemmer(lang: str) -> Callable[[str], str] | None:
    """The Snowball stemmer of the language."""
    try:
        stem: Callable[[str], str] = Stemmer.Stemmer(base_language(lang)).stemWord
    except KeyError:
        return None
    return stem


@cache
def _strategy() -> DefaultStrategy:
    return DefaultStrategy(dictionary_factory=_tables())


@cache
def _tables() -> DefaultDictionaryFactory:
    # One language's tables take up to 350 MB, and texts are analysed a language at a time.
    return DefaultDictionaryFactory(cache_max_size=1)
