"""Choosing senses: first by each word's own evidence, then by what their graph adds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from wngraph.corpus.candidates import Candidates, Floats, Ints
from wngraph.corpus.lexicon import Lexicon
from wngraph.encoder.model import unit
from wngraph.encoder.rows import row_dots
from wngraph.wsd.context.gloss_links import gloss_links
from wngraph.wsd.context.inventory import Shares
from wngraph.wsd.engines import Engine
from wngraph.wsd.graph import Edges, Graph, joined

# Lower than usual: what lies many relations from every word of a text says little about it.
DAMPING = 0.5
_GLOSS_EDGE_WEIGHT = 0.5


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


class Disambiguator:
    def __init__(
        self, lexicon: Lexicon, english: Shares, engine: Engine, damping: float = DAMPING
    ) -> None:
        self._engine, self._damping = engine, damping
        self._topics, self._relations = lexicon.meanings.topics, lexicon.wordnet.graph
        self._gloss_links = gloss_links(lexicon, english)
        # Everyday synsets say little about what a text is about.
        self._salience = 1 / np.log(8 + lexicon.synset_counts)

    def likelihoods(
        self, passages: Sequence[Passage], weights: Mapping[str, float]
    ) -> list[Floats]:
        """Each candidate's share of its word, in context. It adds to the passages' evidence."""
        for passage in passages:
            passage.evidence["prior"] = np.log(passage.shares)
            passage.evidence["topic"] = self.likeness(passage, np.zeros_like(passage.lemmas))
        firsts = [_weigh(passage, weights) for passage in passages]
        graphs = [
            self.graph_of(passage, first) for passage, first in zip(passages, firsts, strict=True)
        ]
        ranked = self._engine.rank(graphs, self._damping)
        for parts in zip(passages, firsts, graphs, ranked, strict=True):
            parts[0].evidence.update(self._support(*parts))
        return [_weigh(passage, weights) for passage in passages]

    def likeness(self, passage: Passage, groups: Ints) -> Floats:
        """The cosine of each candidate's gloss with those of the other lemmas in its group."""
        owners, size = passage.candidates.owners, len(passage.lemmas)
        synsets, places = np.unique(passage.candidates.synsets, return_inverse=True)
        vectors = self._topics[synsets]
        weights = (passage.shares * self._salience[synsets][places]).astype(np.float32)
        expected = (
            sparse.csr_array((weights, (owners, places)), shape=(size, len(synsets))) @ vectors
        )
        once = (1 / _repeats(groups * size + passage.lemmas)).astype(np.float32)
        members = sparse.csr_array(
            (once, (groups, np.arange(size))), shape=(groups.max(initial=0) + 1, size)
        )
        others = (members @ expected)[groups] - expected
        # With no other lemma, what is left is rounding.
        others = unit(others) * (np.abs(others).max(axis=1, initial=0, keepdims=True) > 1e-6)
        return row_dots(vectors, places, others, owners)

    def graph_of(self, passage: Passage, likelihoods: Floats) -> Graph:
        """Words, then synsets, then one vertex for the senses that no source lists.

        Walks restart at the words. GDS cannot weigh those restarts, so a word that is repeated or
        less trusted sends the rest of its weight to that last vertex.
        """
        owners, words = passage.candidates.owners, np.arange(len(passage.lemmas))
        synsets, places = np.unique(passage.candidates.synsets, return_inverse=True)
        voices, size = _voices(passage), len(words) + len(synsets) + 1
        senses = Edges(owners, places + len(words), likelihoods * voices[owners])
        unlisted = Edges(words, np.full(len(words), size - 1), np.maximum(1 - voices, 0))
        starts, ends = sparse.triu(self._relations[synsets][:, synsets], k=1).coords
        related = Edges(starts.astype(np.int64), ends.astype(np.int64), np.ones(len(starts)))
        named = self._gloss_links[synsets]
        rows, columns = np.nonzero(np.isin(named, synsets, kind="table"))
        targets = np.searchsorted(synsets, named[rows, columns])
        glossed = Edges(rows, targets, np.full(len(rows), _GLOSS_EDGE_WEIGHT))
        links = joined([related, glossed]).shifted(len(words))
        return Graph(size, links, joined([senses, unlisted]), sources=words)

    def _support(
        self, passage: Passage, first: Floats, graph: Graph, scores: Floats
    ) -> dict[str, Floats]:
        """Splits each synset's PageRank by where it came from."""
        owners = passage.candidates.owners
        vertices, sent = graph.arcs.ends[: len(owners)], graph.arcs.weights[: len(owners)]
        direct = np.bincount(vertices, sent, graph.size)[vertices]
        _, sense = np.unique(passage.lemmas[owners] * graph.size + vertices, return_inverse=True)
        of_lemma = np.bincount(sense, sent)[sense]
        spread = scores[vertices] / (self._damping * (1 - self._damping)) - direct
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
