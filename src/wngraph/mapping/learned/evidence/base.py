"""What every kind of evidence gives."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from wngraph.encoder.model import unit
from wngraph.encoder.rows import LazyRows, row_dots
from wngraph.lexicon.matrices import Array, Matrix, near_best

_PAIRS_A_BLOCK = 100_000

Measure = Callable[[Array, Array], Array]
"""A value for each pair of a word and a synset."""


@dataclass
class Evidence:
    """PageMatrices are of words by synsets. No feature may depend on which language it is."""

    features: dict[str, Matrix | Measure] = field(default_factory=dict)
    proposals: Matrix | None = None
    """The pairs that it puts forward."""
    guess: Matrix | None = None
    """Its rough chance that each pair is right, for later passes to start from."""
    reason: str | None = None
    """The feature that a link shows, where it is not 0."""


class Cutoff(NamedTuple):
    """Keeps the values that reach `least`, and that share of their word's highest."""

    share: float
    least: float = 0

    def __call__(self, table: Matrix) -> Matrix:
        return near_best(table, self.share, self.least)


def of_word(values: Array) -> Measure:
    return lambda words, _: values[words]


def of_synset(values: Array) -> Measure:
    return lambda _, synsets: values[synsets]


def similarity(vectors: LazyRows, weights: Matrix, words: Array, synsets: Array) -> Array:
    """The cosine of each pair's synset with the word's mean synset, by `weights`."""
    rows_of_synsets = vectors.prepare(np.concatenate([synsets, weights.indices]))
    cosines = np.zeros(len(words))
    at = np.flatnonzero(np.diff(weights.indptr)[words])
    for start in range(0, len(at), _PAIRS_A_BLOCK):
        block = at[start : start + _PAIRS_A_BLOCK]
        rows, places = np.unique(words[block], return_inverse=True)
        means = unit(vectors.weighted_sums(weights[rows]))
        cosines[block] = row_dots(means, places, rows_of_synsets, synsets[block])
    return cosines
