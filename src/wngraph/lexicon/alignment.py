"""Which synset each translation set is of, by its gloss and by the votes of the wordnets."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from wngraph.lexicon.candidates import Candidates
from wngraph.lexicon.lemmas import SynsetLemmas
from wngraph.lexicon.matrices import (
    Array,
    Matrix,
    Paths,
    highest,
    marks,
    matrix,
    rows_of,
    values_at,
    where,
    with_values,
)
from wngraph.lexicon.translation_sets import NO_TEXT, TranslationSets
from wngraph.lexicon.wordnet import ANY_POS, WordNet
from wngraph.lexicon.words import Words
from wngraph.text.languages import ENGLISH

# A candidate's score. Chosen on the development words of docs/results.md.
_SIMILARITY_WEIGHT, _PRIOR_WEIGHT, _VOTES_WEIGHT, _MISCASED_WEIGHT = 10, 0.5, 2, -3
PRIOR_FLOOR = 0.003
# So many votes make a set that no English word supports an even chance.
_EVEN_VOTES = 2
# Added to a count of votes, so that a share of few is not extreme.
HALF_A_VOTE = 0.5
# Above 0, which means that there is no gloss.
_LEAST_SIMILARITY = 0.001

Similarity = Callable[[Array, Array], Array]
"""The cosine of each pair of a text, by its place in the sets' texts, and a synset."""


@dataclass(frozen=True, eq=False)
class Alignment:
    members: Matrix
    """Sets x words."""
    probability: Matrix
    """Sets x synsets: a first guess for each candidate. The arrays below go by its values."""
    similarity: Array
    """The cosine of the two glosses, or 0 if the set has none."""
    votes: Array
    """How many languages beside English have a member in the synset."""
    voters: Array
    """How many have a member in any synset."""
    prior: Array
    """The English member's share of uses in this synset, or 0 if none is in it."""
    miscased: Array

    def similarity_from(self, sets: TranslationSets, otherwise: Similarity) -> Similarity:
        """What was computed to align `sets`, for sets that are made from those."""
        pairs = _paired(sets.glosses[rows_of(self.probability)], self.probability.indices)
        known, firsts = np.unique(np.append(pairs, np.iinfo(np.int64).max), return_index=True)
        values = np.append(self.similarity, 0)[firsts]

        def similarity(texts: Array, synsets: Array) -> Array:
            places = np.searchsorted(known, asked := _paired(texts, synsets))
            found, new = values[places], known[places] != asked
            if new.any():
                found[new] = otherwise(texts[new], synsets[new])
            return np.asarray(found)

        return similarity


def _paired(texts: Array, synsets: Array) -> Array:
    return np.asarray(texts.astype(np.int64) << 32 | synsets)


def align(
    sets: TranslationSets,
    words: Words,
    senses: Matrix,
    english_prior: Matrix,
    wordnet: WordNet,
    lemmas: SynsetLemmas,
    similarity_of: Similarity,
) -> Alignment:
    members = marks(matrix(sets.member_sets, sets.member_words, (len(sets), len(words))))
    votes, voters = _votes(members, words, senses)
    paths = Paths(members, english_prior)
    priors = paths.best(english_prior.data[paths.second])
    has_english = np.diff(priors.indptr) > 0
    found = priors + where(votes, votes.data > has_english[rows_of(votes)])
    pos = sets.pos[rows_of(found)]
    found = where(found, (pos == ANY_POS) | (pos == wordnet.pos[found.indices]))
    found.sort_indices()

    rows, synsets = rows_of(found), found.indices
    voted, prior = values_at(votes, rows, synsets), values_at(priors, rows, synsets)
    similarity = np.zeros(len(rows))
    if len(glossed := np.flatnonzero(sets.glosses[rows] != NO_TEXT)):
        cosines = similarity_of(sets.glosses[rows[glossed]], synsets[glossed])
        similarity[glossed] = np.maximum(cosines, _LEAST_SIMILARITY)
    is_english = words.is_in(ENGLISH)[sets.heads[rows]]
    miscased = is_english & (np.abs(sets.capitals[rows] - lemmas.capitals[synsets]) == 1)
    scores = (
        _SIMILARITY_WEIGHT * similarity
        + _PRIOR_WEIGHT * np.log(prior + PRIOR_FLOOR)
        + _VOTES_WEIGHT * np.log1p(voted)
        + _MISCASED_WEIGHT * miscased
    )
    # The only candidate is not thereby right: it needs an English word or votes behind it.
    grounds = highest(rows, np.maximum(prior > 0, voted / (voted + _EVEN_VOTES)), len(sets))[rows]
    shares = Candidates(rows.astype(np.int64), synsets.astype(np.int64)).softmax(scores)
    probability = with_values(found, shares * grounds)
    return Alignment(members, probability, similarity, voted, voters[rows], prior, miscased)


def _votes(members: Matrix, words: Words, senses: Matrix) -> tuple[Matrix, Array]:
    """Sets x synsets: the languages that vote for it. And for each set, those that vote at all."""
    can_vote = ~words.is_in(ENGLISH) & (np.diff(senses.indptr) > 0)
    voting = where(members, can_vote[members.indices])
    # A ballot for each set and language, so that a language votes once however many words it has.
    sets, languages = rows_of(voting), words.language_of[voting.indices]
    starts = np.flatnonzero(np.diff(sets, prepend=-1) | np.diff(languages, prepend=-1))
    ballot_of = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(sets)))
    ballots = matrix(ballot_of, voting.indices, (len(starts), len(words)))
    of_set = matrix(sets[starts], np.arange(len(starts)), (members.shape[0], len(starts)))
    return of_set @ marks(ballots @ senses), np.diff(of_set.indptr)
