"""A language's own wordnet, hidden by halves: examples to learn from, and links to check."""

from dataclasses import dataclass

import numpy as np

from wngraph.lexicon.matrices import Array, Matrix, column_sums, rows_of, values_at, where
from wngraph.mapping.learned import features
from wngraph.mapping.learned.features import Features
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.mapping.learned.training_sets import MISSING_PAIR_WEIGHT, TrainingSet
from wngraph.progress import task

_HALVES = 2
# A wordnet's examples are all on its own synsets, where nearly any neighbour of a link is right.
_DIRECT = ("senses", "tables", "votes", "titles", "cognates")


@dataclass(frozen=True)
class HiddenHalf:
    """What the sources and the other half say of the wordnet's words."""

    target: TargetLanguage
    features: Features
    hidden: Matrix
    """The target's words x synsets."""

    def training_set(self) -> TrainingSet:
        """Each half has half of the right pairs, and all of those that the wordnet lacks."""
        found, shown = self.features, self.target.known
        has_synset = column_sums(shown + self.hidden)[found.synsets] > 0
        rows = np.flatnonzero(has_synset & (values_at(shown, found.words, found.synsets) == 0))
        right = values_at(self.hidden, found.words[rows], found.synsets[rows]) > 0
        return TrainingSet(found.at(rows), right, MISSING_PAIR_WEIGHT / _HALVES)


def hidden_halves(target: TargetLanguage, without: list[str]) -> list[HiddenHalf]:
    """None if the language has no wordnet."""
    lexicon, halves = target.lexicon, list[HiddenHalf]()
    if not target.known.nnz:
        return halves
    is_own = target.own[rows_of(lexicon.senses)]
    drawn: Array = np.full(len(is_own), -1)
    drawn[is_own] = np.random.default_rng(0).permutation(is_own.sum()) % _HALVES
    only = np.diff(target.known.indptr) > 0, np.ones(target.shape[1], bool)
    with task("Checking the wordnet", _HALVES, "halves") as advance:
        for half in range(_HALVES):
            senses = where(lexicon.senses, drawn != half)
            blind = target.seen_through(lexicon.restricted(senses, lexicon.tables, lexicon.titles))
            hidden = target.selection @ where(lexicon.senses, drawn == half)
            halves.append(HiddenHalf(blind, features.gather(blind, without, only), hidden))
            advance(1)
    return halves


def reranked(found: Features, shared: Array, adapted: Array, is_known: Array) -> Array:
    """The new pairs that have direct evidence, in the adapted model's order.

    They share out the shared model's chances, since a wordnet's examples show which links it
    prefers, and not how many are right beyond it.
    """
    is_direct = np.any([found.reasons.get(kind, 0 * shared) > 0 for kind in _DIRECT], axis=0)
    rows, chances = np.flatnonzero(is_direct & ~is_known), shared.copy()
    chances[rows[np.lexsort((shared[rows], adapted[rows]))]] = np.sort(shared[rows])
    return chances
