"""Synsets that other languages name with one word: a word for one may be a word for the other."""

import numpy as np

from wngraph.corpus.aligned.matrices import (
    Matrix,
    Paths,
    column_sums,
    marks,
    near_best,
    off_diagonal,
    row_shares,
    rows_of,
    scaled_rows,
    where,
    with_values,
)
from wngraph.mapping.learned.evidence.base import Evidence
from wngraph.mapping.learned.target import Target

_MOST_SENSES = 30


def gather(target: Target, guess: Matrix) -> Evidence:
    likely = near_best(guess, 0.3, 0.05)
    aligned = target.tables
    of_tables = aligned.members.T.tocsr() @ where(aligned.fit, aligned.fit.data > 0.3)
    of_tables = marks(where(of_tables, ~target.own[rows_of(of_tables)]))
    in_wordnets, in_tables = _together(target.knowledge.senses), _together(of_tables)
    paths = Paths(likely, in_wordnets)
    summed, by_tables = likely @ in_wordnets, likely @ in_tables
    return Evidence(
        {
            "summed": summed,
            "best": paths.best(likely.data[paths.first] * in_wordnets.data[paths.second]),
            "mean": row_shares(likely) @ in_wordnets,
            "reverse": likely @ in_wordnets.T,
            "tables": by_tables,
            "tables reverse": likely @ in_tables.T,
        },
        proposals=near_best(summed, 0.25, 0.1) + near_best(by_tables, 0.4, 0.15),
        reason="best",
    )


def _together(senses: Matrix) -> Matrix:
    """Synsets x synsets: the share of one's words that the other has too."""
    senses = where(senses, np.diff(senses.indptr)[rows_of(senses)] <= _MOST_SENSES)
    shared = off_diagonal(senses.T.tocsr() @ senses)
    shares = scaled_rows(with_values(shared, shared.data - 0.4), 1 / (2 + column_sums(senses)))
    return where(shares, shares.data > 0.03)
