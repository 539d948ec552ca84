"""One step further: what other dictionaries say of a word's translations."""

import numpy as np

from wngraph.lexicon.matrices import (
    column_sums,
    marks,
    row_shares,
    rows_of,
    where,
    with_values,
)
from wngraph.mapping.learned.evidence.base import Cutoff, Evidence
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.text.languages import ENGLISH

# Chosen on the development words of docs/results.md.
_LIKELY_TABLE = 0.05
_REACHED = Cutoff(0.03)
_PROPOSED, _PROPOSED_BY_SHARE = Cutoff(0.15, 0.4), Cutoff(0.3, 0.15)
_SUREST_GUESS = 0.6
# So that one word is not all of a rare synset's support.
_SUPPORT_SMOOTHING = 2


def gather(target: TargetLanguage) -> Evidence:
    aligned, is_english = target.lexicon.table_alignment, target.lexicon.words.is_in(ENGLISH)
    tables_of = aligned.members.T.tocsr()
    tables_of = where(tables_of, ~(target.own | is_english)[rows_of(tables_of)])
    likely = tables_of @ where(aligned.probability, aligned.probability.data > _LIKELY_TABLE)
    likely = with_values(likely, np.minimum(likely.data, 1))
    pivots = where(target.translations, np.diff(tables_of.indptr)[target.translations.indices] > 0)
    shares = row_shares(pivots)
    support, mean = pivots @ likely, shares @ likely
    english_words = row_shares(
        marks(tables_of @ where(aligned.members, is_english[aligned.members.indices]))
    )
    reached = _REACHED(shares @ english_words)
    overlap = with_values(
        support, support.data / (_SUPPORT_SMOOTHING + column_sums(likely))[support.indices]
    )
    return Evidence(
        {
            "support": support,
            "mean": mean,
            "by polysemy": shares @ row_shares(likely),
            "share of synset's support": overlap,
            "English words": reached @ marks(target.lexicon.english_prior),
            "English senses": reached @ target.lexicon.english_prior,
        },
        proposals=_PROPOSED(support) + _PROPOSED_BY_SHARE(overlap),
        guess=with_values(mean, _SUREST_GUESS * mean.data),
        reason="support",
    )
