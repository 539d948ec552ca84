"""K* (Cleary and Trigg, 1995): each example votes by its chance of turning into the new one."""

from dataclasses import dataclass

import numpy as np

from wngraph.classifier.arrays import Bools, Floats, Ints, Matrix, one_hot, presence
from wngraph.classifier.learners.predictors import Predictor, softmax

# Weka's default.
_BLEND = 0.2


@dataclass(frozen=True)
class KStar(Predictor):
    examples: Bools
    senses: Bools
    costs: Floats
    """For a feature that is absent, and for one that is present: the log odds of a change."""

    def shares(self, matrix: Matrix) -> Floats:
        present = presence(matrix)
        gained, lost = (1 - present) * self.costs[0], present * self.costs[1]
        # Each example's log likelihood, but for a term that is the same for all.
        return np.asarray(softmax((gained - lost) @ self.examples.T) @ self.senses)


def fit(matrix: Matrix, labels: Ints) -> KStar:
    examples = presence(matrix) > 0
    found = examples.sum(axis=0)
    same = np.array([len(labels) - found, found], np.float64)
    return KStar(examples, one_hot(labels) > 0, np.log(change_odds(same, len(labels) - same)))


def change_odds(same: Floats, other: Floats) -> Floats:
    """The weight r of an example with the other value, beside 1 for one with the same.

    It solves (same + r other)² / (same + r² other) = same + blend × other: the effective number
    of neighbours. With two values that is a quadratic, where Weka searches for the root.
    """
    root = np.sqrt(same * other * _BLEND * (1 - _BLEND) + same**2 * (1 - _BLEND))
    return np.where(same > 0, same * _BLEND / np.maximum(same + root, 1), 1.0)
