"""What speaks for or against a link of a language's own wordnet."""

import numpy as np

from wngraph.lexicon.matrices import (
    Array,
    Matrix,
    column_sums,
    highest,
    marks,
    matrix,
    row_shares,
    row_sums,
    rows_of,
    values_at,
    where,
)
from wngraph.mapping.learned.evidence.base import similarity
from wngraph.mapping.learned.own_wordnet import HiddenHalf
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.text import morphology
from wngraph.text.spelling import match_key

SUPPORT = 0
"""The column of the confidence that the mapping gives the pair."""
_LIKELY_TABLE = 0.05


class LinkSigns:
    """For the links of one half. `support` is what the mapping gives pairs without that half."""

    def __init__(self, target: TargetLanguage, half: HiddenHalf, support: Matrix) -> None:
        self._support, self._topics = support, target.lexicon.vectors.topics
        self._best = highest(rows_of(support), support.data, target.shape[0])
        listed = target.in_tables @ half.target.lexicon.table_alignment.probability
        listed = row_shares(where(listed, listed.data > _LIKELY_TABLE) + half.target.known)
        self._meanings = [listed, support.power(2), _parts(target) @ listed]
        self._sizes = column_sums(target.known)
        self._of_synset = _surroundings(target, np.sign(self._sizes))

    def of(self, words: Array, synsets: Array, origins: Array) -> Array:
        """A row for each pair, as if the word had been taken out of its origin."""
        return np.column_stack(
            [
                values_at(self._support, words, synsets),
                self._best[words],
                self._sizes[synsets] - (synsets == origins),
                *(similarity(self._topics, each, words, synsets) for each in self._meanings),
                self._of_synset[synsets],
            ]
        ).astype(np.float32)


def _surroundings(target: TargetLanguage, is_covered: Array) -> Array:
    """A row for each synset. A wordnet seldom has a rare one, or one without its neighbours."""
    lexicon, wordnet = target.lexicon, target.lexicon.wordnet
    elsewhere = column_sums(where(lexicon.senses, ~target.own[rows_of(lexicon.senses)]))
    columns = [lexicon.lemmas.tag_counts, wordnet.pos, wordnet.lexfiles, elsewhere]
    above, below = wordnet.hypernyms, wordnet.hyponyms
    for relation in (above, below, marks(wordnet.graph.astype(np.float32))):
        covered, count = relation @ is_covered, row_sums(relation)
        columns += [covered, count, covered / np.maximum(count, 1)]
    sisters = above @ (below @ is_covered) - is_covered * row_sums(above)
    columns += [sisters, sisters / np.maximum(above @ row_sums(below) - 1, 1)]
    return np.column_stack(columns).astype(np.float32)


def _parts(target: TargetLanguage) -> Matrix:
    """Words x words: those that each of the wordnet's phrases is made of."""
    lemma_of, found = morphology.lemmatiser(target.lang), []
    for row in np.flatnonzero(np.diff(target.known.indptr)).tolist():
        parts = target.keys[row].split()
        for part in parts if len(parts) > 1 else ():
            key = match_key((lemma_of and lemma_of(part)) or part, target.lang)
            if (other := target.rows.get(key, target.rows.get(part))) is not None:
                found.append((row, other))
    rows, others = np.array(found, int).reshape(-1, 2).T
    return matrix(rows, others, (target.shape[0], target.shape[0]))
