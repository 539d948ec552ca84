"""Synsets that other languages name with one word: a word for one may be a word for the other."""

from wngraph.lexicon.matrices import (
    Matrix,
    Paths,
    row_shares,
)
from wngraph.mapping.learned.evidence.base import Cutoff, Evidence
from wngraph.mapping.learned.target import TargetLanguage

# Chosen on the development words of docs/results.md.
_LIKELY = Cutoff(0.3, 0.05)
_PROPOSED_BY_WORDNETS, _PROPOSED_BY_TABLES = Cutoff(0.25, 0.1), Cutoff(0.4, 0.15)


def gather(target: TargetLanguage, guess: Matrix) -> Evidence:
    likely = _LIKELY(guess)
    lexicon = target.lexicon
    in_wordnets = lexicon.wordnet_colexification.shares()
    in_tables = lexicon.table_colexification.shares(without=lexicon.words.span(target.lang))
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
        proposals=_PROPOSED_BY_WORDNETS(summed) + _PROPOSED_BY_TABLES(by_tables),
        reason="best",
    )
