"""Definitions in the language itself, read through the first guesses for their words."""

from functools import cache, partial

import numpy as np

from wngraph.lexicon.matrices import (
    Matrix,
    column_sums,
    marks,
    matrix,
    row_shares,
    with_values,
)
from wngraph.lexicon.translation_sets import NO_TEXT
from wngraph.mapping.learned.evidence.base import Cutoff, Evidence, similarity
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.text import morphology
from wngraph.text.spelling import match_key
from wngraph.text.tokens import tokenise

# Chosen on the development words of docs/results.md.
_LIKELY, _PROPOSED = Cutoff(0.5, 0.2), Cutoff(0.6, 0.15)
_SUREST_GUESS = 0.4
# A word that is in one of so many definitions counts half.
_COMMON_WORD = 300
_MOST_TOKENS = 25


def gather(target: TargetLanguage, guess: Matrix) -> Evidence:
    tables, lemma_of = target.lexicon.tables, morphology.lemmatiser(target.lang)

    @cache
    def row_of(token: str) -> int | None:
        return target.rows.get(match_key((lemma_of and lemma_of(token)) or token, target.lang))

    found = [
        (table, row)
        for table in np.flatnonzero(
            target.own[tables.heads] & (tables.definitions != NO_TEXT)
        ).tolist()
        for token in tokenise(tables.texts[tables.definitions[table]], target.lang)[:_MOST_TOKENS]
        if (row := row_of(token)) is not None
    ]
    numbers, rows = np.array(found, int).reshape(-1, 2).T
    words = marks(matrix(numbers, rows, (len(tables.heads), target.shape[0])))
    rarity = 1 / (1 + column_sums(words) / (1 + len(set(numbers)) / _COMMON_WORD))
    defined_by = row_shares(
        target.in_tables @ row_shares(with_values(words, rarity[words.indices]))
    )
    defined_by.setdiag(0)
    named = defined_by @ _LIKELY(guess)
    return Evidence(
        {
            "named": named,
            "derived": named @ target.lexicon.wordnet.derived,
            "similarity": partial(similarity, target.lexicon.vectors.topics, named),
        },
        proposals=_PROPOSED(named),
        guess=with_values(named, _SUREST_GUESS * named.data),
        reason="named",
    )
