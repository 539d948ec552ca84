"""The one numbering of words. It follows from their letters, never from how they are stored."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import Self

import numpy as np

from wngraph.lexicon.matrices import Array
from wngraph.lexicon.strings import Strings
from wngraph.store.lexical import SEPARATOR

UNKNOWN = -1


def spelling(lang: str, key: str, written: str) -> str:
    """As the store gives one. These sort by language, then key, then written form."""
    return f"{lang}{SEPARATOR}{key}{SEPARATOR}{written}"


@dataclass(frozen=True, eq=False)
class Words:
    """A number for each language and key, in that order, and one for each spelling of those.

    Evidence is joined by the key, as texts and sources leave out marks. What is stored, shown or
    exported is a spelling.
    """

    languages: list[str]
    starts: Array
    """Where each language's words begin, and where the last one's end."""
    keys: Strings
    spellings: Strings
    word_of: Array
    """Each spelling's word."""

    @classmethod
    def of(cls, spellings: Sequence[str]) -> Self:
        """From distinct spellings, in order."""
        cells = SEPARATOR.join(spellings).split(SEPARATOR) if spellings else []
        langs, keys = (np.array(cells[column::3], object) for column in (0, 1))
        new_lang, new_key = (
            np.concatenate([[True], x[1:] != x[:-1]])[: len(x)] for x in (langs, keys)
        )
        is_new = new_lang | new_key
        word_of = (np.cumsum(is_new) - 1).astype(np.int32)
        return cls(
            langs[new_lang].tolist(),
            np.append(word_of[new_lang], is_new.sum()),
            Strings.of(keys[is_new].tolist()),
            Strings.of(cells[2::3]),
            word_of,
        )

    def __len__(self) -> int:
        return len(self.keys)

    def span(self, lang: str) -> range:
        """The numbers of the language's words."""
        if lang not in self.languages:
            return range(0)
        place = self.languages.index(lang)
        return range(self.starts[place], self.starts[place + 1])

    def is_in(self, *languages: str) -> Array:
        """Marks the words of those languages."""
        return np.repeat([lang in languages for lang in self.languages], np.diff(self.starts))

    @cached_property
    def language_of(self) -> Array:
        """Each word's place in `languages`."""
        return np.repeat(np.arange(len(self.languages), dtype=np.int16), np.diff(self.starts))

    def find(self, lang: str, key: str) -> int:
        """The word's number, or `UNKNOWN`. It decodes only the few keys that it compares."""
        span = self.span(lang)
        word = bisect_left(self.keys, key, span.start, span.stop)
        return word if word < span.stop and self.keys[word] == key else UNKNOWN

    def spellings_of(self, word: int) -> range:
        return range(*np.searchsorted(self.word_of, np.array([word, word + 1], np.int32)).tolist())

    def find_all(self, lang: str, keys: Iterable[str]) -> Array:
        return np.fromiter(map(self.numbers(lang).get, keys, repeat(UNKNOWN)), np.int64)

    def numbers(self, lang: str) -> dict[str, int]:
        """By key."""
        if lang not in self._numbers:
            span = self.span(lang)
            keys = self.keys.between(span.start, span.stop)
            self._numbers[lang] = dict(zip(keys, span, strict=True))
        return self._numbers[lang]

    @cached_property
    def _numbers(self) -> dict[str, dict[str, int]]:
        return {}
