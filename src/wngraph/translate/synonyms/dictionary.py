"""A bilingual dictionary, looked up from either side."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from wngraph.errors import InputError
from wngraph.progress import task
from wngraph.readers import cedict
from wngraph.readers.dictionaries.equivalents import gloss_words
from wngraph.readers.formats import format_of
from wngraph.readers.records import DictionarySense, Document, TranslationSet
from wngraph.text import morphology
from wngraph.text.languages import ENGLISH, base_language
from wngraph.text.spelling import match_key
from wngraph.translate.reading import reading

_FILLERS = {"a", "an", "and", "be", "of", "one", "oneself", "or", "s", "sb", "sth", "the", "to"}
_WORD = re.compile(r"[^\W_]+")
_stem = cache(morphology.stemmer(ENGLISH) or str)


def english_key(text: str) -> str:
    """The form in which `to be founded` and `found` are equal."""
    words = _WORD.findall(text.lower())
    return " ".join(sorted(map(_stem, [word for word in words if word not in _FILLERS] or words)))


class BilingualDictionary:
    def __init__(self, path: Path | None, lang: str) -> None:
        self._lang = lang
        self._glosses: dict[str, list[str]] = defaultdict(list)
        self._words: dict[str, list[str]] = defaultdict(list)
        if path is None:
            return
        with reading(path, lang) as document, task(f"Reading {path.name}", None, "entries") as done:
            for words, glosses in _entries(document, lang):
                glosses = [gloss.removeprefix("to ") for gloss in glosses]
                for word in words:
                    self._glosses[match_key(word, lang)] += glosses
                for gloss in glosses:
                    self._words[english_key(gloss)] += words
                done(1)
        if not self._glosses:
            raise InputError(path, f"it has no entries between {lang} and English")

    def glosses(self, word: str) -> list[str]:
        return list(dict.fromkeys(self._glosses.get(match_key(word, self._lang), ())))

    def words_for(self, english: str) -> list[str]:
        return list(dict.fromkeys(self._words.get(english_key(english), ())))


def _entries(document: Document, lang: str) -> Iterator[tuple[list[str], list[str]]]:
    """The language's words and the English ones of each entry."""
    path, own = document.path, base_language(lang)
    read = cedict.read if cedict.is_cedict(path) else format_of(path, "translations").read
    for entry in read(document):
        if isinstance(entry, DictionarySense):
            if base_language(entry.lang) == own and (english := gloss_words(entry).get(ENGLISH)):
                yield [entry.headword], english
        elif isinstance(entry, TranslationSet):
            sides = {
                base_language(entry.head_lang): [entry.head],
                base_language(entry.lang): entry.words,
            }
            if sides.keys() == {own, ENGLISH}:
                yield sides[own], sides[ENGLISH]
