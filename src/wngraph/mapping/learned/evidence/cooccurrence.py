"""A word and a synset that are used on the same Wikipages.

The trees never see this, since their teachers have no text. The second pass weighs it.
"""

import numpy as np

from wngraph.batches import batches
from wngraph.lexicon.matrices import Array, column_sums, marks, matrix, row_sums
from wngraph.mapping.cosine import tf_idf, top_synsets
from wngraph.mapping.learned.evidence.base import Cutoff, Evidence
from wngraph.mapping.learned.target import TargetLanguage

# Chosen on the development words of docs/results.md.
_PROPOSED = Cutoff(0.9, 0.35)
_NEAREST = 10
_PAGES_TO_PROPOSE = 3
# So that one shared page is not a perfect match.
_PAGES_SMOOTHING = 3
_PAIRS_A_BLOCK = 20_000


def gather(target: TargetLanguage) -> Evidence:
    corpus = target.corpus
    if corpus is None:
        return Evidence()
    rows = np.array([target.rows.get(key, -1) for key in corpus.words], int)
    at = np.flatnonzero(rows >= 0)
    counts = matrix(rows[at], at, (target.shape[0], len(rows))) @ corpus.term_counts
    of_word, of_synset = marks(counts), marks(corpus.page_synsets.T.tocsr())
    words_pages, synsets_pages = np.diff(of_word.indptr), np.diff(of_synset.indptr)
    # Long pages have more of both, so chance alone joins more than their numbers suggest.
    chance = column_sums(of_word) @ column_sums(of_synset) / max(of_word.nnz * of_synset.nnz, 1)

    def association(words: Array, synsets: Array) -> Array:
        """Dice's coefficient, of the shared pages beyond those of chance."""
        ours, theirs, shared = words_pages[words], synsets_pages[synsets], np.zeros(len(words))
        possible = np.flatnonzero((ours > 0) & (theirs > 0))
        for block in batches(range(len(possible)), _PAIRS_A_BLOCK):
            pairs = possible[block]
            shared[pairs] = row_sums(of_word[words[pairs]].multiply(of_synset[synsets[pairs]]))
        beyond = (shared - chance * ours * theirs).clip(min=0)
        return np.asarray(2 * beyond / (ours + theirs + _PAGES_SMOOTHING))

    common = np.flatnonzero(words_pages >= _PAGES_TO_PROPOSE)
    nearest = list(top_synsets(tf_idf(counts[common]), corpus.page_synsets, _NEAREST, ties=False))
    words = np.repeat(common, [len(synsets) for synsets, _ in nearest])
    synsets, cosines = (
        np.concatenate([np.zeros(0), *(each[n] for each in nearest)]) for n in (0, 1)
    )
    return Evidence(
        {
            "association": association,
            "pages of the rarer": lambda w, s: np.minimum(words_pages[w], synsets_pages[s]),
        },
        proposals=_PROPOSED(matrix(words, synsets, target.shape, cosines)),
        reason="association",
    )
