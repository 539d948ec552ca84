"""Giving nodes their numbers in the store, which spares the importer a third of its work."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from wngraph.errors import StateError


class NodeNumbers:
    """The nodes of one label, counted from `first` in the order of their ids' first appearance.

    It keeps the ids' hashes, 16 bytes a node, so it holds only within one process.
    """

    def __init__(self, batches: Iterable[Sequence[str]], first: int) -> None:
        hashes = np.concatenate([_hashes(ids) for ids in batches])
        self._hashes, places = np.unique(hashes, return_index=True)
        self.is_new = np.zeros(len(hashes), bool)
        """For each id given, whether it had not come before."""
        self.is_new[places] = True
        self._numbers = (np.cumsum(self.is_new) + (first - 1))[places]

    def find(self, ids: Sequence[str]) -> list[int]:
        hashes = _hashes(ids)
        places = np.searchsorted(self._hashes, hashes) % len(self._hashes)
        if len(unknown := np.flatnonzero(self._hashes[places] != hashes)):
            raise StateError(f"a row points to {ids[unknown[0]]}, which no source has")
        numbers: list[int] = self._numbers[places].tolist()
        return numbers


def _hashes(ids: Sequence[str]) -> NDArray[np.int64]:
    return np.fromiter(map(hash, ids), np.int64, len(ids))
