"""The Context Graph on Wikipages."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wngraph.corpus.candidates import Candidates, Floats
from wngraph.corpus.lexicon import Lexicon
from wngraph.encoder.model import default_encoder
from wngraph.settings import between
from wngraph.store.pages import Page, Reading
from wngraph.text.languages import ENGLISH
from wngraph.wsd.context.disambiguator import DAMPING, Disambiguator, Passage, trust_of
from wngraph.wsd.context.inventory import Inventory, blended, dictionary_shares, wordnet_shares
from wngraph.wsd.engines import Engine
from wngraph.wsd.method import Method, MultilingualSettings, Word

# Chosen, with `least_score`, on the half of the Spanish words that no reported figure uses.
WEIGHTS = {"prior": 1.0, "topic": 6.0, "other words": 2.0, "related synsets": 1.0}


@dataclass(frozen=True)
class Settings(MultilingualSettings):
    damping: float = between(0.01, 0.99, default=DAMPING)
    least_score: float = between(0, 1, default=0.4)


class ContextGraph(Method):
    """Reads the words of every language that has a wordnet or a dictionary.

    A word's score is its best synset's likelihood, times the trust in its list of senses.
    """

    settings_type = Settings
    reads_languages_of = ("wordnet", "translations")

    @classmethod
    def inputs(cls, settings: Settings) -> list[str]:
        return [default_encoder().fingerprint]

    def __init__(self, lexicon: Lexicon, engine: Engine, settings: Settings) -> None:
        super().__init__(lexicon, engine, settings)
        english = wordnet_shares(lexicon, ENGLISH)
        self._inventories = {ENGLISH: Inventory.of(english)}
        if others := sorted(self.languages(lexicon, settings) - {ENGLISH}):
            for lang, listed in zip(others, dictionary_shares(lexicon, others), strict=True):
                self._inventories[lang] = Inventory.of(
                    blended(wordnet_shares(lexicon, lang), listed)
                )
        self.disambiguator = Disambiguator(lexicon, english, engine, settings.damping)

    def read(self, pages: Sequence[Page]) -> list[Reading]:
        words, passages = zip(*map(self.passage_of, pages), strict=True)
        likelihoods = self.disambiguator.likelihoods(passages, WEIGHTS)
        return [
            self._choose(*parts) for parts in zip(pages, words, passages, likelihoods, strict=True)
        ]

    def passage_of(self, page: Page) -> tuple[list[Word], Passage]:
        words, found = [], []
        for lang, inventory in self._inventories.items():
            keys = [key for key in page.bags.get(lang, ()) if key in inventory.rows]
            words += [(lang, key) for key in keys]
            found.append(inventory.look_up(keys))
        sizes, synsets, shares = map(np.concatenate, zip(*found, strict=True))
        numbers = np.arange(len(words))
        return words, Passage(Candidates(np.repeat(numbers, sizes), synsets), shares, numbers)

    def _choose(
        self, page: Page, words: list[Word], passage: Passage, likelihoods: Floats
    ) -> Reading:
        best = passage.candidates.best(likelihoods)
        scores = likelihoods[best] * trust_of(passage)
        kept = np.flatnonzero(scores >= self.settings.least_score)
        synsets = passage.candidates.synsets[best[kept]]
        return self.reading(page, (words[n] for n in kept.tolist()), synsets, scores[kept].round(4))
