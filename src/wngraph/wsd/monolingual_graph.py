"""The Monolingual Graph (Haziyev 2019, section 4.4.1)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wngraph.lexicon.candidates import Candidates, Floats, Ints
from wngraph.lexicon.lexicon import Lexicon
from wngraph.settings import between
from wngraph.store.pages import Page, Reading
from wngraph.text.languages import ENGLISH
from wngraph.wsd.distances import closeness, near_pairs
from wngraph.wsd.engines import DAMPING, Engine
from wngraph.wsd.graph import Edges, Graph
from wngraph.wsd.method import LanguageSettings, Method


@dataclass(frozen=True)
class MonolingualGraphSettings(LanguageSettings):
    synset_distance: int = between(0, 4, default=3)
    damping: float = between(0.01, 0.99, default=DAMPING)


class MonolingualGraph(Method):
    """Each article votes for a synset of each word. An English word takes its most voted."""

    settings_type = MonolingualGraphSettings

    def __init__(
        self, lexicon: Lexicon, engine: Engine, settings: MonolingualGraphSettings
    ) -> None:
        super().__init__(lexicon, engine, settings)
        self._relations = lexicon.wordnet.graph
        self._closeness = closeness(self._relations, settings.synset_distance)

    def read(self, pages: Sequence[Page]) -> list[Reading]:
        articles = {
            (page.id, lang): self.candidates_of(lang, bag)
            for page in pages
            for lang, bag in page.bags.items()
        }
        votes: dict[str, Counter[int]] = {page.id: Counter() for page in pages}
        ranked = self.rank(list(articles.values()))
        for ((page_id, _), candidates), scores in zip(articles.items(), ranked, strict=True):
            votes[page_id].update(candidates.synsets[candidates.best(scores)].tolist())
        return [self._elect(page, articles[page.id, ENGLISH], votes[page.id]) for page in pages]

    def rank(self, articles: Sequence[Candidates]) -> list[Floats]:
        """The PageRank of each pair of a word and a synset."""
        graphs, shares = [], []
        for candidates in articles:
            synsets, places, pairs = np.unique(
                candidates.synsets, return_inverse=True, return_counts=True
            )
            graphs.append(self.graph_of(synsets, pairs))
            shares.append((places, pairs))
        ranked = self.engine.rank(graphs, self.settings.damping)
        return [
            (scores / parts)[places] for scores, (places, parts) in zip(ranked, shares, strict=True)
        ]

    def graph_of(self, synsets: Ints, pairs: Ints) -> Graph:
        """The thesis has a vertex for each pair of a word and a synset, with equation 19's weights.

        A synset's pairs all score alike, so one vertex stands for them, with their edges and their
        restarts summed.
        """
        starts, ends, nearness = near_pairs(self._relations, synsets, self.settings.synset_distance)
        scales = pairs / np.maximum(self._closeness[synsets], 1e-9)
        links = Edges(starts, ends, nearness * scales[starts] * scales[ends])
        return Graph(len(synsets), links, restarts=pairs.astype(np.float64))

    def _elect(self, page: Page, english: Candidates, votes: Counter[int]) -> Reading:
        counts = np.array([votes[synset] for synset in english.synsets.tolist()], float)
        best = english.best(counts)
        words = self.words_in(ENGLISH, list(page.bags[ENGLISH])).at(english.owners[best])
        return self.reading(page, words, english.synsets[best], counts[best])
