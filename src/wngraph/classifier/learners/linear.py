"""scikit-learn's linear learners. It is imported late, since tagging does without it."""

from typing import Any

import numpy as np

from wngraph.classifier.arrays import Bools, Ints, Matrix, dense
from wngraph.classifier.learners.predictors import Linear

# Up to this size, a dense matrix and an exact solver are quicker than iterating.
_MOST_DENSE_CELLS = 30_000_000
# Ridge scores lie near 0 and 1. At this scale their softmax is close to the share that is right.
_RIDGE_SHARPNESS = 6.0
# Round values for the grid's comparisons, near scikit-learn's defaults of 1.
_SVM_C = 0.3
_LOGISTIC_ALPHA = 1 / 3
# Limits on the solvers' work: twice scikit-learn's steps, and ten times its tolerance.
_LOGISTIC_STEPS = 200
_RIDGE_TOLERANCE = 1e-3


def naive_bayes(matrix: Matrix, labels: Ints) -> Linear:
    from sklearn.naive_bayes import BernoulliNB

    fitted = BernoulliNB().fit(matrix, labels)
    absent = np.log(1 - np.exp(fitted.feature_log_prob_))
    bias = fitted.class_log_prior_ + absent.sum(axis=1)
    return Linear((fitted.feature_log_prob_ - absent).T, bias, np.array(1))


def svm(matrix: Matrix, labels: Ints) -> Linear:
    from sklearn.svm import LinearSVC

    return _exported(LinearSVC(C=_SVM_C, random_state=0).fit(matrix, labels))


def logistic(matrix: Matrix, labels: Ints) -> Linear:
    from sklearn.linear_model import LogisticRegression

    learner = LogisticRegression(alpha=_LOGISTIC_ALPHA, max_iter=_LOGISTIC_STEPS)
    return _exported(learner.fit(matrix, labels))


def ridge(matrix: Matrix, right: Bools) -> Linear:
    """Least squares, which can learn from all the right senses of an example."""
    from sklearn.linear_model import Ridge

    small = matrix.shape[0] * matrix.shape[1] <= _MOST_DENSE_CELLS
    fitted = Ridge(tol=_RIDGE_TOLERANCE).fit(
        dense(matrix) if small else matrix, right.astype(np.float64)
    )
    weights = (_RIDGE_SHARPNESS * fitted.coef_.T).astype(np.float16)
    return Linear(weights, _RIDGE_SHARPNESS * fitted.intercept_, np.array(0))


def _exported(fitted: Any) -> Linear:
    weights, bias = fitted.coef_.T, fitted.intercept_
    if len(bias) == 1:  # Of two senses, it scores only the second.
        weights, bias = weights * [0, 1], bias * [0, 1]
    return Linear(weights, bias, np.array(0))
