"""The thesis's cosine: a word and a synset that are used on the same Wikipages."""

import numpy as np

from wngraph.lexicon.matrices import column_sums, matrix, rows_of, where
from wngraph.mapping.cosine import tf_idf, top_synsets
from wngraph.mapping.learned.evidence.base import Cutoff, Evidence, of_synset, of_word
from wngraph.mapping.learned.target import TargetLanguage

# Chosen on the development words of docs/results.md.
_PROPOSED = Cutoff(0.9, 0.35)
_NEAREST = 100
_PAGES_TO_PROPOSE = 3


def gather(target: TargetLanguage) -> Evidence:
    corpus = target.corpus
    if corpus is None:
        return Evidence()
    rows = np.array([target.rows.get(key, -1) for key in corpus.words], int)
    counts, rows = corpus.term_counts[np.flatnonzero(rows >= 0)], rows[rows >= 0]
    pages = np.zeros(target.shape[0])
    pages[rows] = np.diff(counts.indptr)
    nearest = list(top_synsets(tf_idf(counts), corpus.page_synsets, _NEAREST, ties=False))
    words = np.repeat(rows, [len(synsets) for synsets, _ in nearest])
    synsets, cosines = (
        np.concatenate([np.zeros(0), *(each[n] for each in nearest)]) for n in (0, 1)
    )
    cosine = matrix(words, synsets, target.shape, cosines)
    best = _PROPOSED(where(cosine, pages[rows_of(cosine)] >= _PAGES_TO_PROPOSE))
    return Evidence(
        {
            "cosine": cosine,
            "pages of word": of_word(pages),
            "pages of synset": of_synset(column_sums(corpus.page_synsets)),
        },
        proposals=best,
        reason="cosine",
    )
