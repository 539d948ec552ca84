"""The Multilingual Graph's second approach (Haziyev 2019, section 5.5.3)."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from wngraph.corpus.bags import ensure_bags
from wngraph.lexicon.candidates import Candidates
from wngraph.mapping.dictionary import AllowedSynsets
from wngraph.mapping.method import Mapping
from wngraph.store import pages
from wngraph.store.links import Link
from wngraph.store.runs import Run
from wngraph.wsd import multilingual_graph
from wngraph.wsd.batching import over_batches
from wngraph.wsd.engines import engine_named


class Direct(Mapping):
    """On each page, a word takes the synset of its translations that has the highest PageRank.

    Readings keep only the English words' winners, so this ranks the pages itself.
    A link's confidence is the share of the word's pages that chose it.
    """

    settings_type = multilingual_graph.MultilingualGraphSettings
    uses_readings = False

    def link(self, wsd: Run | None) -> list[Link]:
        lexicon, kind = self.lexicon, multilingual_graph.MultilingualGraph
        engine, ids = engine_named(self.engine, lexicon.db), self.shared_pages(None)
        languages = sorted(kind.languages(lexicon, self.settings) | {self.lang})
        ensure_bags(lexicon, languages)
        method, dictionary = (
            kind(lexicon, engine, self.settings),
            AllowedSynsets(lexicon, self.lang),
        )

        def tag(batch: Sequence[str]) -> list[tuple[str, int]]:
            read = pages.read_pages(lexicon.db, batch, lexicon.page_sources, languages)
            tagged = []
            for page, (graph, scores) in zip(read, method.rank(read), strict=True):
                score_of = dict(
                    zip(graph.synsets.tolist(), scores[len(graph.words.keys) :], strict=True)
                )
                keys = list(page.bags[self.lang])
                found = Candidates.of(
                    [[s for s in dictionary.synsets(k) if s in score_of] for k in keys]
                )
                best = found.best(np.array([score_of[synset] for synset in found.synsets.tolist()]))
                tagged += [(keys[found.owners[i]], int(found.synsets[i])) for i in best.tolist()]
            return tagged

        choices: Counter[tuple[str, int]] = Counter()
        over_batches("Tagging", ids, tag, lambda found: choices.update(found))
        return dictionary.links_by_share(choices)
