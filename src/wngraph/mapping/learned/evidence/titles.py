"""Wikipages: a title, redirect or link anchor names what its page is about."""

import numpy as np

from wngraph.lexicon.alignment import HALF_A_VOTE
from wngraph.lexicon.matrices import Paths, highest, matrix, row_sums, rows_of, values_at
from wngraph.lexicon.titles import ALIAS, TITLE
from wngraph.mapping.learned.evidence.base import Evidence, of_word
from wngraph.mapping.learned.target import TargetLanguage

# Chosen on the development words of docs/results.md.
# A page whose English title needs an explanation is seldom the synset's main one.
_PLAINNESS_POWER = 8
_SIMILARITY_AS_VOTES = 5
_SUREST_GUESS = 0.8


def gather(target: TargetLanguage) -> Evidence:
    sets, aligned = target.lexicon.titles, target.lexicon.title_alignment
    names, pages = target.membership(sets), rows_of(aligned.probability)
    paths = Paths(names, aligned.probability)
    at, weights = paths.second, names.data[paths.first]
    # An alias may name only a part or a kind of the subject, so all that it lends counts for less.
    sureness = np.where(weights > ALIAS, 1, ALIAS)
    is_head = sets.member_words == sets.heads[sets.member_sets]
    head_weights = np.ones(len(sets.heads))
    np.minimum.at(head_weights, sets.member_sets[is_head], sets.member_weights[is_head])
    heads = matrix(np.arange(len(sets.heads)), sets.heads, aligned.members.shape)
    named_by_head = values_at(
        heads @ target.lexicon.english_prior, pages, aligned.probability.indices
    )
    plainness = head_weights[pages] ** _PLAINNESS_POWER
    standing = (
        aligned.probability.data
        * plainness
        * (1 + aligned.votes + _SIMILARITY_AS_VOTES * aligned.similarity)
    )
    best_page = highest(aligned.probability.indices, standing, target.shape[1])[
        aligned.probability.indices
    ]
    probability = paths.best(aligned.probability.data[at] * sureness)
    return Evidence(
        {
            "probability": probability,
            "similarity": paths.best(aligned.similarity[at]),
            "votes": paths.best(aligned.votes[at] * sureness),
            "share of voters": paths.best(
                ((aligned.votes + HALF_A_VOTE) / (aligned.voters + 1))[at] * sureness
            ),
            "prior": paths.best(named_by_head[at] * sureness),
            "plain title": paths.best(weights == TITLE),
            "plain English title": paths.best(head_weights[pages[at]] == TITLE),
            "beside best page": paths.best((standing / (best_page + 1e-9))[at] * sureness),
            "languages": paths.best(np.diff(aligned.members.indptr)[pages[at]]),
            "pages": of_word(row_sums(names)),
        },
        proposals=probability,
        guess=paths.best((aligned.probability.data * plainness)[at] * sureness * _SUREST_GUESS),
        reason="probability",
    )
