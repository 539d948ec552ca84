"""From the ranker's odds to true confidences, by setting each link beside its word's others.

Wordnets are mostly translated from English lemma by lemma. So they teach the ranker to give a word
its English word's metaphors, and to pass over near synsets that have other English words.
"""

import numpy as np
from scipy.special import expit, logit

from wngraph.batches import batches
from wngraph.encoder.rows import LazyRows, row_dots
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array, Matrix, highest, marks, matrix, rows_of, values_at
from wngraph.lexicon.wordnet import ANY_POS
from wngraph.mapping.learned.features import Features

LEAST_WEIGHED = 0.02
"""A pair that the ranker gives less keeps that confidence."""
# The first three were chosen on the Russian gold, and the others on Spanish development words.
SET_WEIGHTS = {
    "ranker": 0.7,
    "common word": 0.6,
    "best that it has": 1.5,
    "same pages": 1.2,
    "many pages": -0.12,
}
# By scripts/fit_second_pass.py.
FITTED_WEIGHTS = {
    "constant": -2.55,
    "near its other meanings": 2.14,
    "votes": 0.37,
    "usual English sense": 1.07,
    "related to its other meanings": 0.61,
    "only a cognate": 1.34,
    "explained title": -1.72,
    "other case": -1.22,
    "English word": -0.61,
}
_WITH_ANY_SOURCES = ("same pages", "many pages", "explained title", "other case")
_SUREST = 0.9999
# In the word's mean meaning, a synset with no votes weighs this, and the most voted 1 more.
_UNVOTED = 0.2
# Makes the mean of a few faint synsets near to nothing.
_MEAN_SMOOTHING = 0.01
_FAINT_ASSOCIATION = 0.02
_COMMON_WORD_TABLES, _WELL_LISTED = 12, 6
_WORDS_A_BLOCK = 20_000


def confidences(lexicon: Lexicon, found: Features, chances: Array, *, has_voters: bool) -> Array:
    """The weights were fitted among many wordnets. Without those they serve only for the words
    that have a known link, whose chance is 1, and the ranker's odds stand for the rest."""
    rows, values = signs(lexicon, found, chances)
    is_informed = has_voters | np.isin(found.words[rows], found.words[chances == 1])
    bare = _weighed({name: values[name] for name in _WITH_ANY_SOURCES}, values["ranker"])
    sure = chances.copy()
    sure[rows] = np.where(is_informed, _weighed(values), bare)
    return sure


def _weighed(values: dict[str, Array], odds: Array | float = 0) -> Array:
    weights = SET_WEIGHTS | FITTED_WEIGHTS
    return np.asarray(expit(odds + sum(weights[name] * value for name, value in values.items())))


def signs(lexicon: Lexicon, found: Features, chances: Array) -> tuple[Array, dict[str, Array]]:
    """The rows that are weighed, and each thing that speaks for or against them."""
    rows, wordnet = np.flatnonzero(chances >= LEAST_WEIGHED), lexicon.wordnet
    chances, synsets = chances[rows], found.synsets[rows]

    def column(name: str) -> Array:
        return found.table([name], rows)[:, 0]

    # A word's nouns say little of its verbs.
    pairs = found.words[rows].astype(np.int64) * ANY_POS + wordnet.pos[synsets]
    words = np.unique(pairs, return_inverse=True)[1]
    shape, votes = (
        (int(words.max(initial=0)) + 1, len(wordnet)),
        column("votes/languages beside best"),
    )
    meanings = matrix(words, synsets, shape, chances * (_UNVOTED + votes))
    related = marks(wordnet.similar + wordnet.hypernyms + wordnet.hyponyms)
    around = matrix(words, synsets, shape, chances**2) @ related
    tables, title = column("tables/tables"), column("titles/probability")
    association = column("pages/association")
    best_association = highest(synsets, association, len(wordnet))[synsets]
    is_title, is_unlisted = title > 0, tables == 0
    is_explained = is_title * (1 - column("titles/plain English title"))
    values = {
        "ranker": logit(chances.clip(max=_SUREST)),
        "common word": np.log1p(tables.clip(1, _COMMON_WORD_TABLES)),
        "same pages": association / (best_association + _FAINT_ASSOCIATION),
        "many pages": np.log1p(column("pages/pages of the rarer")),
        "constant": np.ones(len(rows)),
        "near its other meanings": values_at(
            _nearness(lexicon.vectors.topics, meanings), words, synsets
        ),
        "votes": votes,
        "usual English sense": np.sqrt(column("tables/prior")),
        "related to its other meanings": np.log1p(values_at(around, words, synsets)),
        "only a cognate": is_unlisted * ~is_title * column("cognates/reliability"),
        "explained title": is_unlisted * is_explained,
        "other case": np.abs(column("shape/capital apart")),
        "English word": np.sign(column("tables/listed")),
    }
    # A word that several entries list means something, however faint its best synsets are.
    best = highest(words, sure := _weighed(values), shape[0])[words]
    trust = (column("shape/listed part of speech") > 0) * np.log(tables.clip(1, _WELL_LISTED))
    return rows, values | {"best that it has": trust * (sure / best) ** 2 * (1 - best)}


def _nearness(vectors: LazyRows, meanings: Matrix) -> Matrix:
    """The cosine of each of a word's synsets with the weighted mean of its others."""
    cosines, prepared = meanings.copy(), vectors.prepare(meanings.indices)
    for words in batches(range(meanings.shape[0]), _WORDS_A_BLOCK):
        block = meanings[words[0] : words[-1] + 1]
        sums, rows, own = vectors.weighted_sums(block), rows_of(block), block.data
        dots = row_dots(sums, rows, prepared, block.indices)
        squares = (np.vecdot(sums, sums)[rows] - 2 * own * dots + own**2).clip(min=0)
        start = meanings.indptr[words[0]]
        cosines.data[start : start + block.nnz] = (dots - own) / np.sqrt(squares + _MEAN_SMOOTHING)
    return cosines
