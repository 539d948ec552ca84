"""Counts of lemmas, made from a text file or from the loaded Wikipages, and cached."""

import hashlib
import re
import zipfile
from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wngraph import files, folders
from wngraph.batches import batches
from wngraph.errors import InputError, StateError, WngraphError
from wngraph.progress import log, task
from wngraph.readers.lines import read_lines
from wngraph.store import pages, runs
from wngraph.store.database import Database
from wngraph.store.sources import whole_sources
from wngraph.text import morphology
from wngraph.text.tokens import tokenise
from wngraph.translate.contexts import lemma_keys
from wngraph.translate.scorers.counts import Ngram, NgramCounts

MOST_TOKENS = 200_000_000

# Raise it when a change here or in `wngraph.text` alters counts.
_RULES = 1
_ORDER = 3
_BITS = 21
_ARTICLES_A_BATCH = 500
_TAGGED = re.compile(r"\[?(\S+)/[A-Za-z]+(?:\][a-z]+)?")


class CorpusCounts(NgramCounts):
    """Every trigram is one number in a sorted array, so a shorter n-gram is a range of it."""

    def __init__(self, lang: str, identity: object, lines: Callable[[], Iterable[str]]) -> None:
        self._lang, self._base = lang, _base_forms(lang)
        name = runs.digest([_RULES, version("simplemma"), lang, identity])
        path = folders.cache() / f"counts-{name}.npz"
        try:
            with np.load(path) as saved:
                words, self._trigrams = saved["words"].tobytes().decode(), saved["trigrams"]
        except OSError, ValueError, EOFError, zipfile.BadZipFile:
            words, self._trigrams = self._index(lines())
            path.parent.mkdir(parents=True, exist_ok=True)
            with files.replacing(path) as draft, draft.open("wb") as stream:
                np.savez(stream, words=np.frombuffer(words.encode(), "u1"), trigrams=self._trigrams)
        self._ids = {word: number for number, word in enumerate(words.split("\n"), 1)}
        super().__init__(len(self._trigrams))

    def count(self, ngram: Ngram) -> float:
        """Beyond three tokens, the count of the rarest trigram, which is an upper bound."""
        if len(ngram) > _ORDER:
            return min(self.count(ngram[n : n + _ORDER]) for n in range(len(ngram) - _ORDER + 1))
        number = 0
        for word in ngram:
            if word not in self._ids:
                return 0
            number = number << _BITS | self._ids[word]
        shift = _BITS * (_ORDER - len(ngram))
        search = self._trigrams.searchsorted
        return int(search((number + 1 << shift) - 1, "right") - search(number << shift))

    def spell(self, text: str) -> Ngram:
        if (whole := self._base(text)) in self._ids:
            return (whole,)
        return tuple(map(self._base, tokenise(text, self._lang)))

    def _index(self, lines: Iterable[str]) -> tuple[str, NDArray[np.int64]]:
        """The words in order of id, and the trigrams. Id 0 ends a line."""
        ids: dict[str, int] = {}
        stream = array("i")
        for line in lines:
            bases = map(self._base, self._tokens(line))
            stream.extend([ids.setdefault(base, len(ids) + 1) for base in bases] + [0])
            if len(stream) > MOST_TOKENS or len(ids) >= 1 << _BITS:
                raise WngraphError(
                    f"the text has over {MOST_TOKENS:,} tokens or {1 << _BITS:,} distinct words; "
                    "make an ARPA model of it, and give that with --ngrams"
                )
        if not ids:
            raise WngraphError("the text to count has no words")
        tokens = np.array(stream + array("i", [0, 0]), np.int64)
        trigrams = (tokens[:-2] << _BITS | tokens[1:-1]) << _BITS | tokens[2:]
        return "\n".join(ids), np.sort(trigrams[tokens[:-2] > 0])

    def _tokens(self, line: str) -> list[str]:
        """A line of `word/tag` pairs keeps its own tokens."""
        tagged = []
        for field in line.split():
            if not (match := _TAGGED.fullmatch(field)):
                return tokenise(line, self._lang)
            tagged.append(match[1])
        return tagged


@cache
def _base_forms(lang: str) -> Callable[[str], str]:
    """Synonyms come as lemmas, so they must meet every form of themselves."""
    lemma_key, stem = lemma_keys(lang), morphology.stemmer(lang)
    if stem is None or morphology.lemmatiser(lang):
        return lemma_key
    return lru_cache(maxsize=1_000_000)(lambda token: stem(lemma_key(token)))


def text_counts(path: Path, lang: str) -> CorpusCounts:
    def lines() -> Iterator[str]:
        found = False
        with task(f"Counting {path.name}", None, "lines") as advance:
            for _, line in read_lines(path):
                found = found or bool(line.strip())
                yield line
                advance(1)
        if not found:
            raise InputError(path, "the file is empty")

    with path.open("rb") as stream:
        return CorpusCounts(lang, hashlib.file_digest(stream, "sha256").hexdigest(), lines)


def wikipage_counts(db: Database, lang: str) -> CorpusCounts:
    sources = [source for source in whole_sources(db) if lang in source.text_languages]
    if not sources:
        raise StateError(
            f"no loaded Wikipage has text in {lang}; give --ngrams, --text, --search or --masked-lm"
        )

    def lines() -> Iterator[str]:
        articles = pages.articles_in(db, [source.name for source in sources], lang)
        log.info("Counting the n-grams of %s articles (once)", f"{len(articles):,}")
        with task("Counting", len(articles), "articles") as advance:
            for batch in batches(articles, _ARTICLES_A_BATCH):
                for article in pages.article_texts(db, batch):
                    yield from article.text.splitlines()
                advance(len(batch))

    return CorpusCounts(lang, sorted(str(source.content) for source in sources), lines)
