"""The Context Graph on Wikipages."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from wngraph.encoder.model import default_encoder
from wngraph.encoder.word_vectors import fingerprint
from wngraph.errors import LanguageError
from wngraph.lexicon.candidates import Floats
from wngraph.lexicon.lexicon import Lexicon
from wngraph.settings import between, converted
from wngraph.store.pages import Page, Reading
from wngraph.text.languages import ENGLISH
from wngraph.threads import in_background
from wngraph.wsd.context.disambiguator import DAMPING, Disambiguator, Passage, trust_of
from wngraph.wsd.engines import Engine
from wngraph.wsd.graph import Edges, Graph
from wngraph.wsd.method import ChosenSenses, GraphMethod, LanguageSettings, PageGraph, PageWords

# Chosen, with `least_score`, on the half of the Spanish words that no reported figure uses.
WEIGHTS = {"prior": 1.0, "topic": 6.0, "other words": 2.0, "related synsets": 1.0}
# Leaving out so unlikely synsets spares GDS 70% of the edges, and changes 1% of the senses.
_LEAST_SENT = 0.1
# So many pages and their neighbours use nearly all of WordNet, which is quicker to encode at once.
_PAGES_WITH_MOST_SYNSETS = 2000


@dataclass(frozen=True)
class ContextGraphSettings(LanguageSettings):
    damping: float = between(0.01, 0.99, default=DAMPING)
    least_score: float = between(0, 1, default=0.4)
    model: str | None = converted(lambda path: str(Path(path).resolve()))
    """A classifier, which answers for the words that it knows."""


class ContextGraph(GraphMethod):
    """Reads the words of every language that has a wordnet or a dictionary.

    A word's score is its best synset's likelihood, times the trust in its list of senses.
    """

    settings_type = ContextGraphSettings
    reads_languages_of = ("wordnet", "translations")

    @classmethod
    def inputs(cls, settings: ContextGraphSettings) -> list[str]:
        models = [fingerprint(Path(settings.model))] if settings.model else []
        return [default_encoder().sentence_fingerprint, *models]

    @classmethod
    def prepare(cls, lexicon: Lexicon, pages: int) -> None:
        if pages >= _PAGES_WITH_MOST_SYNSETS:
            # Meanwhile the sources are read and merged, which leaves a core idle.
            in_background(partial(lexicon.vectors.own.prepare, np.arange(len(lexicon.wordnet))))

    def __init__(self, lexicon: Lexicon, engine: Engine, settings: ContextGraphSettings) -> None:
        super().__init__(lexicon, engine, settings)
        languages, self._classifier = self.languages(lexicon, settings), None
        if settings.model:
            # It brings in the libraries that classifiers need.
            from wngraph.wsd.context.supervised import PageClassifier

            self._classifier, self.is_portable = (
                PageClassifier(Path(settings.model), lexicon),
                False,
            )
            if (lang := self._classifier.lang) not in languages:
                raise LanguageError(f"the model is for {lang}, and no page is read in {lang}")
        self.prior = lexicon.page_prior(sorted(languages - {ENGLISH}))
        self.disambiguator = Disambiguator(lexicon, engine, settings.damping, _LEAST_SENT)

    def warm_up(self, pages: int) -> None:
        if pages >= _PAGES_WITH_MOST_SYNSETS:
            every = np.arange(len(self.synset_ids))
            self.lexicon.vectors.topics.prepare(every)
            self.lexicon.gloss_links.prepare(every)

    def read(self, pages: Sequence[Page]) -> list[Reading]:
        words, passages = zip(*map(self._passage_of, pages), strict=True)
        likelihoods = self.disambiguator.likelihoods(passages, WEIGHTS)
        found = list(map(_best, words, passages, likelihoods, strict=True))
        if self._classifier:
            found = self._classifier.overruled(pages, found)
        return list(map(self._confident, pages, found, strict=True))

    def rank(self, pages: Sequence[Page]) -> list[tuple[PageGraph, Floats]]:
        """With the words as vertices too. Nothing leads to one, so it keeps its own restart."""
        words, passages = zip(*map(self._passage_of, pages), strict=True)
        ranked, found = self.disambiguator.rank(passages, WEIGHTS), []
        for own, passage, (built, scores) in zip(words, passages, ranked, strict=True):
            first = len(own.keys)
            senses = Edges(passage.candidates.owners, built.vertices + first, built.sent)
            graph = Graph(first + built.graph.size, built.graph.links.shifted(first), senses)
            every = np.append(np.full(first, 1 - self.settings.damping), scores)
            found.append((PageGraph(graph, own, built.synsets, passage.candidates), every))
        return found

    def _passage_of(self, page: Page) -> tuple[PageWords, Passage]:
        words = self.listed(page, lambda numbers: self.prior.sizes(numbers) > 0)
        return words, Passage(*self.prior.look_up(words.numbers), np.arange(len(words.keys)))

    def _confident(self, page: Page, chosen: ChosenSenses) -> Reading:
        kept = chosen.scores >= self.settings.least_score
        scores = chosen.scores[kept].round(4)
        return self.reading(page, chosen.words.at(kept), chosen.synsets[kept], scores)


def _best(words: PageWords, passage: Passage, likelihoods: Floats) -> ChosenSenses:
    best = passage.candidates.best(likelihoods)
    scores = likelihoods[best] * trust_of(passage)
    return ChosenSenses(words, passage.candidates.synsets[best], scores)
