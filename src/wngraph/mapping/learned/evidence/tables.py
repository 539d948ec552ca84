"""Dictionary tables: the senses of their English words, and how like their glosses are."""

import numpy as np

from wngraph.lexicon.matrices import (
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
from wngraph.mapping.learned.target import TargetLanguage


def gather(target: TargetLanguage) -> Evidence:
    aligned, prior = target.lexicon.table_alignment, target.lexicon.english_prior
    paths, sets = Paths(target.in_tables, aligned.probability), rows_of(aligned.probability)
    at, is_english = paths.second, aligned.prior[paths.second] > 0
    best_similarity = highest(sets, aligned.similarity, aligned.probability.shape[0])[sets]
    synonyms = column_sums(target.in_tables)[sets]
    probability = paths.best(aligned.probability.data[at])
    translations = target.english_translations
    senses = Paths(translations, prior)
    shared = senses.total(np.ones(len(senses.second)))
    polysemy = np.diff(prior.indptr)[translations.indices[senses.first]]
    listed = paths.total(is_english)
    return Evidence(
        {
            "probability": probability,
            "probability summed": paths.total(aligned.probability.data[at]),
            "probability among synonyms": paths.total(
                (aligned.probability.data / np.maximum(synonyms, 1))[at]
            ),
            "similarity": paths.best(aligned.similarity[at]),
            "similarity beside best": paths.best(
                ((1 + aligned.similarity - best_similarity) * (best_similarity > 0))[at]
            ),
            "listed": listed,
            "right case": paths.best(is_english & ~aligned.miscased[at]),
            "few rivals": paths.best(1 / np.diff(aligned.probability.indptr)[sets[at]]),
            "shared words": shared,
            "share of synset's words": with_values(
                shared, shared.data / column_sums(marks(prior))[shared.indices]
            ),
            "share of translations": row_shares(translations) @ marks(prior),
            "prior": senses.best(prior.data[senses.second]),
            "prior summed": translations @ prior,
            "early sense": senses.best(1 / target.lexicon.english_ranks.data[senses.second]),
            "monosemy": senses.best(1 / polysemy),
            "tables": of_word(row_sums(target.in_tables)),
            "translations": of_word(row_sums(translations)),
        },
        proposals=where(listed, listed.data > 0),
        guess=probability,
        reason="listed",
    )
