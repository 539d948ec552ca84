"""The values of several generators' features in some contexts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from wngraph.classifier.arrays import Bools
from wngraph.classifier.contexts import KeywordContext
from wngraph.classifier.features.generator import FeatureGenerator


@dataclass(frozen=True)
class FeatureTable:
    """Nothing in it depends on senses or on other examples, so every fold can use the same."""

    names: list[str]
    values: sparse.csr_array[np.float64]
    uses_idf: Bools

    @classmethod
    def of(
        cls, generators: Sequence[FeatureGenerator], contexts: Sequence[KeywordContext]
    ) -> FeatureTable:
        parts = [(each, *each.matrix(contexts)) for each in generators]
        empty = sparse.csr_array((len(contexts), 0), dtype=np.float64)
        return cls(
            [f"{each.name}:{name}" for each, names, _ in parts for name in names],
            sparse.hstack([empty, *(matrix for _, _, matrix in parts)], format="csr"),
            np.repeat([each.uses_idf for each in generators], [len(p[1]) for p in parts]) > 0,
        )

    @cached_property
    def by_feature(self) -> sparse.csr_array[np.float64]:
        return self.values.T.tocsr()

    @cached_property
    def present(self) -> sparse.csr_array[np.float32]:
        """By feature and example."""
        return (self.by_feature > 0).astype(np.float32)

    @cached_property
    def given(self) -> sparse.csr_array[np.float32]:
        """As `present`, but with the encoder's negative values."""
        return (abs(self.by_feature) > 0).astype(np.float32)

    def aligned(self, columns: Mapping[str, int]) -> sparse.csr_array[np.float64]:
        """The values in the columns that a model knows its features by."""
        places = np.array([columns.get(name, -1) for name in self.names], np.int64)
        known = np.flatnonzero(places >= 0)
        shape = (len(self.names), len(columns))
        return self.values @ sparse.csr_array((np.ones(len(known)), (known, places[known])), shape)
