"""Which synsets the languages name with one word."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from wngraph.lexicon.alignment import Alignment
from wngraph.lexicon.matrices import (
    Array,
    Matrix,
    column_sums,
    marks,
    off_diagonal,
    rows_of,
    scaled_rows,
    where,
    with_values,
)

# Chosen on the development words of docs/results.md.
_MOST_SENSES = 30
_LIKELY_TABLE = 0.3
# One shared word is often chance, and a synset of few words says little.
_COUNT_DISCOUNT, _SMOOTHING = 0.4, 2
_LEAST_SHARE = 0.03


@dataclass(frozen=True, eq=False)
class Colexification:
    senses: Matrix
    """Words x synsets, for the words that count."""
    shared: Matrix
    """Synsets x synsets: how many words have both."""
    words: Array
    """How many each synset has."""

    @classmethod
    def of_wordnets(cls, senses: Matrix) -> Self:
        senses = where(senses, np.diff(senses.indptr)[rows_of(senses)] <= _MOST_SENSES)
        return cls(senses, _shared(senses), column_sums(senses))

    @classmethod
    def of_tables(cls, aligned: Alignment) -> Self:
        likely = where(aligned.probability, aligned.probability.data > _LIKELY_TABLE)
        return cls.of_wordnets(marks(aligned.members.T.tocsr() @ likely))

    def shares(self, without: range = range(0)) -> Matrix:
        """Synsets x synsets: the share of one's words, but for those, that the other has too."""
        own = self.senses[without.start : without.stop]
        shared = self.shared - _shared(own) if own.nnz else self.shared
        words = self.words - column_sums(own)
        discounted = with_values(shared, shared.data - _COUNT_DISCOUNT)
        shares = scaled_rows(discounted, 1 / (_SMOOTHING + words))
        return where(shares, shares.data > _LEAST_SHARE)


def _shared(senses: Matrix) -> Matrix:
    shared = off_diagonal(senses.T.tocsr() @ senses)
    shared.sort_indices()
    return shared
