"""The packaged table of how the world's wordnets and dictionaries use each synset."""

import lzma
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array, Matrix, column_sums, matrix
from wngraph.store.sources import synset_ilis
from wngraph.text.languages import ENGLISH

USAGE_TABLE = Path(__file__).with_name("usage.tsv.xz")


class UsageRow(NamedTuple):
    """A line of the table, as text."""

    ili: str
    pwn30: str
    pwn31: str
    wordnets: str
    senses: str
    """`lemma:entries:tables` for each of its lemmas that has a count, with `|` between."""


@dataclass(frozen=True, eq=False)
class WorldUsage:
    wordnets: Array
    """For each synset, how many wordnets have a word for it."""
    entries: Matrix
    """English words x synsets: how often the word, as a gloss, means the synset."""
    tables: Matrix
    """The same by Wiktionary's translation tables, where a table of many languages counts more."""

    @property
    def by_synset(self) -> Array:
        return column_sums(self.entries)

    @classmethod
    def read(cls, lexicon: Lexicon) -> Self:
        numbers = lexicon.words.numbers(ENGLISH)
        wordnets, senses = np.zeros(len(lexicon.wordnet), np.float32), []
        for synset, row in known_rows(lexicon):
            wordnets[synset] = int(row.wordnets)
            for sense in filter(None, row.senses.split("|")):
                key, entries, tables = sense.rsplit(":", 2)
                if key in numbers:
                    senses.append((numbers[key], synset, int(entries), int(tables)))
        words, synsets, *counts = np.array(senses, int).reshape(-1, 4).T
        return cls(wordnets, *(matrix(words, synsets, lexicon.senses.shape, x) for x in counts))


def known_rows(lexicon: Lexicon) -> Iterator[tuple[int, UsageRow]]:
    """Princeton's releases go by their own ids, so that loading an ILI map changes nothing."""
    release = next(source.release for source in lexicon.sources if source.is_english)
    column = {"3.0": "pwn30", "3.1": "pwn31"}.get(str(release), "ili")
    known = lexicon.wordnet.number
    if column == "ili":
        known = {ili: known[synset] for synset, ili in synset_ilis(lexicon.db).items() if ili}
    with lzma.open(USAGE_TABLE, "rt", encoding="utf-8") as lines:
        for row in (UsageRow(*x.rstrip("\n").split("\t")) for x in lines if x[0] != "#"):
            if (name := getattr(row, column)) and (synset := known.get(name)) is not None:
                yield synset, row
