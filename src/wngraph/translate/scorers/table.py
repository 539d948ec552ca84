"""Counts from the user's table."""

from collections import Counter
from functools import cache
from pathlib import Path

from wngraph.progress import task
from wngraph.readers import ngram_counts
from wngraph.text.spelling import match_key
from wngraph.translate.contexts import word_separator
from wngraph.translate.reading import reading
from wngraph.translate.scorers.counts import Ngram, NgramCounts

_LONGEST = 7


class CountTable(NgramCounts):
    def __init__(self, path: Path, lang: str) -> None:
        self._key = cache(lambda word: match_key(word, lang))
        orders: dict[int, dict[Ngram, float]] = {order: {} for order in range(1, _LONGEST + 1)}
        with reading(path) as document, task(f"Reading {path.name}", None, "rows") as advance:
            for words, count in ngram_counts.read(document):
                if len(ngram := tuple(map(self._key, words))) in orders:
                    orders[len(ngram)][ngram] = orders[len(ngram)].get(ngram, 0) + count
                advance(1)
        for order in range(_LONGEST, 1, -1):
            orders[order - 1] = _implied(orders[order]) | orders[order - 1]
        # Without spaces, so that a table and a text need not be segmented alike.
        self._join = word_separator(lang).join
        self._counts: dict[str, float] = {}
        for counts in orders.values():
            for ngram, count in counts.items():
                text = self._join(ngram)
                self._counts[text] = max(count, self._counts.get(text, 0))
        super().__init__(sum(orders[1].values()))

    def count(self, ngram: Ngram) -> float:
        return self._counts.get(self._join(ngram), 0)

    def spell(self, text: str) -> Ngram:
        return tuple(map(self._key, text.split()))


def _implied(counts: dict[Ngram, float]) -> dict[Ngram, float]:
    """The least counts of n-grams one word shorter, for a table that does not list them."""
    starts, ends = Counter[Ngram](), Counter[Ngram]()
    for ngram, count in counts.items():
        starts[ngram[:-1]] += int(count)
        ends[ngram[1:]] += int(count)
    return dict(starts | ends)
