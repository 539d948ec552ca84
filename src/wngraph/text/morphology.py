"""The lemmatiser or stemmer that a library has for a language."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache

import Stemmer
from simplemma.strategies import DefaultDictionaryFactory, DefaultStrategy
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from wngraph.text.languages import base_language
from wngraph.text.spelling import match_key

# Shorter ones are mostly abbreviations.
_SHORTEST_LEMMA = 4
_SIMPLEMMA_CODES = {"no": "nb", **dict.fromkeys(["sh", "sr", "hr", "bs"], "hbs")}


def lemmatiser(lang: str) -> Callable[[str], str | None] | None:
    """A function from a token to its lemma, or to None for a token that it does not know."""
    code = _simplemma_code(lang)
    return (lambda token: _strategy().get_lemma(token, code)) if code else None


@lru_cache(maxsize=1)
def known_lemmas(lang: str) -> Mapping[str, str]:
    """The lemmatiser's lemmas, by key. Of `Rose` and `rose`, it has the second."""
    code = _simplemma_code(lang)
    lemmas = set(_tables().get_dictionary(code).values()) if code else set()
    kept = (lemma for lemma in lemmas if len(lemma) >= _SHORTEST_LEMMA and lemma.isalpha())
    return {match_key(lemma, lang): lemma for lemma in sorted(kept)}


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
