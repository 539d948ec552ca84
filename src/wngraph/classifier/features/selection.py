"""Choosing features by information gain, and then by correlation (Hall, 1999).

Both look at whether a feature is present, not at its value.
"""

import numpy as np

from wngraph.classifier.arrays import Floats, Ints, n_log_n, one_hot, pair_information

NONE, GAIN, GAIN_AND_SUBSET = "none", "gain", "gain+cfs"

# Where Weka's best-first search gives up.
_STALE_STEPS = 5
# Rounding must not decide between features that are equally good.
_DIGITS = 10


def information_gain(counts: Floats, totals: Floats) -> Floats:
    """In nats, from how many examples of each sense have each feature, and how many there are."""
    size, having = int(totals.sum()), counts.astype(np.intp)
    table, found = n_log_n(np.arange(size + 1)), having.sum(axis=1)
    joint = (table[having] + table[totals.astype(np.intp) - having]).sum(axis=1)
    margins = table[found] + table[size - found] + n_log_n(totals).sum()
    return np.asarray(((joint - margins + table[size]) / size).round(_DIGITS))


def best_subset(present: Floats, labels: Ints) -> Ints:
    """The columns that say most about the sense and least about each other."""
    senses, size = one_hot(labels), len(labels)
    totals = senses.sum(axis=0)
    shared = pair_information(present) / size
    entropy = shared.diagonal()
    of_senses = (n_log_n(size) - n_log_n(totals).sum()) / size
    relevance = _uncertainty(information_gain(present.T @ senses, totals), entropy + of_senses)
    redundancy = _uncertainty(shared, entropy[:, None] + entropy)
    chosen = _forward_search(relevance, redundancy)
    # The merit overlooks a feature that settles a few examples. As in Weka, such a one is added
    # if it is closer to the sense than to any feature already chosen.
    closest = redundancy[chosen].max(axis=0)
    order = np.argsort(-relevance, kind="stable")
    for column in order[(relevance > closest)[order]].tolist():
        if relevance[column] > closest[column]:
            chosen.append(column)
            closest = np.maximum(closest, redundancy[column])
    return np.unique(chosen)


def _uncertainty(information: Floats, entropies: Floats) -> Floats:
    """Symmetric uncertainty, from 0 to 1."""
    return np.asarray((2 * information / np.maximum(entropies, 1e-9)).round(_DIGITS))


def _forward_search(relevance: Floats, redundancy: Floats) -> list[int]:
    chosen: list[int] = []
    # What the merit's numerator and squared denominator would be, with each column added.
    above, below = relevance.copy(), np.ones(len(relevance))
    best, size, overlap = -1.0, 0, np.zeros(len(relevance))
    while len(chosen) < min(size + _STALE_STEPS, len(relevance)):
        merits = above / np.sqrt(below)
        column = int(merits.argmax())
        chosen.append(column)
        if merits[column] > best + 1e-9:
            best, size = merits[column], len(chosen)
        above += relevance[column]
        above[column] = -np.inf
        below += 1 + 2 * overlap[column] + 2 * redundancy[column]
        overlap += redundancy[column]
    return chosen[:size]
