"""Checking that what a file's layout takes for English is English."""

import re
from collections.abc import Iterable, Sequence

from wngraph.errors import InputError
from wngraph.readers.records import Document
from wngraph.text.languages import ENGLISH
from wngraph.text.morphology import lemmatiser

LEAST_ENGLISH = 0.6
"""Four dictionaries' English glosses had 0.88 to 0.99; seven other languages had up to 0.3."""
_ENOUGH_WORDS_TO_JUDGE = 20
_SAMPLE_TEXTS = 200
_SAMPLE_CHARACTERS = 80


def words_in(texts: Iterable[str]) -> list[str]:
    return [word for text in texts for word in re.findall(r"[^\W\d_]+", text[:_SAMPLE_CHARACTERS])]


def english_share(words: Sequence[str]) -> float:
    """The share of the words that the English lemmatiser knows."""
    lemma_of = lemmatiser(ENGLISH)
    return sum(bool(lemma_of and lemma_of(word)) for word in words) / max(len(words), 1)


def is_not_english(glosses: Sequence[str]) -> bool:
    """False if they are too few to tell. Labels in capitals, such as `PST`, are of no language."""
    spread = glosses[:: len(glosses) // _SAMPLE_TEXTS + 1]
    words = [word for word in words_in(spread) if not word.isupper()]
    return len(words) >= _ENOUGH_WORDS_TO_JUDGE and english_share(words) < LEAST_ENGLISH


def not_english_error(document: Document, lang: str) -> InputError:
    cause = f"its glosses do not seem English; name their language, as in --lang {lang},es"
    return InputError(document.path, cause)
