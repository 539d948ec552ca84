"""Synsets near a word's likely ones, in meaning or in WordNet, and the word's rivals."""

from functools import partial

import numpy as np

from wngraph.encoder.rows import row_dots
from wngraph.lexicon.matrices import (
    Array,
    Matrix,
    column_sums,
    expand,
    highest,
    row_shares,
    row_sums,
    rows_of,
    values_at,
    where,
    with_values,
)
from wngraph.mapping.learned.evidence.base import Cutoff, Evidence, of_synset, of_word, similarity
from wngraph.mapping.learned.target import TargetLanguage

# Chosen on the development words of docs/results.md.
_LIKELY, _SURE, _PROPOSED = Cutoff(0.15, 0.05), Cutoff(0.5), Cutoff(0, 0.15)
# A near synset counts nearly as much when it is only fairly likely.
_CHANCE_POWER = 0.25
# Each candidate of a word is compared with each of these, so their number is bounded.
_MOST_COMPARED = 100


def gather(target: TargetLanguage, guess: Matrix) -> Evidence:
    wordnet, likely = target.lexicon.wordnet, _LIKELY(guess)
    vectors, above = target.lexicon.vectors, likely @ wordnet.hypernyms

    synsets_best = highest(guess.indices, guess.data, target.shape[1])
    synsets_total = column_sums(guess)

    def nearest(words: Array, synsets: Array) -> Array:
        """The highest cosine with another likely synset of the word, times that one's chance."""
        sure = _surest(_SURE(likely))
        own = vectors.own.prepare(np.concatenate([synsets, sure.indices]))
        pairs, others = expand(sure, words)
        cosines = row_dots(own, synsets[pairs], own, sure.indices[others])
        values = (
            cosines * sure.data[others] ** _CHANCE_POWER * (synsets[pairs] != sure.indices[others])
        )
        return highest(pairs, values, len(words))

    def sisters(words: Array, synsets: Array) -> Array:
        hypernyms = wordnet.hypernyms
        parent = highest(rows_of(hypernyms), hypernyms.indices + 1, target.shape[1])[synsets]
        under = values_at(above, words, np.maximum(parent - 1, 0))
        return np.where(parent > 0, under - values_at(likely, words, synsets), 0)

    return Evidence(
        {
            "guess": guess,
            "similarity": partial(similarity, vectors.own, likely.power(2)),
            "topic similarity": partial(similarity, vectors.topics, likely),
            "nearest": nearest,
            "similar": likely @ wordnet.similar,
            "above": above,
            "below": likely @ wordnet.hyponyms,
            "sisters": sisters,
            "word's best": of_word(highest(rows_of(guess), guess.data, target.shape[0])),
            "word's total": of_word(row_sums(guess)),
            "synset's best": of_synset(synsets_best),
            "synset's total": of_synset(synsets_total),
            "beside synset's best": with_values(guess, guess.data / synsets_best[guess.indices]),
            "share of synset": with_values(guess, guess.data / synsets_total[guess.indices]),
        },
        proposals=_PROPOSED(likely @ row_shares(wordnet.similar)),
        reason="similar",
    )


def _surest(guess: Matrix) -> Matrix:
    rows = rows_of(guess)
    places = np.empty(guess.nnz, int)
    places[np.lexsort((guess.indices, -guess.data, rows))] = np.arange(guess.nnz)
    return where(guess, places - guess.indptr[rows] < _MOST_COMPARED)
