"""Wikipages: a title, redirect or link anchor names what its page is about."""

import numpy as np

from wngraph.corpus.aligned.knowledge import ALIAS, TITLE
from wngraph.corpus.aligned.matrices import Paths, highest, matrix, row_sums, rows_of, values_at
from wngraph.mapping.learned.evidence.base import Evidence, of_word
from wngraph.mapping.learned.target import Target


def gather(target: Target) -> Evidence:
    sets, aligned = target.knowledge.titles, target.titles
    names, pages = target.membership(sets), rows_of(aligned.fit)
    paths = Paths(names, aligned.fit)
    at, weights = paths.second, names.data[paths.first]
    # An alias may name only a part or a kind of the subject, so all that it lends counts for less.
    sureness = np.where(weights > ALIAS, 1, ALIAS)
    is_head = sets.member_words == sets.heads[sets.member_sets]
    head_weights = np.ones(len(sets.heads))
    np.minimum.at(head_weights, sets.member_sets[is_head], sets.member_weights[is_head])
    heads = matrix(np.arange(len(sets.heads)), sets.heads, aligned.members.shape)
    named_by_head = values_at(heads @ target.english.shares, pages, aligned.fit.indices)
    standing = (
        aligned.fit.data * head_weights[pages] ** 8 * (1 + aligned.votes + 5 * aligned.likeness)
    )
    best_page = highest(aligned.fit.indices, standing, target.shape[1])[aligned.fit.indices]
    fit = paths.best(aligned.fit.data[at] * sureness)
    return Evidence(
        {
            "fit": fit,
            "likeness": paths.best(aligned.likeness[at]),
            "votes": paths.best(aligned.votes[at] * sureness),
            "share of voters": paths.best(
                ((aligned.votes + 0.5) / (aligned.voters + 1))[at] * sureness
            ),
            "prior": paths.best(named_by_head[at] * sureness),
            "plain title": paths.best(weights == TITLE),
            "plain English title": paths.best(head_weights[pages[at]] == TITLE),
            "beside best page": paths.best((standing / (best_page + 1e-9))[at] * sureness),
            "languages": paths.best(np.diff(aligned.members.indptr)[pages[at]]),
            "pages": of_word(row_sums(names)),
        },
        proposals=fit,
        guess=paths.best((aligned.fit.data * head_weights[pages] ** 8)[at] * sureness * 0.8),
        reason="fit",
    )
