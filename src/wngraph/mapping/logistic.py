"""Logistic regression that corrects given log odds. scikit-learn's takes no offset."""

import numpy as np
from scipy.special import expit

from wngraph.lexicon.matrices import Array, Matrix


def fit(rows: Array | Matrix, odds: Array, right: Array) -> Array:
    """The likeliest weights, under a standard normal prior. `right` is from 0 to 1."""
    from scipy.optimize import minimize

    def loss(weights: Array) -> tuple[float, Array]:
        corrected = odds + rows @ weights
        misfit = (np.logaddexp(0, corrected) - right * corrected).sum()
        return weights @ weights / 2 + misfit, weights + rows.T @ (expit(corrected) - right)

    return np.asarray(minimize(loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x)
