"""Probabilities from counts of n-grams, wherever they come from."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from wngraph.translate.contexts import PAPER_WINDOWS, WIDE, Context, Window
from wngraph.translate.scorers.scorer import Fits, Logs, Scorer, fits_of

Ngram = tuple[str, ...]

# How many uses of an n-gram it takes to trust its neighbours over their own frequencies.
_SMOOTHING = 30


class NgramCounts(Scorer):
    """The paper's windows get their relative frequency. A wider one is built outwards, smoothed."""

    def __init__(self, total: float) -> None:
        self._total = max(total, 1)
        self._cached_count = lru_cache(maxsize=500_000)(self.count)

    @abstractmethod
    def count(self, ngram: Ngram) -> float:
        """How often these tokens stand together."""

    @abstractmethod
    def spell(self, text: str) -> Ngram:
        """A token or a synonym, as `count` takes it."""

    def fits(self, contexts: Sequence[Context], words: Sequence[str], window: Window) -> Fits:
        spelt = list(map(self.spell, words))
        fit = self._exact if window in PAPER_WINDOWS.values() else self._smoothed
        rows = []
        for context in contexts:
            left, right = (
                tuple(part for token in side for part in self.spell(token))
                for side in context.tokens(min(window, WIDE, key=sum))
            )
            rows.append([fit(left, word, right) for word in spelt])
        return fits_of(rows)

    def alone(self, words: Sequence[str]) -> Logs:
        return np.array([self._exact((), self.spell(word), ())[0] for word in words])

    def _exact(self, left: Ngram, word: Ngram, right: Ngram) -> tuple[float, bool]:
        count = self._cached_count(left + word + right) if word else 0
        return (math.log(count / self._total), bool(left or right)) if count else (-math.inf, False)

    def _smoothed(self, left: Ngram, word: Ngram, right: Ngram) -> tuple[float, bool]:
        total, seen = self._exact((), word, ())
        if total == -math.inf:
            return total, seen
        leftwards = [(left[-n], left[-n:] + word) for n in range(1, len(left) + 1)]
        rightwards = [(right[n - 1], word + right[:n]) for n in range(1, len(right) + 1)]
        for steps in (leftwards, rightwards):
            count = self._cached_count(word)
            for token, ngram in steps:
                longer = self._cached_count(ngram) if count else 0
                chance = (self._cached_count((token,)) + 1) / self._total
                total += math.log((longer + _SMOOTHING * chance) / (count + _SMOOTHING))
                count, seen = longer, seen or longer > 0
        return total, seen
