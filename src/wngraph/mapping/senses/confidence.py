"""From the model's odds to confidences that accept a sense's best synset and few others.

The model says whether a wordnet would list the word in a synset, which is true of `bank`'s
unrelated senses too wherever a language shares the ambiguity. A dictionary sense is one meaning,
so a second synset must also be close to the first. docs/results.md says what the constants were
chosen on.
"""

import numpy as np
from scipy.special import expit

from wngraph.encoder.rows import row_dots
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array, row_sums, values_at
from wngraph.lexicon.wordnet import POS_NUMBERS
from wngraph.mapping.senses.candidates import SenseCandidates
from wngraph.mapping.senses.features import Columns
from wngraph.mapping.senses.lookup import Route
from wngraph.mapping.senses.polysemy import Rivals

# All are added to log odds. The teaching wordnets lack many right pairs, above all for a word's
# later meanings, so the model's odds for a synset that a term names are too low.
_BEST, _BEST_OF_LATER_PART = 1.3, 2.6
_BEST_BY_HEAD = 0.4
# A rival of the best: in general, by its cosine with the best, by how many synonyms name it, by
# how late the sense comes in its entry, and if WordNet files the two apart.
_RIVAL = -0.3
_CLOSENESS, _USUAL_COSINE = 5.0, 0.6
_SYNONYMS, _LATENESS, _APART = 2.5, -1.0, -1.25
# A rival that no term names, of another part of speech, or that one gloss language rules out.
_UNNAMED_RIVAL = _OTHER_POS = _ONE_LANGUAGE = -2.0
# Rivals with lower odds can reach no confidence that is stored, and are not compared.
_LEAST_COMPARED = -4.0
# WordNet gives a Latin name to one species, or to it and its fruit or wood.
_LATIN_NAME = 4.0
_BELOW_BEST = 0.01
_NEAR_COSINE = 0.35
# A note that fits the best synset this much better rules a rival out: `orange (fruit)`.
_RULED_OUT = 0.15


def confidences(
    found: SenseCandidates,
    columns: Columns,
    log_odds: Array,
    places: Array,
    least: Array,
    lexicon: Lexicon,
) -> Array:
    """`places` says, for each query, how many senses its headword has before it. A rival has at
    `least` that confidence, if its best synset has more."""
    routes, rows = columns["route"], np.arange(len(found))
    best, leader = _best_and_leaders(found, routes, log_odds)
    is_named = routes < Route.HEAD

    bonus = np.where(is_named, _BEST, np.where(routes == Route.HEAD, _BEST_BY_HEAD, 0))
    bonus = np.where(routes == Route.LATIN_NAME, _LATIN_NAME, bonus)
    bonus = np.where(rows == best, bonus, _BEST_OF_LATER_PART)
    rivals = np.flatnonzero(rows != leader)
    synonyms = np.maximum(columns["english_terms"] + columns["foreign_terms"], 1)
    languages = np.sign(columns["english_terms"]) + np.sign(columns["foreign_terms"])
    bonus[rivals] = (
        _RIVAL
        + _SYNONYMS * np.log(synonyms[rivals])
        + _LATENESS * np.log1p(places[found.queries[rivals]])
        + _UNNAMED_RIVAL * ~is_named[rivals]
        + _ONE_LANGUAGE * (languages[rivals] < languages[leader[rivals]])
    )
    near = rivals[log_odds[rivals] > _LEAST_COMPARED]
    bonus[near] += _closeness(found.synsets[near], found.synsets[leader[near]], lexicon)
    sure = np.maximum(expit(log_odds + bonus), least)
    for above in (best, leader):
        sure = np.where(rows == above, sure, np.minimum(sure, sure[above] - _BELOW_BEST))
    return np.asarray(sure.clip(min=0))


def near_rivals(
    found: SenseCandidates, columns: Columns, log_odds: Array, lexicon: Lexicon
) -> Rivals:
    routes, pos = columns["route"], lexicon.wordnet.pos[found.synsets]
    leaders = _best_and_leaders(found, routes, log_odds)[1]
    is_rival = (np.arange(len(found)) != leaders) & (routes[leaders] != Route.LATIN_NAME)
    is_rival &= (routes < Route.OTHER_LANGUAGE) & (pos == pos[leaders])
    fit = columns["context_similarity"]
    is_rival &= ~(fit[leaders] - fit > _RULED_OUT)
    rows = np.flatnonzero(is_rival & (log_odds > _LEAST_COMPARED))
    cosines = _cosines(found.synsets[rows], found.synsets[leaders[rows]], lexicon)
    return Rivals(rows[cosines > _NEAR_COSINE], leaders)


def _best_and_leaders(
    found: SenseCandidates, routes: Array, log_odds: Array
) -> tuple[Array, Array]:
    """For each row, the best row of its query and that of its meaning."""
    scores = log_odds + _LATIN_NAME * (routes == Route.LATIN_NAME)
    best = _leaders(found.queries, np.arange(len(found)), scores)
    return best, _part_leaders(found, log_odds, best)


def _cosines(synsets: Array, others: Array, lexicon: Lexicon) -> Array:
    vectors = lexicon.vectors.own.prepare(np.concatenate([synsets, others]))
    return row_dots(vectors, synsets, vectors, others)


def _leaders(groups: Array, rows: Array, scores: Array) -> Array:
    """For each item, the row of its group's highest. A tie goes to the earlier synset."""
    order = np.lexsort((rows, -scores, groups))
    return np.asarray(rows[order[np.searchsorted(groups[order], groups)]])


def _part_leaders(found: SenseCandidates, log_odds: Array, best: Array) -> Array:
    """For each row, the best row of the first part of the gloss that names it."""
    namings = found.namings
    kept = np.flatnonzero(namings.routes < Route.OTHER_LANGUAGE)
    rows, parts = found.row_of_naming[kept], namings.parts[kept]
    groups = namings.queries[kept].astype(np.int64) << 32 | parts
    leaders = _leaders(groups, rows, np.where(rows == best[rows], np.inf, log_odds[rows]))
    # A Latin name leaves room for no other meaning.
    has_latin = found.least(namings.routes)[best] == Route.LATIN_NAME
    result = best.copy()
    first_last = np.argsort(-parts, kind="stable")
    result[rows[first_last]] = leaders[first_last]
    result[leaders] = leaders
    return np.where(has_latin, best, result)


def _closeness(synsets: Array, others: Array, lexicon: Lexicon) -> Array:
    """What the closeness of each pair adds to the log odds that both are meant."""
    wordnet, cosines = lexicon.wordnet, _cosines(synsets, others, lexicon)
    # Adjectives all share a lexicographer file, and come in clusters instead.
    similar = wordnet.similar
    shared = row_sums(similar[synsets].multiply(similar[others]).tocsr())
    is_apart = np.where(
        wordnet.pos[synsets] == POS_NUMBERS["a"],
        shared + values_at(similar, synsets, others) == 0,
        wordnet.lexfiles[synsets] != wordnet.lexfiles[others],
    )
    is_other_pos = wordnet.pos[synsets] != wordnet.pos[others]
    closeness = _CLOSENESS * (cosines - _USUAL_COSINE)
    return np.asarray(closeness + _APART * is_apart + _OTHER_POS * is_other_pos)
