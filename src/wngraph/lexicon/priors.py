"""How likely each of a word's synsets is, before any context is seen."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from wngraph.lexicon.candidates import Candidates, Floats
from wngraph.lexicon.lemmas import SynsetLemmas
from wngraph.lexicon.matrices import Array, Matrix, highest, joined, matrix, ranges, rows_of
from wngraph.lexicon.senses import SenseTable
from wngraph.lexicon.words import Words
from wngraph.text.languages import ENGLISH

# Set by trial; benchmarks/semcor.py measures a change. Counts are smoothed and damped, by one
# curve that matters for rare senses and one for common ones.
_RARE_SMOOTHING, _RARE_POWER = 0.5, 0.65
_COMMON_SMOOTHING, _COMMON_POWER = 3, 0.25
_SYNONYMS_POWER, _RANK_POWER = 0.2, 0.15

# The rest were set by trial too; benchmarks/thesis.py measures a change.
# A wordnet with this many synsets is taken to list all the senses of its words.
_COMPLETE_SYNSETS, _COMPLETENESS_POWER = 60_000, 0.5
# How far a synset's use in English foretells its use in another language.
_USE_POWER = 0.4
_DICTIONARY_TRUST = 0.8
_LEAST_SHARE = 0.02
# A built link counts by the square of its confidence, and never for nothing.
_CONFIDENCE_FLOOR, _CONFIDENCE_POWER = 0.01, 2


def sense_weight(tag_count: Array, rank: Array, synonyms: Array) -> Floats:
    """How often an English sense is used, beside the word's others."""
    rare = (tag_count + _RARE_SMOOTHING) ** _RARE_POWER
    common = (tag_count + _COMMON_SMOOTHING) ** _COMMON_POWER
    return np.asarray(rare * common * synonyms**_SYNONYMS_POWER / rank**_RANK_POWER)


@dataclass(frozen=True, eq=False)
class SensePrior:
    """Each word's synsets, with first senses first, and the share of its uses that each has.

    What a word's shares lack of 1 is for senses that no source lists.
    """

    starts: Array
    synsets: Array
    shares: Floats

    @classmethod
    def of(cls, words: Array, synsets: Array, weights: Array, totals: Array) -> Self:
        """`words` are in order, and `totals` says for every word what its shares add up to."""
        shares = weights * totals[words] / np.bincount(words, weights)[words]
        return cls(np.searchsorted(words, np.arange(len(totals) + 1)), synsets, shares)

    @property
    def words(self) -> Array:
        """The word of each synset."""
        return np.repeat(np.arange(len(self.starts) - 1), np.diff(self.starts))

    def sizes(self, words: Array) -> Array:
        """How many synsets each has. An unknown word has none."""
        return np.where(words >= 0, self.starts[words + 1] - self.starts[words], 0)

    def look_up(self, words: Array) -> tuple[Candidates, Floats]:
        owners, places = ranges(self.starts[words], self.sizes(words))
        return Candidates(owners, self.synsets[places].astype(np.int64)), self.shares[places]

    def of_word(self, word: int) -> dict[int, float]:
        span = slice(*self.starts[word : word + 2].tolist()) if word >= 0 else slice(0)
        return dict(zip(self.synsets[span].tolist(), self.shares[span].tolist(), strict=True))

    def matrix(self, words: range, synsets: int) -> Matrix:
        """Words x synsets, with only those words' rows filled."""
        span = slice(self.starts[words.start], self.starts[words.stop])
        rows = np.repeat(words, np.diff(self.starts[words.start : words.stop + 1]))
        return matrix(rows, self.synsets[span], (len(self.starts) - 1, synsets), self.shares[span])


def wordnet_prior(senses: SenseTable, words: Words, lemmas: SynsetLemmas) -> SensePrior:
    """A small wordnet lists one sense of many a polysemous word, so its shares add up to less."""
    rows, size = senses.distinct(range(len(words))), len(lemmas.tag_counts)
    owners, synsets = senses.words[rows], senses.synsets[rows]
    is_english = words.is_in(ENGLISH)
    weights = np.where(
        is_english[owners],
        sense_weight(senses.tag_counts[rows], senses.ranks[rows], lemmas.lists.sizes[synsets]),
        _usual(lemmas)[synsets],
    )
    covered = np.diff(
        matrix(words.language_of[owners], synsets, (len(words.languages), size)).indptr
    )
    trust = np.minimum(covered / min(_COMPLETE_SYNSETS, size), 1) ** _COMPLETENESS_POWER
    return SensePrior.of(
        owners, synsets, weights, np.where(is_english, 1, trust[words.language_of])
    )


def built_prior(links: SenseTable, words: Words, lemmas: SynsetLemmas) -> SensePrior:
    rows = links.distinct(range(len(words)))
    synsets, sure = links.synsets[rows], links.confidences[rows] + _CONFIDENCE_FLOOR
    weights = sure**_CONFIDENCE_POWER * _usual(lemmas)[synsets]
    return SensePrior.of(links.words[rows], synsets, weights, np.ones(len(words)))


def dictionary_prior(aligned: Matrix) -> SensePrior:
    """From words x synsets: the summed probability of the word's tables being of the synset."""
    words, weights = rows_of(aligned), aligned.data.astype(np.float64)
    totals = np.minimum(np.bincount(words, weights, aligned.shape[0]), 1)
    return SensePrior.of(words, aligned.indices, weights, _DICTIONARY_TRUST * totals)


def blended(one: SensePrior, other: SensePrior, unchanged: Array) -> SensePrior:
    """The mean of what the two know of a word, without the senses that neither makes likely.

    The words that `unchanged` marks, which `other` must lack, keep all their senses.
    """
    size, listed = len(unchanged), (one.words, other.words)
    pairs = joined(listed).astype(np.int64) << 32 | joined([one.synsets, other.synsets])
    _, firsts, same = np.unique(pairs, return_index=True, return_inverse=True)
    weights = np.bincount(same, joined([one.shares, other.shares]))
    words, synsets = np.divmod(pairs[firsts], 1 << 32)
    least = _LEAST_SHARE * highest(words, weights, size) * ~unchanged
    kept = np.flatnonzero(weights >= least[words])
    kept = kept[np.lexsort((firsts[kept], words[kept]))]
    doubts = [1 - np.bincount(w, x.shares, size) for w, x in zip(listed, (one, other), strict=True)]
    return SensePrior.of(words[kept], synsets[kept], weights[kept], 1 - doubts[0] * doubts[1])


def _usual(lemmas: SynsetLemmas) -> Floats:
    return np.asarray((1 + lemmas.tag_counts) ** _USE_POWER)
