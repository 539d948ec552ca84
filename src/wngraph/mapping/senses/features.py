"""What speaks for and against each candidate synset of a dictionary sense."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from wngraph.encoder.cache import sentence_vectors
from wngraph.encoder.rows import row_dots
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import (
    Array,
    Matrix,
    expand,
    highest,
    marks,
    matrix,
    row_sums,
    values_at,
    with_values,
)
from wngraph.lexicon.priors import sense_weight
from wngraph.mapping.senses.candidates import SenseCandidates
from wngraph.mapping.senses.gloss_index import GlossIndex
from wngraph.mapping.senses.lookup import Route
from wngraph.mapping.senses.queries import Query
from wngraph.mapping.senses.usage import WorldUsage

type Columns = dict[str, Array]

# WordNet's deepest synset has 19 hypernyms above it. This also ends its one cycle.
_MOST_LEVELS = 20


def _ancestors_of(synsets: Array, hypernyms: Matrix) -> Matrix:
    """A row for each of those synsets, with 1 for all that it is a kind or instance of."""
    found = level = hypernyms[synsets]
    for _ in range(_MOST_LEVELS):
        if not (level := marks(level @ hypernyms)).nnz:
            break
        found = found + level
    return marks(found)


class SenseFeatures:
    """Each method gives some columns, with a row for each candidate."""

    def __init__(
        self, queries: Sequence[Query], found: SenseCandidates, lexicon: Lexicon, index: GlossIndex
    ) -> None:
        self._queries, self._found, self._lexicon, self._index = queries, found, lexicon, index
        self._namings = found.namings
        self._distinct, self._places = np.unique(found.synsets, return_inverse=True)

    def all(self, usage: WorldUsage) -> Columns:
        return {
            **self._terms(),
            **self._parts_of_speech(),
            **self._english_use(),
            **self._world_use(usage),
            **self._synset(),
            **self._synonyms(),
            **self._shared_words(),
            **self._similarity(),
        }

    def _terms(self) -> Columns:
        found, namings = self._found, self._namings
        is_english = namings.routes < Route.OTHER_LANGUAGE
        is_foreign = namings.routes == Route.OTHER_LANGUAGE
        columns = {
            "route": found.least(namings.routes, Route.DEFINITION),
            "term_place": found.least(namings.terms),
            "part_place": found.least(namings.parts),
            "words": self._of_query([query.text.count(" ") for query in self._queries]),
            "in_note": found.most(namings.routes == Route.NOTE),
            "capitalised_term": found.most(namings.is_capitalised),
            "capitalised_lemma": found.least(found.is_proper),
            "is_name": self._of_query([query.is_name for query in self._queries]),
            "terms": self._of_query([len(query.terms) for query in self._queries]),
            "candidates": np.bincount(found.queries)[found.queries],
        }
        for name, kept in (("english", is_english), ("foreign", is_foreign)):
            known = _distinct(namings.queries[kept], namings.terms[kept], len(self._queries))
            naming = _distinct(found.row_of_naming[kept], namings.terms[kept], len(found))
            columns[f"{name}_terms"] = naming
            columns[f"{name}_terms_share"] = _ratio(naming, known[found.queries])
            columns[f"{name}_terms_behind"] = self._best(naming) - naming
        columns["route_behind"] = self._behind(Route.DEFINITION - columns["route"])
        return columns

    def _parts_of_speech(self) -> Columns:
        found, namings = self._found, self._namings
        pos = self._lexicon.wordnet.pos[found.synsets]
        wanted = namings.wanted_pos
        is_copular = namings.routes == Route.FULLER_FORM
        suits = (wanted >> pos[found.row_of_naming] & 1 > 0) | is_copular
        return {
            "pos": pos,
            "is_pos_known": found.least(np.bitwise_count(wanted) == 1),
            "suits_pos": 1 - found.least(~suits),
        }

    def _english_use(self) -> Columns:
        found, senses = self._found, self._namings.senses
        table, lemmas = self._lexicon.sense_table, self._lexicon.lemmas
        counts, ranks = table.tag_counts[senses], table.ranks[senses]
        weights = sense_weight(counts, ranks, lemmas.lists.sizes[self._namings.synsets])
        is_english = self._namings.routes != Route.OTHER_LANGUAGE
        synset_counts = lemmas.tag_counts[found.synsets]
        return {
            "rank": found.least(np.where(is_english, ranks, np.nan)),
            "tag_count": found.most(counts),
            "polysemy": found.least(np.bincount(found.term_numbers)[found.term_numbers]),
            "share_of_synset": _ratio(found.most(counts), synset_counts),
            **self._shares("prior", weights * is_english),
            **self._compared("synset_count", np.log1p(synset_counts)),
        }

    def _world_use(self, usage: WorldUsage) -> Columns:
        found, namings = self._found, self._namings
        columns = {
            **self._compared("wordnets", usage.wordnets[found.synsets]),
            **self._compared("synset_entries", np.log1p(usage.by_synset[found.synsets])),
        }
        for name, table in (("entries", usage.entries), ("tables", usage.tables)):
            counts = values_at(table, namings.words, namings.synsets)
            columns |= {name: found.most(counts), **self._shares(f"{name}_prior", counts)}
        return columns if usage.wordnets.any() else {k: v * np.nan for k, v in columns.items()}

    def _synset(self) -> Columns:
        wordnet, synsets = self._lexicon.wordnet, self._found.synsets

        def count(*kinds: str) -> Array:
            return np.diff(wordnet.related(*kinds).indptr)[synsets]

        return {
            "lexfile": np.where(wordnet.lexfiles < 0, np.nan, wordnet.lexfiles)[synsets],
            "lemmas": self._lexicon.lemmas.lists.sizes[synsets],
            "capitals": self._lexicon.lemmas.capitals[synsets],
            "depth": np.diff(self._ancestors.indptr)[self._places],
            "is_instance": count("INSTANCE_HYPERNYM"),
            "topics": count("DOMAIN_TOPIC"),
            "usage_labels": count("DOMAIN_USAGE", "DOMAIN_REGION"),
            "antonyms": count("ANTONYM"),
            "holonyms": count("PART_HOLONYM", "MEMBER_HOLONYM", "SUBSTANCE_HOLONYM"),
            **self._compared("relations", np.log1p(np.diff(wordnet.graph.indptr)[synsets])),
        }

    def _synonyms(self) -> Columns:
        """Whether the sense's other terms name a synset beside, above or below this one."""
        found, namings, wordnet = self._found, self._namings, self._lexicon.wordnet
        shape = (len(self._queries), len(wordnet))
        # Each term has a bit of its own, so that a term's other senses do not count.
        bits = np.zeros(len(found), np.int64)
        np.bitwise_or.at(bits, found.row_of_naming, 1 << namings.terms.astype(np.int64))
        row_at = matrix(found.queries, found.synsets, shape, np.arange(len(found)) + 1)
        columns: Columns = {}
        for name, relation in (
            ("term_above", wordnet.hypernyms),
            ("term_beside", wordnet.similar + wordnet.derived),
        ):
            rows, at = expand(relation, found.synsets)
            others = values_at(row_at, found.queries[rows], relation.indices[at]).astype(int) - 1
            rows, others = rows[others >= 0], others[others >= 0]
            columns[name] = highest(rows, 1.0 * (bits[others] & ~bits[rows] > 0), len(found))
            if name == "term_above":
                is_below = 1.0 * (bits[rows] & ~bits[others] > 0)
                columns["term_below"] = highest(others, is_below, len(found))
        return columns

    def _shared_words(self) -> Columns:
        """How much of the context stands in the synset's own wording, or in that of its kin."""
        found, index, wordnet = self._found, self._index, self._lexicon.wordnet
        context = index.encode([query.context for query in self._queries])
        context = with_values(context, context.data**2)
        related = wordnet.related(
            "HYPERNYM", "INSTANCE_HYPERNYM", "PART_HOLONYM", "MEMBER_HOLONYM", "DOMAIN_TOPIC",
            "SIMILAR_TO", "ATTRIBUTE", "DERIVATION", "PERTAINYM",
        )  # fmt: skip
        has_context = np.where(row_sums(context) > 0, 1, np.nan)[found.queries]
        columns: Columns = {}
        for name, stems in (
            ("context_in_gloss", index.in_gloss[self._distinct]),
            ("context_in_examples", index.in_examples[self._distinct]),
            ("context_in_ancestors", self._ancestors @ index.in_lemmas),
            ("context_in_neighbours", related[self._distinct] @ index.in_gloss),
        ):
            shared = self._dots(context, marks(stems))
            columns |= self._compared(name, shared * has_context)
        text = index.encode([query.text for query in self._queries])
        wording = index.in_gloss[self._distinct]
        columns |= self._compared("text_cosine", self._dots(text, wording))
        columns["text_in_gloss"] = self._dots(with_values(text, text.data**2), marks(wording))
        columns["context_words"] = np.diff(context.indptr)[found.queries]
        return columns

    def _similarity(self) -> Columns:
        """Under the encoder. It is spared where a term has one synset and nothing else does."""
        found, vectors = self._found, self._lexicon.vectors
        is_needed = np.bincount(found.queries)[found.queries] > 1
        is_needed |= found.least(self._namings.routes, Route.DEFINITION) > Route.LEMMA
        is_needed |= found.most(found.is_proper) > 0
        own = vectors.own.prepare(found.synsets[is_needed])
        columns: Columns = {}
        for field in ("text", "context"):
            texts = np.array([getattr(query, field) for query in self._queries], object)
            rows = np.flatnonzero(is_needed & (texts != "")[found.queries])
            asked, places = np.unique(found.queries[rows], return_inverse=True)
            encoded = sentence_vectors(vectors.encoder, texts[asked].tolist())
            cosines = np.full(len(found), np.nan)
            cosines[rows] = row_dots(encoded, places, own, found.synsets[rows])
            columns |= self._compared(f"{field}_similarity", cosines)
            means = np.bincount(found.queries, cosines) / np.bincount(found.queries).clip(1)
            columns[f"{field}_similarity_ahead"] = cosines - means[found.queries]
        return columns

    @cached_property
    def _ancestors(self) -> Matrix:
        return _ancestors_of(self._distinct, self._lexicon.wordnet.hypernyms)

    def _shares(self, name: str, weights: Array) -> Columns:
        """Each term shares 1 among its synsets by these weights. Synonyms add theirs up."""
        found, terms = self._found, self._found.term_numbers
        shares = np.nan_to_num(_ratio(weights, np.bincount(terms, weights)[terms]))
        total = np.bincount(found.row_of_naming, shares, len(found))
        return {name: found.most(shares), f"{name}_of_best": _ratio(total, self._best(total))}

    def _dots(self, of_queries: Matrix, of_synsets: Matrix) -> Array:
        rows, at = expand(of_queries, self._found.queries)
        values = values_at(of_synsets, self._places[rows], of_queries.indices[at])
        return np.bincount(rows, values * of_queries.data[at], len(self._found))

    def _compared(self, name: str, values: Array) -> Columns:
        return {name: values, f"{name}_behind": self._behind(values)}

    def _behind(self, values: Array) -> Array:
        return np.asarray(self._best(values) - values)

    def _best(self, values: Array) -> Array:
        """For each row, the highest value among its query's."""
        owners = self._found.queries
        return highest(owners, np.nan_to_num(np.asarray(values, float)), len(self._queries))[owners]

    def _of_query(self, values: Sequence[int]) -> Array:
        return np.array(values, int)[self._found.queries]


def _distinct(groups: Array, values: Array, size: int) -> Array:
    """How many different values each group has."""
    return np.bincount(np.unique(groups.astype(np.int64) << 32 | values) >> 32, minlength=size)


def _ratio(parts: Array, wholes: Array) -> Array:
    return np.asarray(parts / np.where(wholes > 0, wholes, np.nan))
