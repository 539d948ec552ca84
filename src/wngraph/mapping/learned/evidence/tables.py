"""Dictionary tables: the senses of their English words, and how like their glosses are."""

import numpy as np

from wngraph.corpus.aligned.matrices import (
    Paths,
    column_sums,
    highest,
    marks,
    row_shares,
    row_sums,
    rows_of,
    where,
    with_values,
)
from wngraph.mapping.learned.evidence.base import Evidence, of_word
from wngraph.mapping.learned.target import Target


def gather(target: Target) -> Evidence:
    aligned, english = target.tables, target.english
    paths, sets = Paths(target.in_tables, aligned.fit), rows_of(aligned.fit)
    at, is_english = paths.second, aligned.prior[paths.second] > 0
    best_likeness = highest(sets, aligned.likeness, aligned.fit.shape[0])[sets]
    synonyms = column_sums(target.in_tables)[sets]
    fit = paths.best(aligned.fit.data[at])
    translations = target.english_translations
    senses = Paths(translations, english.shares)
    shared = senses.total(np.ones(len(senses.second)))
    polysemy = np.diff(english.shares.indptr)[translations.indices[senses.first]]
    listed = paths.total(is_english)
    return Evidence(
        {
            "fit": fit,
            "fit summed": paths.total(aligned.fit.data[at]),
            "fit among synonyms": paths.total((aligned.fit.data / np.maximum(synonyms, 1))[at]),
            "likeness": paths.best(aligned.likeness[at]),
            "likeness beside best": paths.best(
                ((1 + aligned.likeness - best_likeness) * (best_likeness > 0))[at]
            ),
            "listed": listed,
            "right case": paths.best(is_english & ~aligned.miscased[at]),
            "few rivals": paths.best(1 / np.diff(aligned.fit.indptr)[sets[at]]),
            "shared words": shared,
            "share of synset's words": with_values(
                shared, shared.data / column_sums(marks(english.shares))[shared.indices]
            ),
            "share of translations": row_shares(translations) @ marks(english.shares),
            "prior": senses.best(english.shares.data[senses.second]),
            "prior summed": translations @ english.shares,
            "early sense": senses.best(1 / english.ranks.data[senses.second]),
            "monosemy": senses.best(1 / polysemy),
            "tables": of_word(row_sums(target.in_tables)),
            "translations": of_word(row_sums(translations)),
        },
        proposals=where(listed, listed.data > 0),
        guess=fit,
        reason="listed",
    )
