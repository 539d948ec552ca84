"""The first guesses for the language's other words that share a word's tables or translations."""

from wngraph.lexicon.matrices import (
    Matrix,
    column_sums,
    marks,
    off_diagonal,
    row_shares,
    where,
    with_values,
)
from wngraph.mapping.learned.evidence.base import Cutoff, Evidence
from wngraph.mapping.learned.target import TargetLanguage

# Chosen on the development words of docs/results.md.
_LIKELY_GUESS = 0.1
_NEAR = Cutoff(0.1)
_PROPOSED_BY_LISTS, _PROPOSED = Cutoff(0.5, 0.4), Cutoff(0.5, 0.15)
_SUREST_GUESS = 0.4
# More words than this are no synonyms, and their pairs would grow as the square.
_MOST_SYNONYMS = 200


def gather(target: TargetLanguage, guess: Matrix) -> Evidence:
    likely = where(guess, guess.data > _LIKELY_GUESS)
    tables, translations = map(_without_crowds, (target.in_tables, target.translations))
    listed = row_shares(marks(off_diagonal(tables @ tables.T))) @ likely
    there_and_back = off_diagonal(row_shares(translations) @ row_shares(translations.T.tocsr()))
    near = _NEAR(there_and_back)
    mean = row_shares(near) @ likely
    return Evidence(
        {"listed together": listed, "mean": mean, "summed": near @ likely},
        proposals=_PROPOSED_BY_LISTS(listed) + _PROPOSED(mean),
        guess=with_values(mean, _SUREST_GUESS * mean.data),
        reason="mean",
    )


def _without_crowds(shared: Matrix) -> Matrix:
    return where(shared, column_sums(marks(shared))[shared.indices] <= _MOST_SYNONYMS)
