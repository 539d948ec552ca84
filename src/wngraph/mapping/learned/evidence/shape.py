"""What a word and a synset are like, whatever joins them."""

import numpy as np

from wngraph.corpus.aligned.matrices import column_sums, marks, row_sums
from wngraph.mapping.learned.evidence.base import Evidence, of_synset, of_word
from wngraph.mapping.learned.target import Target


def gather(target: Target) -> Evidence:
    english, listed = target.english, target.pos_counts
    totals = listed.sum(axis=1)
    shares, by_ending = listed / np.maximum(totals, 1)[:, None], target.pos_by_ending
    words = column_sums(marks(english.shares))
    return Evidence(
        {
            "listed part of speech": lambda w, s: np.where(
                totals[w] > 0, shares[w, english.pos[s]], -1
            ),
            "part of speech by ending": lambda w, s: by_ending[w, english.pos[s]],
            "phrase": of_word(np.array([key.count(" ") for key in target.keys])),
            "part of speech": of_synset(english.pos),
            "name": of_synset(english.capitals),
            "uses": of_synset(english.counts),
            "English words": of_synset(words),
            "own words": of_synset(column_sums(english.shares) / np.maximum(words, 1)),
            "hyponyms": of_synset(row_sums(english.hyponyms) + row_sums(english.alike)),
        }
    )
