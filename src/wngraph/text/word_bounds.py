"""Where a text's words start and end, in scripts whose spaces and punctuation do not tell."""

from collections.abc import Collection, Container, Iterator
from functools import cached_property

import regex

from wngraph.text.languages import base_language
from wngraph.text.particles import TSHEG, bare_forms, has_particles
from wngraph.text.spelling import LOOSELY_SPACED, match_key
from wngraph.text.tokens import APOSTROPHES, Located, elides, is_segmented, is_word, locate

# A segmenter cuts a word in one context and not in another, and a Persian word is typed with a
# space, a half-space or neither.
_JOINED = ("zh", *LOOSELY_SPACED)
_MOST_JOINED = 4
_HAN = regex.compile(r"\p{Han}{2,}")
_LONGEST_PIECE = 8


class WordBounds:
    """Tokens, moved to fit the words that the sources have."""

    def __init__(self, lang: str, words: Collection[str], stop_words: Container[str]) -> None:
        self._lang, self._words, self._stop_words = lang, words, stop_words
        self.joins = base_language(lang) in _JOINED
        self._has_particles, self._is_segmented = has_particles(lang), is_segmented(lang)
        self.moves = any([self.joins, self._is_segmented, self._has_particles, not elides(lang)])
        """If not, the tokens are those of `tokenise`."""

    def locate(self, text: str) -> list[Located]:
        tokens = locate(text, self._lang)
        if self.joins:
            tokens = list(self._joined(tokens, text))
        if self._is_segmented:
            return [piece for token in tokens for piece in self._cut(token)]
        if self._has_particles:
            return list(map(self._without_particles, tokens))
        return list(self._with_apostrophes(tokens, text)) if self.moves else tokens

    def _is_known(self, token: str) -> bool:
        key = match_key(token, self._lang)
        return key in self._words or key in self._stop_words

    def _joined(self, tokens: list[Located], text: str) -> Iterator[Located]:
        at = 0
        while at < len(tokens):
            token, start, size = tokens[at], tokens[at][1], 1
            for more, (last, _, end) in enumerate(tokens[at + 1 : at + _MOST_JOINED], 2):
                if not (is_word(token[0]) and is_word(last)):
                    break
                if match_key(text[start:end], self._lang) in self._words:
                    token, size = (text[start:end], start, end), more
            yield token
            at += size

    def _cut(self, token: Located) -> Iterator[Located]:
        """A segment that no source has gives its longest words, and what lies between them."""
        segment, start, end = token
        if not _HAN.fullmatch(segment) or end - start != len(segment) or self._is_known(segment):
            yield token
            return
        at = done = 0
        while at < len(segment):
            ends = range(min(at + _LONGEST_PIECE, len(segment)), at, -1)
            if stop := next((each for each in ends if self._is_known(segment[at:each])), 0):
                if done < at:
                    yield segment[done:at], start + done, start + at
                yield segment[at:stop], start + at, start + stop
                at = done = stop
            else:
                at += 1
        if done < len(segment):
            yield segment[done:], start + done, end

    def _without_particles(self, token: Located) -> Located:
        written, start, _ = token
        for form, size in [(written, len(written)), *bare_forms(written, self._lang)]:
            if self._is_known(form) or form in self._syllables:
                return form, start, start + size
        return token

    @cached_property
    def _syllables(self) -> set[str]:
        """Tibetan's tokens are syllables, and a particle joins the last of a word."""
        return {each for word in self._words if TSHEG in word for each in word.split(TSHEG)}

    def _with_apostrophes(self, tokens: list[Located], text: str) -> Iterator[Located]:
        """One at a word's edge is a quotation mark, unless the sources spell the word with it."""
        taken = 0
        for token, start, end in tokens:
            first = start - (start > taken and text[start - 1] in APOSTROPHES)
            last = end + (end < len(text) and text[end] in APOSTROPHES)
            spans = (
                ((first, last), (start, last), (first, end)) if last - first > len(token) else ()
            )
            first, taken = next((x for x in spans if self._is_known(text[slice(*x)])), (start, end))
            yield text[first:taken], first, taken
