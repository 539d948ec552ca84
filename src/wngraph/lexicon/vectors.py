"""Synsets as vectors. Each is computed when first needed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wngraph.encoder.cache import sentence_vectors
from wngraph.encoder.model import Vectors, default_encoder, unit
from wngraph.encoder.rows import LazyRows, Rows, row_dots
from wngraph.lexicon.lemmas import SynsetLemmas
from wngraph.lexicon.matrices import Array, Matrix
from wngraph.lexicon.strings import Strings
from wngraph.lexicon.wordnet import WordNet

# Set by trial; benchmarks/semcor.py measures a change.
_EXAMPLES_WEIGHT = 0.7
# Enough for a steady mean.
_SAMPLE = 500
# Fewer are quickly put together again from the encoder's cache.
_ROWS_WORTH_KEEPING = 2000
_ROWS_A_BLOCK = 1000


@dataclass(frozen=True, eq=False)
class SynsetRows:
    """Some rows of a matrix that is filled on demand, in order of synset."""

    synsets: Array
    rows: Array


def kept_rows(
    compute: Callable[[Rows], Array],
    pieces: Iterable[SynsetRows],
    keep: Callable[[SynsetRows], None],
) -> Callable[[Rows], Array]:
    """`compute`, for the rows that no piece has. Many at once make a new piece."""
    kept = list(pieces)

    def rows_of(synsets: Rows) -> Array:
        places, found, is_missing = [], [], np.ones(len(synsets), bool)
        for piece in kept:
            at = np.searchsorted(piece.synsets, synsets).clip(max=len(piece.synsets) - 1)
            has = np.flatnonzero(is_missing & (piece.synsets[at] == synsets))
            places.append(has)
            found.append(piece.rows[at[has]])
            is_missing[has] = False
        if is_missing.any():
            places.append(np.flatnonzero(is_missing))
            found.append(compute(synsets[is_missing]))
            if len(found[-1]) >= _ROWS_WORTH_KEEPING:
                keep(SynsetRows(synsets[is_missing], found[-1]))
        rows = np.empty((len(synsets), found[0].shape[1]), found[0].dtype)
        for at, part in zip(places, found, strict=True):
            rows[at] = part
        return rows

    return rows_of


class SynsetVectors:
    """`keeping` wraps what computes rows, so that they outlast the process."""

    def __init__(
        self,
        wordnet: WordNet,
        lemmas: SynsetLemmas,
        keeping: Callable[[Callable[[Rows], Array]], Callable[[Rows], Array]],
    ) -> None:
        self._wordnet, self._lemmas = wordnet, lemmas
        self.encoder = default_encoder()
        size, width = len(wordnet), self.encoder.width
        self.own = LazyRows(size, width, keeping(self._own))
        """From the synset's lemmas, gloss and examples."""
        self.topics = LazyRows(size, width, self._topics)
        """Its own and its neighbours' vectors together, less what all glosses share."""

    def near(self, synsets: Rows) -> Vectors:
        """The mean of the synsets one relation away."""
        return unit(self.own.weighted_sums(self._neighbours[synsets]))

    def similarity(self, texts: Strings, places: Array, synsets: Array) -> Array:
        """The cosine of each pair of a text, by its place, and a synset."""
        needed, rows = np.unique(places, return_inverse=True)
        vectors = sentence_vectors(self.encoder, texts.take(needed))
        return row_dots(vectors, rows, self.own.prepare(synsets), synsets)

    @cached_property
    def general(self) -> Vectors:
        """Ordinary English about nothing in particular. Some glosses are near to any text."""
        examples = self._wordnet.examples.strings
        sample = examples.take(_spread(len(examples)))
        return unit(sentence_vectors(self.encoder, sample).sum(axis=0))

    @cached_property
    def _neighbours(self) -> Matrix:
        return self._wordnet.graph.astype(np.float32)

    @cached_property
    def _centre(self) -> Vectors:
        return np.asarray(self.own[_spread(len(self._wordnet))].mean(axis=0))

    def _own(self, synsets: Rows) -> Vectors:
        numbers = synsets.tolist()
        glosses = [f"{', '.join(self._lemmas[s])}: {self._wordnet.glosses[s]}" for s in numbers]
        examples = [self._wordnet.examples[synset] for synset in numbers]
        vectors = sentence_vectors(
            self.encoder, [*glosses, *(e for each in examples for e in each)]
        )
        summed = np.zeros((len(glosses), self.own.width), np.float32)
        owners = np.repeat(np.arange(len(glosses)), [len(each) for each in examples])
        np.add.at(summed, owners, vectors[len(glosses) :])
        return unit(vectors[: len(glosses)] + _EXAMPLES_WEIGHT * unit(summed))

    def _topics(self, synsets: Rows) -> Vectors:
        self.own.prepare(np.append(synsets, self._neighbours[synsets].indices))
        blocks = np.array_split(synsets, len(synsets) // _ROWS_A_BLOCK + 1)
        return np.concatenate(
            [unit(unit(self.own[x] + self.near(x)) - self._centre) for x in blocks]
        )


def _spread(size: int) -> Array:
    return np.arange(0, size, size // _SAMPLE + 1)
