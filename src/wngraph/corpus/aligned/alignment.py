"""Which synset each translation set is of, by its gloss and by the votes of the wordnets."""

from dataclasses import dataclass

import numpy as np

from wngraph.corpus.aligned.english import English
from wngraph.corpus.aligned.knowledge import ANY_POS, Knowledge, Sets
from wngraph.corpus.aligned.matrices import (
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
from wngraph.corpus.candidates import Candidates
from wngraph.encoder.cache import sentence_vectors
from wngraph.encoder.rows import row_dots
from wngraph.text.languages import ENGLISH


@dataclass(frozen=True)
class Alignment:
    members: Matrix
    """Sets x words."""
    fit: Matrix
    """Sets x synsets: a first guess at the chance of each candidate. The rest go by its values."""
    likeness: Array
    """The cosine of the two glosses, or 0 if the set has none."""
    votes: Array
    """How many languages beside English have a member in the synset."""
    voters: Array
    """How many have a member in any synset."""
    prior: Array
    """The English member's share of uses in this synset, or 0 if none is in it."""
    miscased: Array


def align(knowledge: Knowledge, english: English, sets: Sets) -> Alignment:
    senses, shape = knowledge.senses, (len(sets.heads), len(knowledge.word_languages))
    members = marks(matrix(sets.member_sets, sets.member_words, shape))
    is_english = knowledge.is_in(ENGLISH)
    voting = where(
        members, ~is_english[members.indices] & (np.diff(senses.indptr) > 0)[members.indices]
    )
    # A row for each set and language, so that a language votes once however many words it has.
    ballots, ballot_of = np.unique(
        rows_of(voting).astype(np.int64) * len(knowledge.languages)
        + knowledge.word_languages[voting.indices],
        return_inverse=True,
    )
    of_set = matrix(
        ballots // len(knowledge.languages), np.arange(len(ballots)), (shape[0], len(ballots))
    )
    votes = of_set @ marks(matrix(ballot_of, voting.indices, (len(ballots), shape[1])) @ senses)
    paths = Paths(members, english.shares)
    priors = paths.best(english.shares.data[paths.second])
    has_english = np.diff(priors.indptr) > 0
    found = priors + where(votes, votes.data > has_english[rows_of(votes)])
    pos = sets.pos[rows_of(found)]
    found = where(found, (pos == ANY_POS) | (pos == english.pos[found.indices]))
    found.sort_indices()

    rows, synsets = rows_of(found), found.indices
    voted, prior = values_at(votes, rows, synsets), values_at(priors, rows, synsets)
    likeness = _likeness(knowledge, sets, rows, synsets)
    miscased = (
        np.abs(sets.capitals[rows] - english.capitals[synsets]) * is_english[sets.heads[rows]] == 1
    )
    scores = 10 * likeness + 0.5 * np.log(prior + 0.003) + 2 * np.log1p(voted) - 3 * miscased
    # The only candidate is not thereby right: it needs an English word or votes behind it.
    grounds = highest(rows, np.maximum(prior > 0, voted / (voted + 2)), shape[0])[rows]
    fit = Candidates(rows.astype(np.int64), synsets.astype(np.int64)).softmax(scores) * grounds
    voters = np.diff(of_set.indptr)[rows]
    return Alignment(members, with_values(found, fit), likeness, voted, voters, prior, miscased)


def _likeness(knowledge: Knowledge, sets: Sets, rows: Array, synsets: Array) -> Array:
    likeness = np.zeros(len(rows))
    at = np.flatnonzero(np.array(list(map(bool, sets.glosses)), bool)[rows])
    if len(at):
        meanings = knowledge.lexicon.meanings
        needed, places = np.unique(rows[at], return_inverse=True)
        vectors = sentence_vectors(meanings.encoder, [sets.glosses[n] for n in needed.tolist()])
        meanings.own.prepare(synsets[at])
        likeness[at] = np.maximum(row_dots(vectors, places, meanings.own, synsets[at]), 0.001)
    return likeness
