"""The senses that wordnets give."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from wngraph.lexicon.matrices import Array, joined
from wngraph.lexicon.strings import Strings, numbered
from wngraph.lexicon.wordnet import WordNet
from wngraph.lexicon.words import Words
from wngraph.store.lexical import SenseColumns

_NO_RANK = 1000


class WordnetSense(NamedTuple):
    key: str
    written: str
    synset: int
    rank: int
    """Its place among the word's senses of that part of speech. Only English has ranks."""
    tag_count: int
    sense_key: str


@dataclass(frozen=True, eq=False)
class SourceSenses:
    """One wordnet's, with its own list of spellings."""

    spelt: Strings
    spellings: Array
    synsets: Array
    ranks: Array
    tag_counts: Array
    sense_keys: Strings
    confidences: Array

    @classmethod
    def of(cls, stored: SenseColumns, wordnet: WordNet) -> Self:
        spelt, [spellings] = numbered(stored.spellings)
        synsets = np.fromiter(map(wordnet.number.__getitem__, stored.synsets), np.int32)
        order = np.lexsort((synsets, spellings))
        return cls(
            Strings.of(spelt),
            spellings[order],
            synsets[order],
            np.array([rank or _NO_RANK for rank in stored.ranks], np.int32)[order],
            np.array(stored.tag_counts, np.int64)[order],
            Strings.of([stored.sense_keys[row] for row in order.tolist()]),
            np.array(stored.confidences, np.float64)[order],
        )


@dataclass(frozen=True, eq=False)
class SenseTable:
    """A row for each sense, by word, with first senses first.

    A word may have one synset twice: as `Earth` and `earth`, or from two wordnets.
    """

    words: Array
    spellings: Array
    synsets: Array
    ranks: Array
    tag_counts: Array
    confidences: Array
    key_places: Array
    """Each row's place in `sense_keys`."""
    sense_keys: Strings

    @classmethod
    def of(cls, sources: Sequence[SourceSenses], renumbered: Sequence[Array], words: Words) -> Self:
        """`renumbered` gives each source's spellings their numbers in `words`."""
        spellings = joined([new[s.spellings] for s, new in zip(sources, renumbered, strict=True)])
        synsets, ranks = joined([s.synsets for s in sources]), joined([s.ranks for s in sources])
        order = np.lexsort((spellings, synsets, ranks, words.word_of[spellings]))
        return cls(
            words.word_of[spellings[order]],
            spellings[order],
            synsets[order],
            ranks[order],
            joined([source.tag_counts for source in sources])[order],
            joined([source.confidences for source in sources])[order],
            order.astype(np.int32),
            Strings.of([key for source in sources for key in source.sense_keys]),
        )

    def rows(self, words: range) -> slice:
        return slice(
            *np.searchsorted(self.words, np.array([words.start, words.stop], np.int32)).tolist()
        )

    def distinct(self, words: range) -> Array:
        """The first row of each of those words with each of its synsets."""
        rows = self.rows(words)
        pairs = self.words[rows].astype(np.int64) << 32 | self.synsets[rows]
        return np.asarray(rows.start + np.sort(np.unique(pairs, return_index=True)[1]))

    def named(self, rows: slice, words: Words) -> list[WordnetSense]:
        columns = (
            words.keys.take(self.words[rows]),
            words.spellings.take(self.spellings[rows]),
            *(each[rows].tolist() for each in (self.synsets, self.ranks, self.tag_counts)),
            self.sense_keys.take(self.key_places[rows]),
        )
        return list(map(WordnetSense, *columns, strict=True))
