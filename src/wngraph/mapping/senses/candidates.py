"""The synsets that each query might mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array, highest, ranges
from wngraph.lexicon.wordnet import POS_NUMBERS, WordNet
from wngraph.mapping.senses.gloss_index import GlossIndex
from wngraph.mapping.senses.lookup import ANIMALS, Route
from wngraph.mapping.senses.queries import Query
from wngraph.readers.records import CONTENT_POS
from wngraph.text.languages import ENGLISH

# Few, since each costs an encoding.
_NEAREST_GLOSSES = 8
# Numbers of WordNet's lexicographer files.
_FOODS, PLACES = 13, (15, 17)
_FLESH = re.compile(r"\b(?:flesh|meat|fish|fishes)\b")
_OF_FOOD = re.compile(r"\b(?:flesh|meat|food|dish|cook|culinary)", re.I)


@dataclass(frozen=True)
class Namings:
    """A row for each way in which a query's term names a synset."""

    queries: Array
    terms: Array
    """The term's place in its query."""
    parts: Array
    routes: Array
    wanted_pos: Array
    """A bit for each part of speech that the dictionary allows."""
    possible_pos: Array
    """The same for what the term's form allows."""
    is_capitalised: Array
    words: Array
    senses: Array
    """Rows of the lexicon's sense table."""
    synsets: Array

    @classmethod
    def of(cls, queries: Sequence[Query], lexicon: Lexicon) -> Namings:
        rows = [
            (
                number,
                place,
                term.part,
                route,
                _bits(term.pos),
                _bits(pos),
                term.is_capitalised,
                word,
                synset,
            )
            for number, query in enumerate(queries)
            for place, term in enumerate(query.terms)
            for word, route, pos, synset, _ in term.matches
        ]
        *columns, only = np.array(rows, np.int32).reshape(-1, 9).T
        table = lexicon.sense_table
        starts, ends = (np.searchsorted(table.words, columns[-1], x) for x in ("left", "right"))
        owners, senses = ranges(starts, ends - starts)
        found = cls(*[*(column[owners] for column in columns), senses, table.synsets[senses]])
        matches = (match for query in queries for term in query.terms for match in term.matches)
        barred = [row << 32 | other for row, x in enumerate(matches) for other in x.other_words]
        is_meant = ~np.isin(owners.astype(np.int64) << 32 | table.spellings[senses], barred)
        return found.chosen(is_meant & ((only[owners] < 0) | (only[owners] == found.synsets)))

    def chosen(self, kept: Array) -> Namings:
        return Namings(*(column[kept] for column in vars(self).values()))


@dataclass(frozen=True)
class SenseCandidates:
    """A row for each pair of a query and a synset, in that order."""

    queries: Array
    synsets: Array
    namings: Namings
    row_of_naming: Array
    is_proper: Array
    """For each naming: the wordnet writes the word with a capital in that sense."""

    def __len__(self) -> int:
        return len(self.queries)

    @cached_property
    def term_numbers(self) -> Array:
        """For each naming, a number that those of the same term share."""
        pairs = self.namings.queries.astype(np.int64) << 32 | self.namings.terms
        return np.unique(pairs, return_inverse=True)[1]

    def most(self, values: Array) -> Array:
        """For each row, the highest of its namings' values, and at least 0."""
        return highest(self.row_of_naming, np.asarray(values, np.float32), len(self))

    def least(self, values: Array, otherwise: float = np.nan) -> Array:
        found = np.full(len(self), np.nan, np.float32)
        np.fmin.at(found, self.row_of_naming, np.asarray(values, np.float32))
        return np.where(np.isnan(found), otherwise, found)


def find_candidates(
    queries: Sequence[Query], lexicon: Lexicon, index: GlossIndex
) -> SenseCandidates:
    wordnet, size = lexicon.wordnet, len(queries)
    found = Namings.of(queries, lexicon)
    found = found.chosen(_suits_pos(found, wordnet.pos[found.synsets], size))

    # A note such as `money` only confirms a synset that a term names too.
    pairs = found.queries.astype(np.int64) << 32 | found.synsets
    found = found.chosen(np.isin(pairs, pairs[found.routes != Route.NOTE]))

    found = found.chosen(~_is_flesh(found, queries, wordnet))

    # A person or place needs a capital in the gloss, unless the word means nothing else.
    is_proper = _is_proper(found, lexicon)
    is_instance = np.diff(wordnet.related("INSTANCE_HYPERNYM").indptr) > 0
    is_asked = found.is_capitalised | np.array([q.is_name for q in queries], bool)[found.queries]
    is_english = lexicon.words.is_in(ENGLISH)[found.words]
    is_unasked = (is_proper | ~is_english) & is_instance[found.synsets] & (is_asked == 0)
    is_unasked &= is_english | (lexicon.lemmas.capitals[found.synsets] == 1)
    has_others = np.bincount(found.queries, ~is_unasked, size) > 0
    kept = ~(is_unasked & has_others[found.queries])
    found, is_proper = found.chosen(kept), is_proper[kept]

    is_named = np.bincount(found.queries, found.routes < Route.OTHER_LANGUAGE, size) > 0
    is_named |= np.array([query.is_name for query in queries], bool)
    described = np.flatnonzero(~is_named & np.array([bool(x.text) for x in queries], bool))
    texts = [queries[number].text for number in described.tolist()]
    pos = np.array([POS_NUMBERS[queries[number].pos] for number in described.tolist()], int)
    places, near = index.nearest(texts, pos, wordnet.pos, _NEAREST_GLOSSES)

    owners = np.concatenate([found.queries, described[places]]).astype(np.int64)
    pairs = owners * len(wordnet) + np.concatenate([found.synsets, near])
    distinct, rows = np.unique(pairs, return_inverse=True)
    return SenseCandidates(
        *np.divmod(distinct, len(wordnet)), found, rows[: len(found.queries)], is_proper
    )


@cache
def _bits(letters: str) -> int:
    return sum(1 << POS_NUMBERS[pos] for pos in CONTENT_POS if pos in letters) or -1


def _suits_pos(found: Namings, pos: Array, size: int) -> Array:
    """Languages class words unlike English, so another class serves if the given has none."""
    is_possible = found.possible_pos >> pos & 1 > 0
    # `be born` is a verb.
    suits = is_possible & ((found.wanted_pos >> pos & 1 > 0) | _is_copular(found, pos))
    is_term = found.routes < Route.HEAD
    has_any = np.bincount(found.queries, suits & is_term, size) > 0
    # But no verb is a noun, and no noun a verb.
    is_noun_or_verb = _bits("nv") >> pos & 1 > 0
    may_serve = is_possible & is_term & ~(is_noun_or_verb & (found.wanted_pos & _bits("nv") > 0))
    return np.asarray(suits | (may_serve & ~has_any[found.queries]))


def _is_copular(found: Namings, pos: Array) -> Array:
    is_verb = (found.routes == Route.FULLER_FORM) & (pos == POS_NUMBERS["v"])
    return np.asarray(is_verb & (found.wanted_pos == _bits("a")))


def _is_flesh(found: Namings, queries: Sequence[Query], wordnet: WordNet) -> Array:
    """Marks an animal's flesh, which WordNet often lists first, unless the sense speaks of food."""
    lexfiles = wordnet.lexfiles[found.synsets]
    is_food = (lexfiles == _FOODS) & np.isin(found.words, found.words[lexfiles == ANIMALS])
    for at in np.flatnonzero(is_food).tolist():
        is_flesh = _FLESH.search(wordnet.glosses[found.synsets[at]])
        is_food[at] = bool(is_flesh) and not _OF_FOOD.search(queries[found.queries[at]].text)
    return np.asarray(is_food)


def _is_proper(found: Namings, lexicon: Lexicon) -> Array:
    spellings = lexicon.words.spellings
    first_letters = spellings.utf8[spellings.starts[lexicon.sense_table.spellings[found.senses]]]
    is_capital = (first_letters >= ord("A")) & (first_letters <= ord("Z"))
    # `sun` and `Sun` are both lemmas of the star.
    _, same = np.unique(found.words.astype(np.int64) << 32 | found.synsets, return_inverse=True)
    return np.asarray(np.bincount(same, ~is_capital)[same] == 0)
