"""Probabilities from an ARPA model."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from wngraph.readers import arpa
from wngraph.translate.contexts import WIDE, Context, Window, word_separator
from wngraph.translate.scorers.scorer import Fits, Logs, Scorer, fits_of

_LN_10 = math.log(10)
_UNKNOWN = "<unk>"
# For a model with no <unk>: a round figure, meant to lie below every word that it lists.
_UNKNOWN_LOG = -10.0
# In characters. Longer words are rare in the scripts that have no spaces.
_LONGEST_PIECE = 8


class BackoffModel(Scorer):
    def __init__(self, path: Path, lang: str) -> None:
        self._order, self._logs, self._backoffs = arpa.read(path, WIDE.left + 1)
        self._unspaced = not word_separator(lang)

    def fits(self, contexts: Sequence[Context], words: Sequence[str], window: Window) -> Fits:
        spelt = list(map(self._tokens, words))
        rows = []
        for context in contexts:
            left, right = self._neighbours(context, window)
            rows.append([self._fit(left, word, right) for word in spelt])
        return fits_of(rows)

    def alone(self, words: Sequence[str]) -> Logs:
        return np.array([self._fit([], self._tokens(word), [])[0] for word in words])

    def _fit(self, left: list[str], word: list[str], right: list[str]) -> tuple[float, bool]:
        if not word or _UNKNOWN in word:
            return -math.inf, False
        tokens = left + word + right
        total = sum(
            self._next(tokens[max(end - self._order, 0) : end]) for end in range(1, len(tokens) + 1)
        )
        pairs = [(a, word[0]) for a in left[-1:]] + [(word[-1], b) for b in right[:1]]
        return total * _LN_10, any(" ".join(p) in self._logs for p in pairs if _UNKNOWN not in p)

    def _next(self, tokens: list[str]) -> float:
        """The log probability of the last token after the others."""
        backoff = 0.0
        for start in range(len(tokens)):
            if (known := self._logs.get(" ".join(tokens[start:]))) is not None:
                return backoff + known
            backoff += self._backoffs.get(" ".join(tokens[start:-1]), 0.0)
        return backoff + _UNKNOWN_LOG

    def _neighbours(self, context: Context, window: Window) -> tuple[list[str], list[str]]:
        window = min(window, WIDE, key=sum)
        left, right = context.tokens(window)
        left = [piece for token in left for piece in self._pieces(token, backwards=True)]
        right = [piece for token in right for piece in self._pieces(token, backwards=False)]
        left, right = [self._spelt("<s>"), *left], [*right, self._spelt("</s>")]
        return left[max(len(left) - window.left, 0) :], right[: window.right]

    def _pieces(self, token: str, backwards: bool) -> list[str]:
        """Segmenters disagree, so an unknown token gives its longest known part by the word."""
        if self._unspaced and self._spelt(token) == _UNKNOWN:
            for size in range(min(len(token) - 1, _LONGEST_PIECE), 0, -1):
                if (part := token[-size:] if backwards else token[:size]) in self._logs:
                    rest = self._spelt(token[:-size] if backwards else token[size:])
                    return [rest, part] if backwards else [part, rest]
        return [self._spelt(token)]

    def _tokens(self, word: str) -> list[str]:
        return list(map(self._spelt, word.split()))

    def _spelt(self, token: str) -> str:
        forms = (token, token.lower(), token.upper())
        return next((form for form in forms if form in self._logs), _UNKNOWN)
