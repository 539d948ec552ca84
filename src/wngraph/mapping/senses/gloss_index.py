"""The words of WordNet's glosses, by which a definition finds synsets without the encoder."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, pairwise
from typing import Self

import numpy as np

from wngraph.lexicon.lemmas import SynsetLemmas
from wngraph.lexicon.matrices import (
    Array,
    Matrix,
    marks,
    matrix,
    row_sums,
    rows_of,
    scaled_rows,
    where,
    with_values,
)
from wngraph.lexicon.strings import Strings, numbered
from wngraph.lexicon.wordnet import ANY_POS, WordNet
from wngraph.text import morphology
from wngraph.text.languages import ENGLISH
from wngraph.text.stop_words import default_stop_words

_TOKEN = re.compile(r"[a-z]{2,}")
_STOP_WORDS = default_stop_words(ENGLISH, set()) - {"up", "down", "off", "out", "not", "without"}
# A stem in more glosses than this finds nothing by itself, and would make the search slow.
_COMMONEST_SEARCHED = 2500
_TEXTS_A_BLOCK = 2000


@cache
def _stem(token: str) -> str:
    return "" if token in _STOP_WORDS else _stemmer()(token)


@cache
def _stemmer() -> Callable[[str], str]:
    return morphology.stemmer(ENGLISH) or str


def _stems(text: str) -> list[str]:
    return list(filter(None, map(_stem, _TOKEN.findall(text.lower()))))


@dataclass(frozen=True, eq=False)
class GlossIndex:
    """Matrices have a row for each synset and a column for each stem."""

    stems: Strings
    rarity: Array
    """Each stem's inverse document frequency."""
    in_lemmas: Matrix
    in_examples: Matrix
    in_gloss: Matrix
    """The gloss and lemmas by rarity, at length 1."""

    @classmethod
    def of(cls, wordnet: WordNet, lemmas: SynsetLemmas) -> Self:
        synsets = range(len(wordnet))
        fields = [
            [_stems(text) for text in texts]
            for texts in (
                (" ".join(lemmas[synset]) for synset in synsets),
                (" ".join(wordnet.examples[synset]) for synset in synsets),
                wordnet.glosses,
            )
        ]
        stems, columns = numbered(*map(chain.from_iterable, fields))
        in_lemmas, in_examples, in_gloss = (
            marks(matrix(np.repeat(synsets, list(map(len, x))), at, (len(wordnet), len(stems))))
            for x, at in zip(fields, columns, strict=True)
        )
        both = marks(in_gloss + in_lemmas)
        rarity = np.log1p(len(wordnet) / (1 + np.bincount(both.indices, minlength=len(stems))))
        return cls(Strings.of(stems), rarity, in_lemmas, in_examples, _weighted(both, rarity))

    def encode(self, texts: Sequence[str]) -> Matrix:
        """Texts x stems, by rarity, at length 1."""
        known = self._numbers
        found = [[known[stem] for stem in _stems(text) if stem in known] for text in texts]
        rows = np.repeat(np.arange(len(texts)), list(map(len, found)))
        columns = list(chain.from_iterable(found))
        return _weighted(marks(matrix(rows, columns, (len(texts), len(known)))), self.rarity)

    def nearest(
        self, texts: Sequence[str], pos: Array, synset_pos: Array, most: int
    ) -> tuple[Array, Array]:
        """Pairs of a text's place and one of the synsets nearest to it in its part of speech."""
        by_stem = self.in_gloss.T.tocsr()
        is_searched = np.diff(by_stem.indptr) <= _COMMONEST_SEARCHED
        places, synsets = [np.zeros(0, int)], [np.zeros(0, int)]
        for start in range(0, len(texts), _TEXTS_A_BLOCK):
            asked = self.encode(texts[start : start + _TEXTS_A_BLOCK])
            cosines = where(asked, is_searched[asked.indices]) @ by_stem
            wanted = pos[start + rows_of(cosines)]
            cosines = where(cosines, (wanted == ANY_POS) | (wanted == synset_pos[cosines.indices]))
            cosines.sort_indices()
            for row, (first, last) in enumerate(pairwise(cosines.indptr.tolist()), start):
                best = np.argsort(-cosines.data[first:last], kind="stable")[:most]
                places.append(np.full(len(best), row))
                synsets.append(cosines.indices[first + best])
        return np.concatenate(places), np.concatenate(synsets)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {stem: number for number, stem in enumerate(self.stems)}


def _weighted(table: Matrix, rarity: Array) -> Matrix:
    weights = rarity[table.indices]
    lengths = np.sqrt(row_sums(with_values(table, weights**2)))
    return scaled_rows(with_values(table, weights), 1 / np.maximum(lengths, 1e-9))
