"""What every kind of evidence gives."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from wngraph.corpus.aligned.matrices import Array, Matrix
from wngraph.encoder.model import unit
from wngraph.encoder.rows import LazyRows, row_dots

_PAIRS_A_BLOCK = 100_000

Measure = Callable[[Array, Array], Array]
"""A value for each pair of a word and a synset."""


@dataclass
class Evidence:
    """Matrices are of words by synsets. No feature may depend on which language it is."""

    features: dict[str, Matrix | Measure] = field(default_factory=dict)
    proposals: Matrix | None = None
    """The pairs that it puts forward."""
    guess: Matrix | None = None
    """Its rough chance that each pair is right, for later passes to start from."""
    reason: str | None = None
    """The feature that a link shows, where it is not 0."""


def of_word(values: Array) -> Measure:
    return lambda words, _: values[words]


def of_synset(values: Array) -> Measure:
    return lambda _, synsets: values[synsets]


def likeness(vectors: LazyRows, weights: Matrix, words: Array, synsets: Array) -> Array:
    """The cosine of each pair's synset with the word's mean synset, by `weights`."""
    vectors.prepare(np.concatenate([synsets, weights.indices]))
    cosines = np.zeros(len(words))
    at = np.flatnonzero(np.diff(weights.indptr)[words])
    for start in range(0, len(at), _PAIRS_A_BLOCK):
        block = at[start : start + _PAIRS_A_BLOCK]
        rows, places = np.unique(words[block], return_inverse=True)
        means = unit(vectors.weighted_sums(weights[rows]))
        cosines[block] = row_dots(means, places, vectors, synsets[block])
    return cosines
