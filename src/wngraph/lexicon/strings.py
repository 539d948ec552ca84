"""Many strings as two arrays, so that a file can hold them and only those used are decoded."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Self

import numpy as np

from wngraph.lexicon.matrices import Array

_END = "\0"


@dataclass(frozen=True, eq=False)
class Strings:
    utf8: Array
    starts: Array

    @classmethod
    def of(cls, strings: Sequence[str]) -> Self:
        text = _END.join([*strings, ""])
        if text.count(_END) != len(strings):
            return cls.of([each.replace(_END, " ") for each in strings])
        utf8 = np.frombuffer(text.encode(), np.uint8)
        return cls(utf8, np.concatenate([[0], np.flatnonzero(utf8 == 0) + 1]))

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, number: int) -> str:
        return str(self.utf8.data[self.starts[number] : self.starts[number + 1] - 1], "utf-8")

    def __iter__(self) -> Iterator[str]:
        return iter(self.between(0, len(self)))

    def between(self, start: int, stop: int) -> list[str]:
        return str(self.utf8.data[self.starts[start] : self.starts[stop]], "utf-8").split(_END)[:-1]

    def take(self, numbers: Array) -> list[str]:
        utf8, starts, ends = self.utf8.data, self.starts[numbers], self.starts[numbers + 1] - 1
        spans = zip(starts.tolist(), ends.tolist(), strict=True)
        return [str(utf8[start:end], "utf-8") for start, end in spans]


@dataclass(frozen=True, eq=False)
class StringLists:
    """A list of strings for each number."""

    strings: Strings
    starts: Array

    @classmethod
    def of(cls, lists: Sequence[Sequence[str]]) -> Self:
        return cls(Strings.of(list(chain.from_iterable(lists))), np.cumsum([0, *map(len, lists)]))

    def __getitem__(self, number: int) -> list[str]:
        return self.strings.between(self.starts[number], self.starts[number + 1])

    def __iter__(self) -> Iterator[list[str]]:
        strings = list(self.strings)
        return (strings[start:stop] for start, stop in pairwise(self.starts.tolist()))

    @property
    def sizes(self) -> Array:
        return np.diff(self.starts)


def numbered(*lists: Iterable[str]) -> tuple[list[str], list[Array]]:
    """The distinct strings in order, and each list as places among them."""
    held = [list(each) for each in lists]
    # A dictionary keeps runs that are already in order, which sorting is quick to merge.
    distinct = sorted(dict.fromkeys(chain.from_iterable(held)))
    place = dict(zip(distinct, range(len(distinct)), strict=True)).__getitem__
    return distinct, [np.fromiter(map(place, each), np.int32, len(each)) for each in held]
