"""Counts as the paper had them: a search service's hits for the n-gram in quotes."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from wngraph import folders
from wngraph.errors import InputError
from wngraph.progress import task
from wngraph.text.tokens import is_word
from wngraph.translate.contexts import Context, Window, word_separator
from wngraph.translate.scorers.counts import Ngram, NgramCounts
from wngraph.translate.scorers.scorer import Fits
from wngraph.translate.scorers.service import SearchService


class SearchCounts(NgramCounts):
    # The paper's best, which also costs just one query a synonym.
    window = "-1,0,1"
    decision = "p-ngram"

    def __init__(self, path: Path, lang: str) -> None:
        self._path, self._service = path, SearchService(path)
        self._join = word_separator(lang).join
        self._asked = 0
        self._advance: Callable[[int], object] = int
        super().__init__(self._service.settings.total)

    def fits(self, contexts: Sequence[Context], words: Sequence[str], window: Window) -> Fits:
        with task("Searching", None, "queries") as self._advance:
            return super().fits(contexts, words, window)

    def spell(self, text: str) -> Ngram:
        """Search engines ignore punctuation, and a quote would end the phrase."""
        return tuple(filter(is_word, text.replace('"', " ").replace("\\", " ").split()))

    def count(self, ngram: Ngram) -> float:
        settings, query = self._service.settings, f'"{self._join(ngram)}"'
        # A digest, so that the cache holds neither the user's text nor anything of the address.
        digest = sha256(repr((settings.url, settings.count, query)).encode()).digest()
        path = folders.cache() / "search-hits.sqlite"
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(path, timeout=60)) as store, store:
                store.execute("CREATE TABLE IF NOT EXISTS hits (query BLOB PRIMARY KEY, hits REAL)")
                for (hits,) in store.execute("SELECT hits FROM hits WHERE query = ?", [digest]):
                    return float(hits)
                hits = self._ask(query)
                store.execute("INSERT OR REPLACE INTO hits VALUES (?, ?)", [digest, hits])
                return float(hits)
        except sqlite3.Error as error:
            raise InputError(path, f"{error}. It is only a cache: delete it") from error

    def _ask(self, query: str) -> float:
        if self._asked >= self._service.settings.most_queries:
            raise InputError(
                self._path,
                f"stopped after {self._asked:,} queries, whose counts are cached; run the command "
                "again to go on, or raise most_queries",
            )
        self._asked += 1
        self._advance(1)
        return self._service.hits(query)
