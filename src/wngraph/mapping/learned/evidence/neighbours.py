"""A second look, from the first guesses: synsets near a word's likely ones, and its rivals."""

from functools import partial

import numpy as np

from wngraph.encoder.model import unit
from wngraph.encoder.rows import LazyRows, row_dots
from wngraph.mapping.learned.evidence.base import Evidence, of_synset, of_word
from wngraph.mapping.learned.matrices import (
    Array,
    Matrix,
    column_sums,
    expand,
    highest,
    marks,
    near_best,
    row_shares,
    row_sums,
    rows_of,
    values_at,
    where,
)
from wngraph.mapping.learned.target import Target

_WORDS_A_BLOCK = 20_000


def gather(target: Target, guess: Matrix) -> Evidence:
    english, likely = target.english, where(guess, guess.data > 0.1)
    alike, above = likely @ english.alike, likely @ english.hypernyms
    together = target.in_tables @ target.in_tables.T
    synonyms = marks(where(together, rows_of(together) != together.indices))
    of_synonyms = row_shares(synonyms) @ likely
    meanings = target.knowledge.lexicon.meanings

    def likeness(vectors: LazyRows, power: int, words: Array, synsets: Array) -> Array:
        """The cosine of a synset's gloss with the mean of the word's likely ones."""
        vectors.prepare(np.concatenate([synsets, likely.indices]))
        cosines = np.zeros(len(words))
        for first in range(0, target.shape[0], _WORDS_A_BLOCK):
            start, end = np.searchsorted(words, [first, first + _WORDS_A_BLOCK])
            means = unit(vectors.weighted_sums(likely[first : first + _WORDS_A_BLOCK].power(power)))
            cosines[start:end] = row_dots(
                means, words[start:end] - first, vectors, synsets[start:end]
            )
        return cosines

    def nearest(words: Array, synsets: Array) -> Array:
        """The highest cosine with another likely synset of the word, times that one's chance."""
        sure = near_best(likely, 0.5)
        pairs, others = expand(sure, words)
        cosines = row_dots(meanings.own, synsets[pairs], meanings.own, sure.indices[others])
        values = cosines * sure.data[others] ** 0.25 * (synsets[pairs] != sure.indices[others])
        return highest(pairs, values, len(words))

    def sisters(words: Array, synsets: Array) -> Array:
        parent = highest(
            rows_of(english.hypernyms), english.hypernyms.indices + 1, target.shape[1]
        )[synsets]
        return (
            values_at(above, words, np.maximum(parent - 1, 0)) - values_at(likely, words, synsets)
        ) * (parent > 0)

    best_of_synset = highest(guess.indices, guess.data, target.shape[1])
    return Evidence(
        {
            "guess": guess,
            "likeness": partial(likeness, meanings.own, 2),
            "topic likeness": partial(likeness, meanings.topics, 1),
            "nearest": nearest,
            "alike": alike,
            "above": above,
            "below": likely @ english.hyponyms,
            "sisters": sisters,
            "synonyms": of_synonyms,
            "word's best": of_word(highest(rows_of(guess), guess.data, target.shape[0])),
            "word's total": of_word(row_sums(guess)),
            "synset's best": of_synset(best_of_synset),
            "synset's total": of_synset(column_sums(guess)),
        },
        proposals=near_best(likely @ row_shares(english.alike), 0, 0.15)
        + near_best(of_synonyms, 0.5, 0.4),
        reason="synonyms",
    )
