"""The two rule-based methods (Haziyev 2019, section 4.3). Every synset that they find scores 1."""

from collections.abc import Iterator, Sequence

import numpy as np

from wngraph.store.pages import Page, Reading
from wngraph.wsd.method import Method, Word


class Monosemous(Method):
    """A word with one synset, in any language with a wordnet, puts that synset on the page."""

    uses_page_rank = False

    def read(self, pages: Sequence[Page]) -> list[Reading]:
        readings = []
        for page in pages:
            senses = {
                (lang, key): synsets
                for lang, bag in page.bags.items()
                for key in bag
                if (synsets := self.synsets_of[lang].get(key))
            }
            chosen = dict(self._choose(senses))
            synsets_found = np.fromiter(chosen.values(), np.int64)
            readings.append(self.reading(page, chosen, synsets_found, np.ones(len(chosen))))
        return readings

    def _choose(self, senses: dict[Word, list[int]]) -> Iterator[tuple[Word, int]]:
        return ((word, synsets[0]) for word, synsets in senses.items() if len(synsets) == 1)


class AllLanguages(Monosemous):
    """So does a polysemous word, if just one of its synsets is possible in all the languages."""

    def _choose(self, senses: dict[Word, list[int]]) -> Iterator[tuple[Word, int]]:
        possible: dict[str, set[int]] = {lang: set() for lang, _ in senses}
        for (lang, _), synsets in senses.items():
            if len(synsets) > 1:
                possible[lang].update(synsets)
        everywhere = set.intersection(*possible.values()) if possible else set()
        return super()._choose(
            {
                word: synsets if len(synsets) == 1 else [s for s in synsets if s in everywhere]
                for word, synsets in senses.items()
            }
        )
