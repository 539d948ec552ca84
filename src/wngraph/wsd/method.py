"""What every disambiguation method is and shares."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, ClassVar

import numpy as np

from wngraph.corpus.lexicon import Lexicon
from wngraph.store.pages import Page, Reading
from wngraph.wsd.engines import Engine
from wngraph.wsd.graph import Floats, Ints

# Scores closer than this are a tie, so that the engines' rounding never decides a sense.
TIE = 1e-5


class Method(ABC):
    """Built once for a run. `read` is then called from several threads."""

    Settings: ClassVar[type[Any]]
    """A frozen dataclass whose fields all have defaults."""
    uses_page_rank: ClassVar[bool] = True

    def __init__(self, lexicon: Lexicon, engine: Engine, settings: Any) -> None:
        self.lexicon, self.engine, self.settings = lexicon, engine, settings

    @classmethod
    @abstractmethod
    def languages(cls, lexicon: Lexicon, settings: Any) -> set[str]:
        """The languages whose articles it reads."""

    @abstractmethod
    def read(self, pages: Sequence[Page]) -> list[Reading]:
        """A reading for each page, empty if none of its words has a candidate."""

    def reading(self, page: Page, words: Iterable[str], synsets: Ints, scores: Floats) -> Reading:
        ids = self.lexicon.wordnet.ids
        return Reading(page.id, list(words), [ids[s] for s in synsets.tolist()], scores.tolist())


@dataclass(frozen=True)
class Candidates:
    """Some words' candidate synsets, flat: a word's are together, and its first sense first."""

    owners: Ints
    """The position of each candidate's word."""
    synsets: Ints

    @classmethod
    def of(cls, synsets_by_word: Sequence[Sequence[int]]) -> "Candidates":
        sizes = np.fromiter(map(len, synsets_by_word), np.int64, len(synsets_by_word))
        owners = np.repeat(np.arange(len(sizes)), sizes)
        return cls(owners, np.fromiter(chain.from_iterable(synsets_by_word), np.int64, len(owners)))

    def best(self, scores: Floats) -> Ints:
        """The position of each word's highest candidate. A tie goes to the earlier sense."""
        highest = np.full(self.owners.max(initial=-1) + 1, -np.inf)
        np.maximum.at(highest, self.owners, scores)
        threshold = highest[self.owners]
        tied = np.flatnonzero(scores >= threshold - TIE * np.abs(threshold))
        return tied[np.unique(self.owners[tied], return_index=True)[1]]


def synsets_by_key(lexicon: Lexicon, lang: str) -> dict[str, list[int]]:
    return {key: [s.synset for s in senses] for key, senses in lexicon.senses(lang).items()}
