"""Which links of a language's own wordnet the evidence speaks against.

The commonest fault of a translated wordnet is a word on another sense of its English word. So each
link is also moved to such senses, and trees learn to tell the moved links from the real ones.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import lightgbm
import numpy as np
from scipy.special import expit, logit

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import (
    Array,
    Matrix,
    expand,
    highest,
    marks,
    matrix,
    off_diagonal,
    row_shares,
    rows_of,
    values_at,
    where,
)
from wngraph.mapping.learned.audit_signs import SUPPORT, LinkSigns
from wngraph.mapping.learned.own_wordnet import HiddenHalf
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.store.audit import Doubt
from wngraph.store.links import LEAST_STORED

_MOVES_A_LINK = 2
_TREES, _LEAST_IN_A_LEAF = 100, 100
_PARAMETERS = {
    "objective": "binary",
    "num_leaves": 16,
    "min_data_in_leaf": _LEAST_IN_A_LEAF,
    "deterministic": True,
    "force_col_wise": True,
    "verbose": -1,
}
_FAINTEST_SUPPORT, _FAINTEST_PULL = 0.02, 0.001
# A link with this much support, and no better synset, is not listed.
_ENOUGH_SUPPORT = 0.5


class _Cases(NamedTuple):
    """Real and moved links, and the rivals of each: the senses that it could have slipped from."""

    words: Array
    synsets: Array
    is_moved: Array
    signs: Array
    rival_counts: Array
    rivals: Array
    rival_signs: Array
    slip_chances: Array


def doubts(
    target: TargetLanguage, halves: Sequence[HiddenHalf], confidences: Sequence[Array]
) -> list[Doubt]:
    """`confidences` has one for each row of each half's features."""
    slips = _slips(target.lexicon)
    each = [_cases(target, *half, slips) for half in zip(halves, confidences, strict=True)]
    cases = _Cases(*map(np.concatenate, zip(*each, strict=True)))
    size, rival_support = len(cases.words), cases.rival_signs[:, SUPPORT]
    owners = np.repeat(np.arange(size), cases.rival_counts)

    # First how well any pair would stand in the wordnet, and then each link beside its rivals.
    misfit = _learnt(cases.signs, cases.is_moved, _lack_of_support)
    odds, rival_odds = -misfit(cases.signs), -misfit(cases.rival_signs)
    pulls = np.bincount(owners, cases.slip_chances * np.exp(rival_odds), size)
    pull, best = np.log(pulls + _FAINTEST_PULL), highest(owners, rival_support, size)
    beside = [odds, pull, best, highest(owners, expit(rival_odds), size), cases.rival_counts]
    table = np.column_stack([cases.signs, *beside, pull - odds])
    doubt = expit(_learnt(table, cases.is_moved, lambda rows: rows[:, -1] / 2)(table))

    better, is_best = cases.synsets.copy(), rival_support == best[owners]
    better[owners[is_best]] = cases.rivals[is_best]
    columns = (cases.words, cases.synsets, doubt, cases.signs[:, SUPPORT], better, best)
    return _listed(target, *(column[~cases.is_moved] for column in columns))


def _slips(lexicon: Lexicon) -> Matrix:
    """Synsets x synsets: the chance that a slip to another sense of an English word leads there."""
    senses, pos = marks(lexicon.english_prior), lexicon.wordnet.pos
    shared = off_diagonal((senses.T @ senses).tocsr())
    return row_shares(where(shared, pos[rows_of(shared)] == pos[shared.indices])).sorted_indices()


def _cases(target: TargetLanguage, half: HiddenHalf, sure: Array, slips: Matrix) -> _Cases:
    known, found = target.known, half.features
    words, origins = rows_of(half.hidden), half.hidden.indices
    at = np.repeat(np.flatnonzero(np.diff(slips.indptr)[origins]), _MOVES_A_LINK)
    ends = np.concatenate([[0], np.cumsum(slips.data, dtype=float)])
    drawn = np.random.default_rng(0).uniform(*(ends[slips.indptr[origins[at] + n]] for n in (0, 1)))
    moved = slips.indices[np.searchsorted(ends, drawn, "right") - 1]
    is_new = values_at(known, words[at], moved) == 0
    synsets = np.append(origins, moved[is_new])
    words, origins = (np.append(each, each[at[is_new]]) for each in (words, origins))

    owners, at = expand(slips, synsets)
    rivals = slips.indices[at]
    is_open = (rivals == origins[owners]) | (values_at(known, words[owners], rivals) == 0)
    owners, rivals = owners[is_open], rivals[is_open]
    signs = LinkSigns(target, half, matrix(found.words, found.synsets, target.shape, sure))
    return _Cases(
        words,
        synsets,
        synsets != origins,
        signs.of(words, synsets, origins),
        np.bincount(owners, minlength=len(words)),
        rivals,
        signs.of(words[owners], rivals, origins[owners]),
        values_at(slips, rivals, synsets[owners]),
    )


def _lack_of_support(signs: Array) -> Array:
    return np.asarray(-logit(signs[:, SUPPORT].clip(_FAINTEST_SUPPORT, 1 - _FAINTEST_SUPPORT)) / 2)


def _learnt(
    table: Array, is_moved: Array, guess: Callable[[Array], Array]
) -> Callable[[Array], Array]:
    """The log odds that a row was moved: the guess, as corrected if there are enough examples."""
    if is_moved.sum() < _LEAST_IN_A_LEAF:
        return guess
    data = lightgbm.Dataset(table, is_moved, init_score=guess(table))
    trees = lightgbm.train(_PARAMETERS, data, _TREES)
    return lambda rows: guess(rows) + np.asarray(trees.predict(rows, raw_score=True))


def _listed(target: TargetLanguage, *columns: Array) -> list[Doubt]:
    ids, found = target.lexicon.wordnet.ids, {}
    rows = zip(*(column.tolist() for column in columns), strict=True)
    for word, synset, doubt, support, better, rival in rows:
        has_better = rival >= LEAST_STORED and rival > support
        if has_better or support < _ENOUGH_SUPPORT:
            other = (ids[better], round(rival, 3)) if has_better else (None, None)
            found[target.keys[word], synset] = round(doubt, 4), round(support, 3), *other
    senses = {(x.written, x.key, x.synset) for x in target.lexicon.senses_in(target.lang)}
    return [
        Doubt(written, ids[synset], *found[key, synset])
        for written, key, synset in sorted(senses)
        if (key, synset) in found
    ]
