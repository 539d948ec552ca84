"""One step further: what other dictionaries say of a word's translations."""

import numpy as np

from wngraph.corpus.aligned.matrices import (
    column_sums,
    marks,
    near_best,
    row_shares,
    rows_of,
    where,
    with_values,
)
from wngraph.mapping.learned.evidence.base import Evidence
from wngraph.mapping.learned.target import Target
from wngraph.text.languages import ENGLISH


def gather(target: Target) -> Evidence:
    aligned, is_english = target.tables, target.knowledge.is_in(ENGLISH)
    tables_of = aligned.members.T.tocsr()
    tables_of = where(tables_of, ~(target.own | is_english)[rows_of(tables_of)])
    likely = tables_of @ where(aligned.fit, aligned.fit.data > 0.05)
    likely = with_values(likely, np.minimum(likely.data, 1))
    pivots = where(target.translations, np.diff(tables_of.indptr)[target.translations.indices] > 0)
    shares = row_shares(pivots)
    support, mean = pivots @ likely, shares @ likely
    english_words = row_shares(
        marks(tables_of @ where(aligned.members, is_english[aligned.members.indices]))
    )
    reached = near_best(shares @ english_words, 0.03)
    overlap = with_values(support, support.data / (2 + column_sums(likely))[support.indices])
    return Evidence(
        {
            "support": support,
            "mean": mean,
            "by polysemy": shares @ row_shares(likely),
            "share of synset's support": overlap,
            "English words": reached @ marks(target.english.shares),
            "English senses": reached @ target.english.shares,
        },
        proposals=near_best(support, 0.15, 0.4) + near_best(overlap, 0.3, 0.15),
        guess=with_values(mean, 0.6 * mean.data),
        reason="support",
    )
