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
    base = base_language(lang)
    code = _SIMPLEMMA_CODES.get(base, base)
    if code not in SUPPORTED_LANGUAGES:
        return None
    return lambda token: _strategy().get_lemma(token, code)


def stemmer(lang: str) -> Callable[[str], str] | None:
    """The Snowball stemmer of the language."""
    try:
        stem: Callable[[str], str] = Stemmer.Stemmer(base_language(lang)).stemWord
    except KeyError:
        return None
    return stem


@cache
def _strategy() -> DefaultStrategy:
    # One language's tables take up to 350 MB, and texts are analysed a language at a time.
    return DefaultStrategy(dictionary_factory=DefaultDictionaryFactory(cache_max_size=1))
