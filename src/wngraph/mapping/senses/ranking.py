"""From queries to their synsets, in order and with confidences."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wngraph.code_versions import SENSE_LINKING
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array, matrix
from wngraph.mapping.senses import ranker
from wngraph.mapping.senses.candidates import SenseCandidates, find_candidates
from wngraph.mapping.senses.confidence import confidences, near_rivals
from wngraph.mapping.senses.features import Columns, SenseFeatures
from wngraph.mapping.senses.gloss_index import GlossIndex
from wngraph.mapping.senses.lookup import Route
from wngraph.mapping.senses.polysemy import WorldPolysemy, evidence, further_confidences
from wngraph.mapping.senses.queries import Query
from wngraph.mapping.senses.usage import WorldUsage
from wngraph.threads import in_background

_MOST_KEPT = 8


class Ranked(NamedTuple):
    synset: int
    confidence: float
    route: Route
    terms: tuple[int, ...]
    """The places of the query's terms that name it."""
    is_only: bool
    """No other synset was a candidate."""
    is_usual: bool
    """It is the commonest meaning of one of its terms."""
    fits_context: bool
    """No other candidate is nearer to the context, by the encoder or by shared words."""


class SenseRanker:
    """`unaided`, it leaves out the packaged counts, which some wordnets have gone into."""

    def __init__(self, lexicon: Lexicon, *, unaided: bool = False) -> None:
        self.lexicon, self._unaided = lexicon, unaided
        in_background(ranker.feature_names)  # The model loads while the glosses are read.

    @cached_property
    def index(self) -> GlossIndex:
        lexicon = self.lexicon
        return lexicon.snapshot.part(
            "gloss-index",
            GlossIndex,
            lambda: GlossIndex.of(lexicon.wordnet, lexicon.lemmas),
            lexicon.english_sources,
            SENSE_LINKING.version,
        )

    @cached_property
    def usage(self) -> WorldUsage:
        lexicon = self.lexicon
        if self._unaided:
            none = matrix([], [], lexicon.senses.shape)
            return WorldUsage(np.zeros(len(lexicon.wordnet), np.float32), none, none)
        return lexicon.snapshot.part(
            "usage",
            WorldUsage,
            lambda: WorldUsage.read(lexicon),
            *lexicon.dependencies,
            SENSE_LINKING.version,
        )

    @cached_property
    def polysemy(self) -> WorldPolysemy:
        lexicon = self.lexicon
        return lexicon.snapshot.part(
            "polysemy",
            WorldPolysemy,
            lambda: WorldPolysemy.read(lexicon),
            lexicon.english_sources,
            SENSE_LINKING.version,
        )

    def features(
        self, queries: Sequence[Query], found: SenseCandidates, usage: WorldUsage
    ) -> Columns:
        return SenseFeatures(queries, found, self.lexicon, self.index).all(usage)

    def rank(self, queries: Sequence[Query]) -> list[list[Ranked]]:
        """For each query, its best synsets, from the surest down."""
        found = find_candidates(queries, self.lexicon, self.index)
        if not len(found):
            return [[] for _ in queries]
        columns = self.features(queries, found, self.usage)
        sure = self._confidences(queries, found, columns)
        order = np.lexsort((found.synsets, -sure, found.queries))
        firsts = np.searchsorted(found.queries, found.queries)
        kept = order[np.arange(len(order)) - firsts < _MOST_KEPT]
        terms: dict[int, dict[int, None]] = {row: {} for row in kept.tolist()}
        for row, term in zip(
            found.row_of_naming.tolist(), found.namings.terms.tolist(), strict=True
        ):
            if row in terms:
                terms[row][term] = None
        is_usual = np.fmax(columns["prior_of_best"], columns["entries_prior_of_best"]) == 1
        fits_context = columns["context_similarity_behind"] == 0
        for name in ("context_in_gloss", "context_in_ancestors"):
            fits_context |= (columns[f"{name}_behind"] == 0) & (columns[name] > 0)
        ranked = list(
            map(
                Ranked,
                found.synsets[kept].tolist(),
                sure[kept].round(3).tolist(),
                map(Route, columns["route"][kept].astype(int).tolist()),
                map(tuple, terms.values()),
                (columns["candidates"][kept] == 1).tolist(),
                is_usual[kept].tolist(),
                fits_context[kept].tolist(),
                strict=True,
            )
        )
        ends = np.searchsorted(found.queries[kept], np.arange(len(queries) + 1)).tolist()
        return [ranked[start:end] for start, end in pairwise(ends)]

    def _confidences(
        self, queries: Sequence[Query], found: SenseCandidates, columns: Columns
    ) -> Array:
        places, words = np.array([(query.place, query.word) for query in queries], int).T
        log_odds, least = ranker.log_odds(columns), np.zeros(len(found))
        if words.max() >= 0:
            rivals = near_rivals(found, columns, log_odds, self.lexicon)
            rivals = rivals._replace(rows=rivals.rows[words[found.queries[rivals.rows]] >= 0])
            table = evidence(found, rivals, log_odds, words, self.polysemy)
            least[rivals.rows] = further_confidences(table)
        return confidences(found, columns, log_odds, places, least, self.lexicon)
