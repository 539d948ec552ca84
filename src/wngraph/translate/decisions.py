"""From the synonyms' probabilities to one score for their translation."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import logsumexp

from wngraph.settings import choose
from wngraph.translate.scorers.scorer import Logs

Weights = NDArray[np.float64]


class DecisionRule(NamedTuple):
    combine: Callable[[Logs, Weights], Logs]
    """A row of logs for each context, and weights that sum to 1, give a log for each context."""
    graded: bool
    """Whether it takes lifts (a probability over the word's own), weights and priors."""


def _best(logs: Logs, weights: Weights) -> Logs:
    return np.asarray(logs.max(axis=1))


def _mean(logs: Logs, weights: Weights) -> Logs:
    return np.asarray(logsumexp(logs + np.log(weights), axis=1))


def _geometric_mean(logs: Logs, weights: Weights) -> Logs:
    return np.asarray((logs * weights).sum(axis=1))


PAPER_DECISIONS = {"ngram": DecisionRule(_best, False), "p-ngram": DecisionRule(_mean, False)}
DECISIONS = PAPER_DECISIONS | {
    "lift": DecisionRule(_mean, True),
    "log-lift": DecisionRule(_geometric_mean, True),
}


def decision_named(name: str) -> DecisionRule:
    return choose("decision", name.lower().replace("_", "-"), DECISIONS)
