"""Mapping by vectorisation (Haziyev 2019, section 4.5)."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wngraph.lexicon.matrices import Matrix
from wngraph.mapping.dictionary import AllowedSynsets
from wngraph.mapping.method import Mapping
from wngraph.mapping.page_matrices import read_matrices
from wngraph.settings import between
from wngraph.store.links import Link
from wngraph.store.runs import Run

_CELLS_A_BLOCK = 20_000_000
_ROUNDING = 1e-9


@dataclass(frozen=True)
class CosineSettings:
    k: int = between(1, 1_000_000, default=50)


class Cosine(Mapping):
    """Each word takes those of its k nearest synsets that the dictionary allows."""

    settings_type = CosineSettings

    def link(self, wsd: Run | None) -> list[Link]:
        assert wsd
        dictionary = AllowedSynsets(self.lexicon, self.lang)
        matrices = read_matrices(self.lexicon, wsd, self.shared_pages(wsd), self.lang)
        rows = {key: row for row, key in enumerate(matrices.words) if key in dictionary.by_key}
        weights = tf_idf(matrices.term_counts[np.fromiter(rows.values(), np.int64)])
        nearest = top_synsets(weights, matrices.page_synsets, self.settings.k)
        return [
            link
            for key, (synsets, cosines) in zip(rows, nearest, strict=True)
            for synset, cosine in zip(synsets.tolist(), cosines.tolist(), strict=True)
            if synset in dictionary.by_key[key]
            for link in dictionary.links(key, synset, cosine)
        ]


def tf_idf(counts: Matrix) -> Matrix:
    """Equation 21, on a matrix of words by pages."""
    pages_with_word = np.diff(counts.indptr)
    weights = counts.astype(np.float64)
    weights.data = np.log10(1 + counts.data) * np.log10(
        counts.shape[1] / np.repeat(pages_with_word, pages_with_word)
    )
    weights.eliminate_zeros()
    return weights


def top_synsets(
    word_pages: Matrix, page_synsets: Matrix, k: int, *, ties: bool = True
) -> Iterator[tuple[NDArray[np.int32], NDArray[np.float64]]]:
    """For each word in turn, the k synsets of highest cosine (equation 22), and those cosines.

    Synsets that tie with the k-th are all kept or, without `ties`, all dropped with it, so that
    their numbering decides nothing.
    """
    words, synsets = _unit_rows(word_pages), _unit_rows(page_synsets.T.tocsr()).T.tocsr()
    rows_a_block = max(1, _CELLS_A_BLOCK // max(synsets.shape[1], 1))
    for start in range(0, words.shape[0], rows_a_block):
        block = words[start : start + rows_a_block] @ synsets
        for first, end in zip(block.indptr[:-1], block.indptr[1:], strict=True):
            cosines = block.data[first:end]
            margin = -_ROUNDING if ties else _ROUNDING
            least = np.partition(cosines, -k)[-k] + margin if len(cosines) > k else 0
            kept = cosines > least
            yield block.indices[first:end][kept], cosines[kept]


def _unit_rows(matrix: Matrix) -> Matrix:
    lengths = np.sqrt(matrix.multiply(matrix).sum(axis=1))
    unit = matrix.copy()
    unit.data = matrix.data / np.repeat(lengths, np.diff(matrix.indptr))
    return unit
