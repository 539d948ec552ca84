"""The word's own dictionary senses: what each was linked to, and how like each a synset is."""

import numpy as np

from wngraph.encoder.cache import sentence_vectors
from wngraph.encoder.rows import row_dots
from wngraph.lexicon.matrices import (
    Array,
    Paths,
    expand,
    highest,
    matrix,
    row_shares,
    row_sums,
    rows_of,
    with_values,
)
from wngraph.lexicon.wordnet import ANY_POS, POS_NUMBERS
from wngraph.mapping.learned.evidence.base import Cutoff, Evidence, of_word
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.mapping.senses.lookup import Route

_PROPOSED = Cutoff(0, 0.1)
_SUREST_GUESS = 0.8
_LEAST_CONFIDENCE = 0.001
# Each candidate of a word is compared with each of these, so their number is bounded.
_MOST_COMPARED = 30


def gather(target: TargetLanguage) -> Evidence:
    judged = [each for each in target.senses if each.key in target.rows]
    if not judged:
        return Evidence()
    words = np.array([target.rows[each.key] for each in judged])
    owned = matrix(words, np.arange(len(judged)), (target.shape[0], len(judged)))
    places = np.empty(len(judged))
    places[owned.indices] = np.arange(len(judged)) - owned.indptr[rows_of(owned)]
    senses, synsets, sure, routes, terms = (
        np.array(
            sorted(
                (number, x.synset, max(x.confidence, _LEAST_CONFIDENCE), x.route, len(x.terms))
                for number, each in enumerate(judged)
                for x in each.judgement.ranked
            )
        )
        .reshape(-1, 5)
        .T
    )
    ranked = matrix(senses, synsets, (len(judged), target.shape[1]), sure)
    paths, senses = Paths(owned, ranked), rows_of(ranked)
    best, at = highest(senses, ranked.data, len(judged))[senses], paths.second
    confidence, is_first = paths.best(sure[at]), ranked.data == best
    shares = paths.best((row_shares(ranked).data * best)[at])
    pos = np.array([POS_NUMBERS.get(each.sense.pos, ANY_POS) for each in judged])
    by_pos = (owned @ matrix(np.arange(len(pos)), pos, (len(pos), ANY_POS + 1))).toarray()
    wordnet, compared = target.lexicon.wordnet, places < _MOST_COMPARED
    texts = [each.judgement.text for each in judged]
    compared &= np.array([len(each.judgement.ranked) > 0 for each in judged])

    def similarity(words: Array, synsets: Array) -> Array:
        """The highest cosine of the synset with one of the word's senses."""
        pairs, at = expand(owned, words)
        senses = owned.indices[at]
        kept = compared[senses] & (
            (pos[senses] == wordnet.pos[synsets[pairs]]) | (pos[senses] == ANY_POS)
        )
        needed, rows = np.unique(senses[kept], return_inverse=True)
        vectors, others = target.lexicon.vectors, synsets[pairs[kept]]
        encoded = sentence_vectors(vectors.encoder, [texts[n] for n in needed.tolist()])
        cosines = row_dots(encoded, rows, vectors.own.prepare(others), others)
        return highest(pairs[kept], cosines, len(words))

    return Evidence(
        {
            "confidence": confidence,
            "summed": paths.total(sure[at]),
            "first choice": paths.total((is_first * sure)[at]),
            "beside sense's best": paths.best((ranked.data / best)[at]),
            "share of a sense": shares,
            "early sense": paths.best((sure / (1 + places[senses]))[at]),
            "route": paths.best((len(Route) - routes)[at]),
            "terms": paths.best(terms[at]),
            "similarity": similarity,
            "senses": of_word(row_sums(owned)),
            "in its part of speech": lambda w, s: by_pos[w, wordnet.pos[s]] + by_pos[w, ANY_POS],
        },
        proposals=_PROPOSED(confidence),
        guess=with_values(shares, _SUREST_GUESS * shares.data),
        reason="confidence",
    )
