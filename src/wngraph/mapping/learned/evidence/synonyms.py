"""The first guesses for the language's other words that share a word's tables or translations."""

from wngraph.lexicon.matrices import (
    Matrix,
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


def gather(target: TargetLanguage, guess: Matrix) -> Evidence:
    likely = where(guess, guess.data > _LIKELY_GUESS)
    listed = row_shares(marks(off_diagonal(target.in_tables @ target.in_tables.T))) @ likely
    there_and_back = off_diagonal(
        row_shares(target.translations) @ row_shares(target.translations.T.tocsr())
    )
    near = _NEAR(there_and_back)
    mean = row_shares(near) @ likely
    return Evidence(
        {"listed together": listed, "mean": mean, "summed": near @ likely},
        proposals=_PROPOSED_BY_LISTS(listed) + _PROPOSED(mean),
        guess=with_values(mean, _SUREST_GUESS * mean.data),
        reason="mean",
    )
