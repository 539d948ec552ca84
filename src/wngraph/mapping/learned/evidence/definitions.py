"""Definitions in the language itself, read through the first guesses for their words."""

from functools import cache, partial

import numpy as np

from wngraph.corpus.aligned.matrices import (
    Matrix,
    column_sums,
    marks,
    matrix,
    near_best,
    row_shares,
    with_values,
)
from wngraph.mapping.learned.evidence.base import Evidence, likeness
from wngraph.mapping.learned.target import Target
from wngraph.text import morphology
from wngraph.text.spelling import match_key
from wngraph.text.tokens import tokenise

_MOST_TOKENS = 25


def gather(target: Target, guess: Matrix) -> Evidence:
    tables, lemma_of = target.knowledge.tables, morphology.lemmatiser(target.lang)

    @cache
    def row_of(token: str) -> int | None:
        return target.rows.get(match_key((lemma_of and lemma_of(token)) or token, target.lang))

    found = [
        (table, row)
        for table in np.flatnonzero(target.own[tables.heads]).tolist()
        for token in tokenise(tables.definitions[table], target.lang)[:_MOST_TOKENS]
        if (row := row_of(token)) is not None
    ]
    numbers, rows = np.array(found, int).reshape(-1, 2).T
    words = marks(matrix(numbers, rows, (len(tables.heads), target.shape[0])))
    rarity = 1 / (1 + column_sums(words) / (1 + len(set(numbers)) / 300))
    defined_by = row_shares(
        target.in_tables @ row_shares(with_values(words, rarity[words.indices]))
    )
    defined_by.setdiag(0)
    named = defined_by @ near_best(guess, 0.5, 0.2)
    return Evidence(
        {
            "named": named,
            "derived": named @ target.english.derived,
            "likeness": partial(likeness, target.knowledge.lexicon.meanings.topics, named),
        },
        proposals=near_best(named, 0.6, 0.15),
        guess=with_values(named, 0.4 * named.data),
        reason="named",
    )
