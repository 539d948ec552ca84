"""What speaks for or against a link of a language's own wordnet."""

import numpy as np

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import (
    Array,
    Matrix,
    column_sums,
    highest,
    marks,
    matrix,
    off_diagonal,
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

_LIKELY = 0.05


def other_senses(lexicon: Lexicon) -> Matrix:
    """Synsets x synsets: the chance that a slip to another sense of an English word leads there."""
    senses, pos = marks(lexicon.english_prior), lexicon.wordnet.pos
    shared = off_diagonal((senses.T @ senses).tocsr())
    return row_shares(where(shared, pos[rows_of(shared)] == pos[shared.indices])).sorted_indices()


class LinkSigns:
    """For the links of one half. `support` is what the mapping gives pairs without that half."""

    def __init__(self, target: TargetLanguage, half: HiddenHalf, support: Matrix) -> None:
        lexicon, self._support, self._sizes = target.lexicon, support, column_sums(target.known)
        wordnet, self._topics = lexicon.wordnet, lexicon.vectors.topics
        self._best = highest(rows_of(support), support.data, target.shape[0])
        listed = target.in_tables @ half.target.lexicon.table_alignment.probability
        listed = row_shares(where(listed, listed.data > _LIKELY) + half.target.known)
        self._meanings = [listed, support.power(2), _parts(target) @ listed]
        # A wordnet is seldom given a synset without its neighbours.
        self._around = [wordnet.hypernyms, wordnet.hyponyms, marks(wordnet.graph.astype(np.float32))]
        is_covered = np.sign(self._sizes)
        columns = [lexicon.lemmas.tag_counts, wordnet.pos, wordnet.lexfiles, column_sums(where(lexicon.senses, ~target.own[rows_of(lexicon.senses)]))]
        for relation in self._around:
            covered, count = relation @ is_covered, row_sums(relation)
            columns += [covered, count, covered / np.maximum(count, 1)]
        columns.append(wordnet.hypernyms @ (wordnet.hyponyms @ is_covered) - is_covered * row_sums(wordnet.hypernyms))
        columns.append(columns[-1] / np.maximum(wordnet.hypernyms @ row_sums(wordnet.hyponyms) - 1, 1))
        self._of_synset = np.column_stack(columns).astype(np.float32)

    def of(self, words: Array, synsets: Array, origins: Array) -> Array:
        """A row for each pair, had the word been taken from its origin. Support comes first."""
        return np.column_stack(
            [
                values_at(self._support, words, synsets),
                self._best[words],
                self._sizes[synsets] - (synsets == origins),
                *(similarity(self._topics, each, words, synsets) for each in self._meanings),
                self._of_synset[synsets],
            ]
        ).astype(np.float32)


def _parts(target: TargetLanguage) -> Matrix:
    """Words x words: those that each of the wordnet's phrases is made of."""
    lemma_of, found = morphology.lemmatiser(target.lang), []
    for row in np.flatnonzero(np.diff(target.known.indptr)).tolist():
        for part in (parts := target.keys[row].split())[: len(parts) * (len(parts) > 1)]:
            key = match_key((lemma_of and lemma_of(part)) or part, target.lang)
            if (other := target.rows.get(key, target.rows.get(part))) is not None:
                found.append((row, other))
    rows, others = np.array(found, int).reshape(-1, 2).T
    return matrix(rows, others, (target.shape[0], target.shape[0]))
