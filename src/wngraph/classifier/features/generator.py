"""What every feature generator is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, ClassVar

import numpy as np
from scipy import sparse

from wngraph.classifier.contexts import KeywordContext
from wngraph.settings import between

Values = dict[str, float]


def one_of(*choices: str) -> Any:
    """A field with a few allowed values, of which the first is the default."""
    return field(default=choices[0], metadata={"choices": choices})


@dataclass(frozen=True)
class FeatureGenerator:
    name: ClassVar[str]
    length: float = between(0, 100, default=0.0)
    """Unless 0, each example's values are scaled to a vector of this length."""

    @property
    def uses_idf(self) -> bool:
        """Whether its values are to be multiplied by their inverse document frequency."""
        return False

    def values(self, context: KeywordContext) -> Values:
        raise NotImplementedError

    def scaled_values(self, context: KeywordContext) -> Values:
        values = self.values(context)
        if not self.length or not values:
            return values
        factor = self.length / math.hypot(*values.values())
        return {name: value * factor for name, value in values.items()}

    def matrix(
        self, contexts: Sequence[KeywordContext]
    ) -> tuple[list[str], sparse.csr_array[np.float64]]:
        """The features' names in order, and their values in each context."""
        rows = list(map(self.scaled_values, contexts))
        names = sorted(set().union(*rows))
        column = {name: number for number, name in enumerate(names)}
        values = np.fromiter(chain.from_iterable(row.values() for row in rows), np.float64)
        columns = np.fromiter(map(column.__getitem__, chain.from_iterable(rows)), np.int32)
        ends = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        return names, sparse.csr_array((values, columns, ends), shape=(len(rows), len(names)))
