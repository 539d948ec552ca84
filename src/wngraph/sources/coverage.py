"""Which public sources can hold a language, and under which name each has it."""

from functools import cache
from typing import NamedTuple

from wngraph.errors import LanguageError
from wngraph.text.languages import (
    ENGLISH,
    is_variety_of,
    language_tag,
    wider_languages,
    wikipedia_language,
)
from wngraph.text.wikimedia_codes import WIKTIONARY_CODES

_VARIETIES_NAMED = 12


class Holders(NamedTuple):
    """The language itself, a wider one that it is filed under, or None."""

    wiktionary: str | None
    wikipedia: str | None


def coverage_of(lang: str) -> Holders:
    """It asks no server. FreeDict and OMW have no language that both of these lack."""
    listed = (each for each in wider_languages(lang) if each in _wiktionary_languages())
    found = Holders(
        *(x if x != ENGLISH else None for x in (next(listed, None), wikipedia_language(lang)))
    )
    if any(found):
        return found
    narrower = sorted(each for each in _wiktionary_languages() if is_variety_of(each, lang))
    named = f" It has its varieties {', '.join(narrower[:_VARIETIES_NAMED])}." if narrower else ""
    raise LanguageError(
        f"no source of your own has {lang}, and nothing was downloaded, since it has no Wikipedia "
        f"and Wiktionary lacks it.{named} Load a dictionary: "
        f"`wngraph load translations FILE --lang {lang}`."
    )


@cache
def _wiktionary_languages() -> frozenset[str]:
    return frozenset(map(language_tag, WIKTIONARY_CODES))
