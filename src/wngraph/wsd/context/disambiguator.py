"""Choosing senses: first by each word's own evidence, then by what their graph adds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from scipy import sparse

from wngraph.encoder.model import unit
from wngraph.encoder.rows import row_dots
from wngraph.lexicon.candidates import Candidates, Floats, Ints
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import expand
from wngraph.wsd.engines import Engine
from wngraph.wsd.graph import Edges, Graph, joined

# Lower than usual: what lies many relations from every word of a text says little about it.
DAMPING = 0.5
# Set by trial; benchmarks/semcor.py measures a change.
_GLOSS_EDGE_WEIGHT = 0.5
# Everyday synsets say little about what a text is about.
_SALIENCE_SMOOTHING = 8
_ROUNDING = 1e-6


@dataclass
class Passage:
    """Words that are disambiguated together: a Wikipage's in all languages, or a text's."""

    candidates: Candidates
    shares: Floats
    """Each candidate's prior share of its word's uses."""
    lemmas: Ints
    """A number for each word, the same for all uses of one lemma."""
    evidence: dict[str, Floats] = field(default_factory=dict)
    """Named values for each candidate. Its score is their weighted sum."""


class SynsetGraph(NamedTuple):
    """A passage's synsets. Walks restart at them as much as the words send there."""

    graph: Graph
    synsets: Ints
    vertices: Ints
    """Each candidate's."""
    sent: Floats
    """What each candidate's word sends it."""


class Disambiguator:
    def __init__(
        self, lexicon: Lexicon, engine: Engine, damping: float = DAMPING, least_sent: float = 0
    ) -> None:
        """A synset that the words send less than `least_sent` is joined to no other."""
        self._engine, self.damping, self._least_sent = engine, damping, least_sent
        self._topics, self._relations = lexicon.vectors.topics, lexicon.wordnet.graph
        self._gloss_links = lexicon.gloss_links
        self._salience = 1 / np.log(_SALIENCE_SMOOTHING + lexicon.lemmas.tag_counts)

    def likelihoods(
        self, passages: Sequence[Passage], weights: Mapping[str, float]
    ) -> list[Floats]:
        """Each candidate's share of its word, in context. It adds to the passages' evidence."""
        self.rank(passages, weights)
        return [_weigh(passage, weights) for passage in passages]

    def rank(
        self, passages: Sequence[Passage], weights: Mapping[str, float]
    ) -> list[tuple[SynsetGraph, Floats]]:
        """Each passage's graph and its scores, from which it gets the last of its evidence."""
        for passage in passages:
            passage.evidence["prior"] = np.log(passage.shares)
            passage.evidence["topic"] = self.similarity(passage, np.zeros_like(passage.lemmas))
        firsts = [_weigh(passage, weights) for passage in passages]
        graphs = list(map(self._graph_of, passages, firsts, strict=True))
        ranked = self._engine.rank([each.graph for each in graphs], self.damping)
        for passage, first, graph, scores in zip(passages, firsts, graphs, ranked, strict=True):
            passage.evidence.update(self._support(passage, first, graph, scores))
        return list(zip(graphs, ranked, strict=True))

    def similarity(self, passage: Passage, groups: Ints) -> Floats:
        """The cosine of each candidate's gloss with those of the other lemmas in its group."""
        owners, size = passage.candidates.owners, len(passage.lemmas)
        synsets = passage.candidates.synsets
        vectors = self._topics.prepare(synsets)
        weights = (passage.shares * self._salience[synsets]).astype(np.float32)
        starts = np.searchsorted(owners, np.arange(size + 1))
        expected = sparse.csr_array((weights, synsets, starts), (size, len(vectors))) @ vectors
        once = (1 / _repeats(groups * size + passage.lemmas)).astype(np.float32)
        members = sparse.csr_array(
            (once, (groups, np.arange(size))), shape=(groups.max(initial=0) + 1, size)
        )
        others = (members @ expected)[groups] - expected
        # With no other lemma, what is left is rounding.
        others = unit(others) * (np.abs(others).max(axis=1, initial=0, keepdims=True) > _ROUNDING)
        return row_dots(vectors, synsets, others, owners)

    def _graph_of(self, passage: Passage, likelihoods: Floats) -> SynsetGraph:
        """A word that is repeated or less trusted sends less."""
        synsets, vertices = np.unique(passage.candidates.synsets, return_inverse=True)
        sent = likelihoods * _voices(passage)[passage.candidates.owners]
        received = np.bincount(vertices, sent, len(synsets))
        linked = np.flatnonzero(received >= self._least_sent)
        # The last place is for the -1 that pads gloss links.
        vertex_of = np.full(len(self._salience) + 1, -1)
        vertex_of[synsets[linked]] = linked
        rows, places = expand(self._relations, synsets[linked])
        starts, ends = linked[rows], vertex_of[self._relations.indices[places]]
        once = ends > starts
        related = Edges(starts[once], ends[once], np.ones(once.sum()))
        named = vertex_of[self._gloss_links[synsets[linked]]]
        rows, columns = np.nonzero(named >= 0)
        glossed = Edges(linked[rows], named[rows, columns], np.full(len(rows), _GLOSS_EDGE_WEIGHT))
        graph = Graph(len(synsets), joined([related, glossed]), restarts=self.damping * received)
        return SynsetGraph(graph, synsets, vertices, sent)

    def _support(
        self, passage: Passage, first: Floats, built: SynsetGraph, scores: Floats
    ) -> dict[str, Floats]:
        """Splits each synset's PageRank by where it came from."""
        owners, (graph, _, vertices, sent) = passage.candidates.owners, built
        direct = np.bincount(vertices, sent, graph.size)[vertices]
        _, sense = np.unique(passage.lemmas[owners] * graph.size + vertices, return_inverse=True)
        of_lemma = np.bincount(sense, sent)[sense]
        spread = scores[vertices] / (self.damping * (1 - self.damping)) - direct
        uses = _repeats(passage.lemmas)[owners]
        return {
            "other words": np.log1p(np.maximum(direct - of_lemma, 0)),
            "related synsets": np.log1p(np.maximum(spread, 0)),
            "other uses": (np.bincount(sense, first)[sense] - first) / uses,
        }


def _weigh(passage: Passage, weights: Mapping[str, float]) -> Floats:
    scores = np.sum(
        [weights.get(name, 0) * values for name, values in passage.evidence.items()], axis=0
    )
    return passage.candidates.softmax(scores)


def trust_of(passage: Passage) -> Floats:
    """For each word, the chance that its sense is among its candidates."""
    return np.bincount(passage.candidates.owners, passage.shares, len(passage.lemmas)).astype(float)


def _voices(passage: Passage) -> Floats:
    return trust_of(passage) / _repeats(passage.lemmas)


def _repeats(values: Ints) -> Ints:
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return counts[places]
