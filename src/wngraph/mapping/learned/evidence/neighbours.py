"""Synsets near a word's likely ones, in meaning or in WordNet, and the word's rivals."""

from functools import partial

import numpy as np

from wngraph.corpus.aligned.matrices import (
    Array,
    Matrix,
    column_sums,
    expand,
    highest,
    near_best,
    row_shares,
    row_sums,
    rows_of,
    values_at,
)
from wngraph.encoder.rows import row_dots
from wngraph.mapping.learned.evidence.base import Evidence, likeness, of_synset, of_word
from wngraph.mapping.learned.target import Target


def gather(target: Target, guess: Matrix) -> Evidence:
    english, likely = target.english, near_best(guess, 0.15, 0.05)
    meanings, above = target.knowledge.lexicon.meanings, likely @ english.hypernyms

    def nearest(words: Array, synsets: Array) -> Array:
        """The highest cosine with another likely synset of the word, times that one's chance."""
        sure = near_best(likely, 0.5)
        meanings.own.prepare(np.concatenate([synsets, sure.indices]))
        pairs, others = expand(sure, words)
        cosines = row_dots(meanings.own, synsets[pairs], meanings.own, sure.indices[others])
        values = cosines * sure.data[others] ** 0.25 * (synsets[pairs] != sure.indices[others])
        return highest(pairs, values, len(words))

    def sisters(words: Array, synsets: Array) -> Array:
        hypernyms = english.hypernyms
        parent = highest(rows_of(hypernyms), hypernyms.indices + 1, target.shape[1])[synsets]
        under = values_at(above, words, np.maximum(parent - 1, 0))
        return np.where(parent > 0, under - values_at(likely, words, synsets), 0)

    return Evidence(
        {
            "guess": guess,
            "likeness": partial(likeness, meanings.own, likely.power(2)),
            "topic likeness": partial(likeness, meanings.topics, likely),
            "nearest": nearest,
            "alike": likely @ english.alike,
            "above": above,
            "below": likely @ english.hyponyms,
            "sisters": sisters,
            "word's best": of_word(highest(rows_of(guess), guess.data, target.shape[0])),
            "word's total": of_word(row_sums(guess)),
            "synset's best": of_synset(highest(guess.indices, guess.data, target.shape[1])),
            "synset's total": of_synset(column_sums(guess)),
        },
        proposals=near_best(likely @ row_shares(english.alike), 0, 0.15),
        reason="alike",
    )
