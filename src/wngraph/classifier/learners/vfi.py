"""Voting feature intervals (Demiröz and Güvenir, 1997). Present and absent are the intervals."""

import numpy as np

from wngraph.classifier.arrays import Floats, Ints, Matrix, one_hot, presence
from wngraph.classifier.learners.predictors import Linear, normalised

# Weka's bias towards the intervals that are sure of their sense.
_BIAS = 0.6
# A floor, or an interval with one sense would weigh infinitely.
_LEAST_ENTROPY = 0.01


def fit(matrix: Matrix, labels: Ints) -> Linear:
    senses = one_hot(labels)
    rates = (presence(matrix).T @ senses).astype(np.float64) / senses.sum(axis=0)
    present, absent = _votes(rates), _votes(1 - rates)
    return Linear(present - absent, absent.sum(axis=0), np.array(1))


def _votes(rates: Floats) -> Floats:
    """From the share of each sense's examples that lie in an interval."""
    votes = normalised(rates)
    entropy = -(votes * np.log(np.maximum(votes, 1e-300))).sum(axis=1) / np.log(rates.shape[1])
    return np.asarray(votes * np.maximum(entropy, _LEAST_ENTROPY)[:, None] ** -_BIAS)
