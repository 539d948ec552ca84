"""What every kind of evidence gives."""

from collections.abc import Callable
from dataclasses import dataclass, field

from wngraph.mapping.learned.matrices import Array, Matrix

Measure = Callable[[Array, Array], Array]
"""A value for each pair of a word and a synset."""


@dataclass
class Evidence:
    """Matrices are of words by synsets. No feature may depend on which language it is."""

    features: dict[str, Matrix | Measure] = field(default_factory=dict)
    proposals: Matrix | None = None
    """The pairs that it puts forward."""
    guess: Matrix | None = None
    """Its rough chance that each pair is right, for the second pass to start from."""
    reason: str | None = None
    """The feature that a link shows, where it is not 0."""


def of_word(values: Array) -> Measure:
    return lambda words, _: values[words]


def of_synset(values: Array) -> Measure:
    return lambda _, synsets: values[synsets]
