"""A decision table (Kohavi, 1995): the most frequent sense for each pattern of a few features."""

from dataclasses import dataclass

import numpy as np

from wngraph.classifier.arrays import Floats, Ints, Matrix, one_hot, presence
from wngraph.classifier.learners.predictors import Predictor, normalised

# A limit on work: a word has far fewer examples than twenty features have patterns.
_MOST_FEATURES = 20


@dataclass(frozen=True)
class DecisionTable(Predictor):
    features: Ints
    patterns: Ints
    """In order: the features' presence, as bits."""
    counts: Floats
    """By pattern and sense."""
    prior: Floats
    """Each sense's share of the examples. It settles ties, and patterns that were never seen."""

    def shares(self, matrix: Matrix) -> Floats:
        patterns = _patterns(presence(matrix), self.features)
        rows = np.minimum(np.searchsorted(self.patterns, patterns), len(self.patterns) - 1)
        seen = self.patterns[rows] == patterns
        return normalised(self.counts[rows] * seen[:, None] + self.prior)


def fit(matrix: Matrix, labels: Ints) -> DecisionTable:
    """Add the feature that most raises leave-one-out accuracy, for as long as one does."""
    present, totals = presence(matrix), np.bincount(labels)
    # The small slope makes the earlier of two equally frequent senses win.
    prior = (totals - np.arange(len(totals)) / (2 * len(totals))) / len(labels)
    features = np.zeros(0, np.int64)
    best = _right_when_left_out(totals[None, :, None].astype(np.float64), prior)[0]
    while True:
        patterns, rows = np.unique(_patterns(present, features), return_inverse=True)
        cells = one_hot(rows * len(totals) + labels, len(patterns) * len(totals))
        counts = cells.sum(axis=0).reshape(len(patterns), -1)
        having = (cells.T @ present).reshape(*counts.shape, -1)
        right = _right_when_left_out(np.concatenate([having, counts[..., None] - having]), prior)
        if right.max() <= best or len(features) == _MOST_FEATURES:
            return DecisionTable(features, patterns, counts, prior)
        best, features = right.max(), np.append(features, right.argmax())


def _patterns(present: Floats, features: Ints) -> Ints:
    return present[:, features].astype(np.int64) @ (1 << np.arange(len(features)))


def _right_when_left_out(counts: Floats, prior: Floats) -> Floats:
    """For each candidate, from counts by pattern, sense and candidate."""
    votes = counts + prior[:, None]
    # Without its own vote, an example is right only if no other sense comes within one of its own.
    close = votes > votes.max(axis=1, keepdims=True) - 1
    right = (counts * close).sum(axis=1) * (close.sum(axis=1) == 1)
    return np.asarray(right.sum(axis=0))
