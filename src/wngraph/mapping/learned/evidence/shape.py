"""What a word and a synset are like, whatever joins them."""

import numpy as np

from wngraph.mapping.learned.evidence.base import Evidence, of_synset, of_word
from wngraph.mapping.learned.knowledge import ANY_POS
from wngraph.mapping.learned.matrices import Array, column_sums, marks, row_sums
from wngraph.mapping.learned.target import Target


def gather(target: Target) -> Evidence:
    english, listed = target.english, target.pos_counts
    totals = listed.sum(axis=1)
    shares, by_ending = listed / np.maximum(totals, 1)[:, None], _pos_by_ending(target)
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


def _pos_by_ending(target: Target) -> Array:
    """From the dictionary's other words that end alike. Longer endings refine shorter ones."""
    listed = target.pos_counts / np.maximum(target.pos_counts.sum(axis=1, keepdims=True), 1)
    chances = np.full(listed.shape, 1 / ANY_POS)
    for length in (1, 2, 3, 4):
        numbers: dict[str, int] = {}
        endings = np.array(
            [numbers.setdefault(key[-length:], len(numbers)) for key in target.keys], int
        )
        others = (
            np.stack([np.bincount(endings, column) for column in listed.T], 1)[endings] - listed
        )
        chances = (others + 2 * chances) / (others.sum(axis=1, keepdims=True) + 2)
    return chances
