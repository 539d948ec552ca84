"""The Monolingual Graph (Haziyev 2019, section 4.4.1)."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wngraph.corpus.candidates import Candidates
from wngraph.corpus.lexicon import Lexicon
from wngraph.settings import between
from wngraph.store.pages import Page, Reading
from wngraph.text.languages import ENGLISH
from wngraph.wsd.distances import closeness, near_pairs
from wngraph.wsd.engines import DAMPING, Engine
from wngraph.wsd.graph import Edges, Graph
from wngraph.wsd.method import Method, MultilingualSettings


@dataclass(frozen=True)
class Settings(MultilingualSettings):
    synset_distance: int = between(0, 4, default=3)
    damping: float = between(0.01, 0.99, default=DAMPING)


class MonolingualGraph(Method):
    """Each article votes for a synset of each word. An English word takes its most voted."""

    settings_type = Settings

    def __init__(self, lexicon: Lexicon, engine: Engine, settings: Settings) -> None:
        super().__init__(lexicon, engine, settings)
        self._relations = lexicon.wordnet.graph
        self._closeness = closeness(self._relations, settings.synset_distance)

    def read(self, pages: Sequence[Page]) -> list[Reading]:
        articles = {
            (page.id, lang): Candidates.of([self.synsets_of[lang].get(key, ()) for key in bag])
            for page in pages
            for lang, bag in page.bags.items()
        }
        graphs = [self.graph_of(candidates) for candidates in articles.values()]
        votes: dict[str, Counter[int]] = {page.id: Counter() for page in pages}
        ranked = self.engine.rank(graphs, self.settings.damping)
        for ((page_id, _), candidates), scores in zip(articles.items(), ranked, strict=True):
            votes[page_id].update(candidates.synsets[candidates.best(scores)].tolist())
        return [self._elect(page, articles[page.id, ENGLISH], votes[page.id]) for page in pages]

    def graph_of(self, candidates: Candidates) -> Graph:
        """A vertex for each pair of a word and a synset, joined with equation 19's weights."""
        size = len(candidates.synsets)
        synsets, places = np.unique(candidates.synsets, return_inverse=True)
        starts, ends, nearness = near_pairs(self._relations, synsets, self.settings.synset_distance)
        weights = nearness / (self._closeness[synsets[starts]] * self._closeness[synsets[ends]])
        of_synsets = sparse.csr_array((weights, (starts, ends)), shape=(len(synsets),) * 2)
        of_pairs = of_synsets[places][:, places].tocoo()
        rows, columns = (axis.astype(np.int64) for axis in of_pairs.coords)
        return Graph(size, links=Edges(rows, columns, of_pairs.data))

    def _elect(self, page: Page, english: Candidates, votes: Counter[int]) -> Reading:
        counts = np.array([votes[synset] for synset in english.synsets.tolist()], float)
        best, keys = english.best(counts), list(page.bags[ENGLISH])
        words = ((ENGLISH, keys[owner]) for owner in english.owners[best].tolist())
        return self.reading(page, words, english.synsets[best], counts[best])
