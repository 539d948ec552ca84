"""The English WordNet's synsets, numbered for use in arrays."""

from functools import cached_property

import numpy as np
from scipy import sparse

from wngraph.store import lexical
from wngraph.store.database import Database


def undirected(size: int, starts: list[int], ends: list[int]) -> sparse.csr_array[np.bool_]:
    """The adjacency matrix of a graph with an edge between each start and its end."""
    rows, columns = np.array(starts + ends, np.int32), np.array(ends + starts, np.int32)
    return sparse.csr_array((np.ones(len(rows), bool), (rows, columns)), shape=(size, size))


class WordNet:
    def __init__(self, db: Database) -> None:
        self._db = db
        rows = lexical.synsets(db)
        self.ids: list[str] = [row[0] for row in rows]
        self.names: list[str] = [row[1] for row in rows]
        self.glosses: list[str] = [row[2] for row in rows]
        self.examples: list[list[str]] = [row[3] for row in rows]
        self.number = {identifier: number for number, identifier in enumerate(self.ids)}

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def relations(self) -> list[tuple[int, str, int]]:
        rows = lexical.relations(self._db)
        return sorted((self.number[start], kind, self.number[end]) for start, kind, end in rows)

    @cached_property
    def graph(self) -> sparse.csr_array[np.bool_]:
        """Every relation, taken both ways."""
        starts, ends = [r[0] for r in self.relations], [r[2] for r in self.relations]
        return undirected(len(self), starts, ends)

    def matrix(self, *kinds: str) -> sparse.csr_array[np.float64]:
        """1 from the start to the end of each relation of these types."""
        pairs = np.array([r[::2] for r in self.relations if r[1] in kinds], np.int32).reshape(-1, 2)
        return sparse.csr_array((np.ones(len(pairs)), pairs.T), shape=(len(self), len(self)))
