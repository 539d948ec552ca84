"""The English WordNet's synsets and relations. Synsets are numbered in order of id."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from scipy import sparse

from wngraph.lexicon.matrices import Array, Matrix, marks, matrix, undirected
from wngraph.lexicon.strings import StringLists, Strings
from wngraph.readers.records import CONTENT_POS, UNKNOWN_POS
from wngraph.readers.relations import RELATION_TYPES
from wngraph.store import lexical
from wngraph.store.database import Database

POS_LETTERS = (*CONTENT_POS, UNKNOWN_POS)
POS_NUMBERS = {pos: number for number, pos in enumerate(POS_LETTERS)}
ANY_POS = POS_NUMBERS[UNKNOWN_POS]


@dataclass(frozen=True, eq=False)
class WordNet:
    stored_ids: Strings
    names: Strings
    glosses: Strings
    examples: StringLists
    pos: Array
    """Places in `POS_LETTERS`."""
    lexfiles: Array
    """The number of each one's lexicographer file, or -1."""
    relations: Array
    """Rows of a start, a place in `RELATION_TYPES`, and an end."""
    graph: sparse.csr_array[np.bool_]
    """Every relation, taken both ways."""

    @classmethod
    def read(cls, db: Database) -> Self:
        synsets = lexical.synsets(db)
        number = {synset.id: n for n, synset in enumerate(synsets)}
        kinds = {kind: n for n, kind in enumerate(RELATION_TYPES)}
        found = [(number[a], kinds[kind], number[b]) for a, kind, b in lexical.relations(db)]
        relations = np.array(sorted(found), np.int32).reshape(-1, 3)
        return cls(
            Strings.of(list(number)),
            Strings.of([synset.name for synset in synsets]),
            Strings.of([synset.gloss for synset in synsets]),
            StringLists.of([synset.examples for synset in synsets]),
            np.array([POS_NUMBERS[synset.id[-1]] for synset in synsets], np.int8),
            np.array([synset.lexfile for synset in synsets], np.int16),
            relations,
            undirected(len(synsets), relations[:, 0], relations[:, 2]),
        )

    def __len__(self) -> int:
        return len(self.pos)

    @cached_property
    def ids(self) -> list[str]:
        return list(self.stored_ids)

    @cached_property
    def number(self) -> dict[str, int]:
        return dict(zip(self.ids, range(len(self)), strict=True))

    def related(self, *kinds: str) -> Matrix:
        """1 from the start to the end of each relation of these types."""
        wanted = np.isin(self.relations[:, 1], [RELATION_TYPES.index(kind) for kind in kinds])
        starts, _, ends = self.relations[wanted].T
        return marks(matrix(starts, ends, (len(self), len(self))))

    @cached_property
    def hypernyms(self) -> Matrix:
        return self.related("HYPERNYM", "INSTANCE_HYPERNYM")

    @cached_property
    def hyponyms(self) -> Matrix:
        return self.hypernyms.T.tocsr()

    @cached_property
    def similar(self) -> Matrix:
        return self._both_ways("SIMILAR_TO", "VERB_GROUP", "ALSO_SEE")

    @cached_property
    def derived(self) -> Matrix:
        return self._both_ways("DERIVATION", "PERTAINYM", "PARTICIPLE", "ATTRIBUTE")

    def _both_ways(self, *kinds: str) -> Matrix:
        one_way = self.related(*kinds)
        return marks(one_way + one_way.T)
