"""Tree-augmented naive Bayes (Friedman et al., 1997), with only the arcs that the data support."""

from dataclasses import dataclass

import numpy as np

from wngraph.classifier.arrays import Floats, Ints, Matrix, one_hot, pair_information, presence
from wngraph.classifier.learners.predictors import Predictor, softmax

# The default of Weka's SimpleEstimator.
_PRIOR_COUNT = 0.5
# A limit on work, which grows with its square.
_MOST_LINKED_FEATURES = 50


@dataclass(frozen=True)
class BayesNet(Predictor):
    parents: Ints
    """Each feature's parent beside the sense, or -1."""
    tables: Floats
    """Log probabilities, by the parent's presence, the feature's presence, feature and sense."""
    prior: Floats

    def shares(self, matrix: Matrix) -> Floats:
        cases = _cases(presence(matrix), self.parents)
        return softmax((cases @ self.tables).sum(axis=(0, 1)) + self.prior)


def fit(matrix: Matrix, labels: Ints) -> BayesNet:
    present, senses = presence(matrix), one_hot(labels)
    parents = _parents(present, labels)
    counts = (_cases(present, parents).swapaxes(2, 3) @ senses).astype(np.float64) + _PRIOR_COUNT
    tables = np.log(counts / counts.sum(axis=1, keepdims=True))
    return BayesNet(parents, tables, np.log(np.bincount(labels) + _PRIOR_COUNT))


def _cases(present: Floats, parents: Ints) -> Floats:
    """By the parent's presence, the feature's presence, example and feature: whether it holds."""
    above = present[:, parents] * (parents >= 0)
    return np.asarray(np.array([1 - above, above])[:, None] * np.array([1 - present, present]))


def _parents(present: Floats, labels: Ints) -> Ints:
    """A maximum spanning forest, by Prim's method, over the most frequent features."""
    linked = np.argsort(-present.sum(axis=0), kind="stable")[:_MOST_LINKED_FEATURES]
    columns, senses = present[:, linked], labels.max() + 1
    # An arc must raise the likelihood by more than its parameters cost, as BIC counts them.
    worth = sum(pair_information(columns[labels == sense]) for sense in range(senses))
    worth = np.round(worth - senses * np.log(len(labels)) / 2, 8)
    np.fill_diagonal(worth, 0)
    parents, best = np.full(present.shape[1], -1), np.zeros(len(linked))
    waiting = (worth > 0).any(axis=0)
    while waiting.any():
        node = np.where(waiting, best, -1).argmax()
        waiting[node] = False
        better = waiting & (worth[node] > best)
        best[better], parents[linked[better]] = worth[node, better], linked[node]
    return parents
