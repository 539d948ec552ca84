"""The Multilingual Graph (Haziyev 2019, section 4.4.2).

`cypher/wsd/multilingual_graph.cypher` states the same method for one page.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wngraph.lexicon.candidates import Floats
from wngraph.lexicon.lexicon import Lexicon
from wngraph.settings import between
from wngraph.store.pages import Page, Reading
from wngraph.text.languages import ENGLISH
from wngraph.wsd.distances import near_pairs
from wngraph.wsd.engines import DAMPING, Engine
from wngraph.wsd.graph import Edges, Graph, joined
from wngraph.wsd.method import GraphMethod, LanguageSettings, PageGraph


@dataclass(frozen=True)
class MultilingualGraphSettings(LanguageSettings):
    word_distance: int = between(0, 4, default=3)
    synset_distance: int = between(0, 4, default=3)
    damping: float = between(0.01, 0.99, default=DAMPING)


class MultilingualGraph(GraphMethod):
    settings_type = MultilingualGraphSettings
    reads_languages_of = ("translations",)

    def __init__(self, lexicon: Lexicon, engine: Engine, settings: object) -> None:
        super().__init__(lexicon, engine, settings)
        self._translations = lexicon.translation_graph
        self._relations = lexicon.wordnet.graph

    def read(self, pages: Sequence[Page]) -> list[Reading]:
        return [self._choose(p, *ranked) for p, ranked in zip(pages, self.rank(pages), strict=True)]

    def rank(self, pages: Sequence[Page]) -> list[tuple[PageGraph, Floats]]:
        built = [self.graph_of(page) for page in pages]
        scores = self.engine.rank([each.graph for each in built], self.settings.damping)
        return list(zip(built, scores, strict=True))

    def graph_of(self, page: Page) -> PageGraph:
        ends = self._translations.indptr
        words = self.listed(page, lambda numbers: ends[numbers + 1] > ends[numbers])
        candidates, _ = self.prior.look_up(words.numbers)
        synsets, places = np.unique(candidates.synsets, return_inverse=True)
        between_words = near_pairs(self._translations, words.numbers, self.settings.word_distance)
        between_synsets = near_pairs(self._relations, synsets, self.settings.synset_distance)
        graph = Graph(
            len(words.keys) + len(synsets),
            links=joined([between_words, between_synsets.shifted(len(words.keys))]),
            arcs=Edges(candidates.owners, places + len(words.keys), np.ones(len(places))),
        )
        return PageGraph(graph, words, synsets, candidates)

    def _choose(self, page: Page, built: PageGraph, scores: Floats) -> Reading:
        candidate_scores = scores[built.graph.arcs.ends]
        best = built.candidates.best(candidate_scores)
        best = best[built.words.langs[built.candidates.owners[best]] == ENGLISH]
        words = built.words.at(built.candidates.owners[best])
        return self.reading(page, words, built.candidates.synsets[best], candidate_scores[best])
