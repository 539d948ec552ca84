"""The first guesses for the language's other words that share a word's tables or translations."""

from wngraph.corpus.aligned.matrices import (
    Matrix,
    marks,
    near_best,
    off_diagonal,
    row_shares,
    where,
    with_values,
)
from wngraph.mapping.learned.evidence.base import Evidence
from wngraph.mapping.learned.target import Target


def gather(target: Target, guess: Matrix) -> Evidence:
    likely = where(guess, guess.data > 0.1)
    listed = row_shares(marks(off_diagonal(target.in_tables @ target.in_tables.T))) @ likely
    there_and_back = off_diagonal(
        row_shares(target.translations) @ row_shares(target.translations.T.tocsr())
    )
    near = near_best(there_and_back, 0.1)
    mean = row_shares(near) @ likely
    return Evidence(
        {"listed together": listed, "mean": mean, "summed": near @ likely},
        proposals=near_best(listed, 0.5, 0.4) + near_best(mean, 0.5, 0.15),
        guess=with_values(mean, 0.4 * mean.data),
        reason="mean",
    )
