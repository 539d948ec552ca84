"""Choosing among each word's synsets, for many words at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

# Scores closer than this are a tie, so that the engines' rounding never decides a sense.
TIE = 1e-5


@dataclass(frozen=True)
class Candidates:
    """Some words' candidate synsets, flat: a word's are together, and its first sense first."""

    owners: Ints
    """The position of each candidate's word."""
    synsets: Ints

    @classmethod
    def of(cls, synsets_by_word: Sequence[Sequence[int]]) -> Candidates:
        sizes = np.fromiter(map(len, synsets_by_word), np.int64, len(synsets_by_word))
        owners = np.repeat(np.arange(len(sizes)), sizes)
        return cls(owners, np.fromiter(chain.from_iterable(synsets_by_word), np.int64, len(owners)))

    def highest(self, scores: Floats) -> Floats:
        """For each candidate, the highest score among its word's."""
        highest = np.full(self.owners.max(initial=-1) + 1, -np.inf)
        np.maximum.at(highest, self.owners, scores)
        return highest[self.owners]

    def best(self, scores: Floats) -> Ints:
        """The position of each word's highest candidate. A tie goes to the earlier sense."""
        threshold = self.highest(scores)
        tied = np.flatnonzero(scores >= threshold - TIE * np.abs(threshold))
        return tied[np.unique(self.owners[tied], return_index=True)[1]]

    def softmax(self, scores: Floats) -> Floats:
        """Shares that add up to 1 for each word."""
        weights = np.exp(scores - self.highest(scores))
        return np.asarray(weights / np.bincount(self.owners, weights)[self.owners])
