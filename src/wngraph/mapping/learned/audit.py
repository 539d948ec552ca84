"""Which links of a language's own wordnet the evidence speaks against.

The commonest fault of a translated wordnet is a word on another sense of its English word. So each
link is also moved to such senses, and trees learn to tell the moved links from the real ones.
"""

from collections.abc import Sequence
from typing import NamedTuple

import lightgbm
import numpy as np
from scipy.special import expit, logit

from wngraph.lexicon.matrices import Array, Matrix, expand, highest, matrix, rows_of, values_at
from wngraph.mapping.learned.audit_signs import LinkSigns, other_senses
from wngraph.mapping.learned.own_wordnet import HiddenHalf
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.store.audit import Doubt

_MOVES_A_LINK = 2
_TREES = 100
_PARAMETERS = {
    "objective": "binary",
    "num_leaves": 16,
    "min_data_in_leaf": 100,
    "deterministic": True,
    "force_col_wise": True,
    "verbose": -1,
}
_FAINTEST = 0.02
_LEAST_BETTER = 0.2
# A link with this much support, and no better synset, is not listed.
_ENOUGH_SUPPORT = 0.5


class _Links(NamedTuple):
    """The real links, and then moved ones. Each is followed by its rivals in `pairs`."""

    words: Array
    synsets: Array
    origins: Array
    """Where the wordnet has each."""


def doubts(
    target: TargetLanguage, halves: Sequence[HiddenHalf], confidences: Sequence[Array]
) -> list[Doubt]:
    """`confidences` has one for each row of each half's features."""
    senses, rng = other_senses(target.lexicon), np.random.default_rng(0)
    words, synsets, is_moved, owners, chances, rivals, own, theirs = ([] for _ in range(8))
    for half, sure in zip(halves, confidences, strict=True):
        support = matrix(half.features.words, half.features.synsets, target.shape, sure)
        signs, links = LinkSigns(target, half, support), _with_moves(target, half, senses, rng)
        rows, at = expand(senses, links.synsets)
        others = senses.indices[at]
        is_open = (others == links.origins[rows]) | (
            values_at(target.known, links.words[rows], others) == 0
        )
        rows, at, others = rows[is_open], at[is_open], others[is_open]
        owners.append(rows + sum(map(len, words)))
        words.append(links.words)
        synsets.append(links.synsets)
        is_moved.append(links.synsets != links.origins)
        rivals.append(others)
        chances.append(values_at(senses, others, links.synsets[rows]))
        own.append(signs.of(*links))
        theirs.append(signs.of(links.words[rows], others, links.origins[rows]))
    words, synsets, is_moved, owners, chances, rivals, own, theirs = map(np.concatenate, (words, synsets, is_moved, owners, chances, rivals, own, theirs))
    size = len(words)
    # First how well any pair would stand in the wordnet, and then each link beside its rivals.
    start = lambda table: -logit(table[:, 0].clip(_FAINTEST, 1 - _FAINTEST)) / 2
    trees = _train(own, is_moved, start(own))
    odds, rival_odds = (-(start(x) + trees.predict(x, raw_score=True)) for x in (own, theirs))
    best = highest(owners, theirs[:, 0], size)
    pull = np.log(np.bincount(owners, chances * np.exp(rival_odds), size) + 1e-3)
    most = highest(owners, expit(rival_odds), size)
    table = np.column_stack([own, odds, pull, pull - odds, best, most, np.bincount(owners, minlength=size)])
    first = (pull - odds) / 2
    doubt = expit(first + _train(table, is_moved, first).predict(table, raw_score=True))
    better = synsets.copy()
    is_best = theirs[:, 0] == best[owners]
    better[owners[is_best]] = rivals[is_best]
    real = np.array([words, synsets, own[:, 0], better, best]).T[~is_moved]
    DEBUG.update(locals())
    return _listed(target, real, doubt[~is_moved])
DEBUG={}

def _train(table, is_moved, start):
    return lightgbm.train(_PARAMETERS, lightgbm.Dataset(table, is_moved, init_score=start), _TREES)


def _with_moves(target, half: HiddenHalf, senses: Matrix, rng: np.random.Generator) -> _Links:
    words, synsets = rows_of(half.hidden), half.hidden.indices
    at = np.repeat(np.flatnonzero(np.diff(senses.indptr)[synsets]), _MOVES_A_LINK)
    ends = np.concatenate([[0], np.cumsum(senses.data, dtype=float)])
    drawn = rng.uniform(ends[senses.indptr[synsets[at]]], ends[senses.indptr[synsets[at] + 1]])
    others = senses.indices[np.searchsorted(ends, drawn, "right") - 1]
    is_new = values_at(target.known, words[at], others) == 0
    at, others = at[is_new], others[is_new]
    return _Links(*map(np.concatenate, ([words, words[at]], [synsets, others], [synsets, synsets[at]])))
