"""What each synset means, as vectors. Each is computed when first needed."""

from functools import cached_property

import numpy as np
from scipy import sparse

from wngraph.corpus.wordnet import WordNet
from wngraph.encoder.cache import sentence_vectors
from wngraph.encoder.model import Vectors, default_encoder, unit
from wngraph.encoder.rows import LazyRows, Rows

_EXAMPLES_WEIGHT = 0.7
_SAMPLE = 500


class Meanings:
    def __init__(self, wordnet: WordNet, lemmas: list[list[str]]) -> None:
        self._wordnet, self._lemmas = wordnet, lemmas
        self.encoder = default_encoder()
        size, width = len(wordnet), self.encoder.width
        self.own = LazyRows(size, width, self._own)
        """From the synset's words, gloss and examples."""
        self.topics = LazyRows(size, width, self._topics)
        """Its own and its neighbours' vectors together, less what all glosses share."""

    def near(self, synsets: Rows) -> Vectors:
        """The mean of the synsets one relation away."""
        return unit(self.own.weighted_sums(self._neighbours[synsets]))

    @cached_property
    def general(self) -> Vectors:
        """Ordinary English about nothing in particular. Some glosses are near to any text."""
        examples = [text for texts in self._wordnet.examples for text in texts]
        sample = examples[:: len(examples) // _SAMPLE + 1]
        return unit(sentence_vectors(self.encoder, sample).sum(axis=0))

    @cached_property
    def _neighbours(self) -> sparse.csr_array[np.float64]:
        return self._wordnet.graph.astype(np.float64)

    @cached_property
    def _centre(self) -> Vectors:
        size = len(self._wordnet)
        return np.asarray(self.own[np.arange(0, size, size // _SAMPLE + 1)].mean(axis=0))

    def _own(self, synsets: Rows) -> Vectors:
        glosses = [f"{', '.join(self._lemmas[s])}: {self._wordnet.glosses[s]}" for s in synsets]
        examples = [self._wordnet.examples[synset] for synset in synsets]
        vectors = sentence_vectors(
            self.encoder, [*glosses, *(e for each in examples for e in each)]
        )
        summed = np.zeros((len(glosses), self.own.width), np.float32)
        owners = np.repeat(np.arange(len(glosses)), [len(each) for each in examples])
        np.add.at(summed, owners, vectors[len(glosses) :])
        return unit(vectors[: len(glosses)] + _EXAMPLES_WEIGHT * unit(summed))

    def _topics(self, synsets: Rows) -> Vectors:
        near = self.near(synsets)
        return unit(unit(self.own[synsets] + near) - self._centre)
