"""The two rule-based methods (Haziyev 2019, section 4.3). Every synset that they find scores 1."""

from collections.abc import Sequence

import numpy as np

from wngraph.lexicon.candidates import Candidates
from wngraph.lexicon.matrices import Array
from wngraph.store.pages import Page, Reading
from wngraph.wsd.method import Method, PageWords


class Monosemous(Method):
    """A word with one synset, in any language with a wordnet, puts that synset on the page."""

    uses_page_rank = False

    def read(self, pages: Sequence[Page]) -> list[Reading]:
        return list(map(self._read, pages))

    def _read(self, page: Page) -> Reading:
        words = self.listed(page, lambda numbers: self.prior.sizes(numbers) > 0)
        candidates, _ = self.prior.look_up(words.numbers)
        allowed = self._allowed(words, candidates)
        owners, synsets = candidates.owners[allowed], candidates.synsets[allowed]
        alone = np.bincount(owners)[owners] == 1
        return self.reading(page, words.at(owners[alone]), synsets[alone], np.ones(alone.sum()))

    def _allowed(self, words: PageWords, candidates: Candidates) -> Array:
        return np.ones(len(candidates.owners), bool)


class AllLanguages(Monosemous):
    """So does a polysemous word, if just one of its synsets is possible in all the languages."""

    def _allowed(self, words: PageWords, candidates: Candidates) -> Array:
        owners, synsets = candidates.owners, candidates.synsets
        is_polysemous, everywhere = np.bincount(owners)[owners] > 1, np.ones(len(owners), bool)
        for lang in set(words.langs):
            everywhere &= np.isin(synsets, synsets[is_polysemous & (words.langs == lang)[owners]])
        return np.asarray(everywhere | ~is_polysemous)
