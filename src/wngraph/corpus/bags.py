"""Giving articles their bags of lemmas.

A bag depends on the lexicon, which supplies multiword lemmas and the user's own tables. So it is
made when a method first needs it, and again when that language's sources have changed.
"""

import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from importlib.metadata import version
from typing import Any

from wngraph import workers
from wngraph.batches import batches
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.vocabulary import vocabulary_of, vocabulary_sources
from wngraph.progress import log, task
from wngraph.store import pages, runs
from wngraph.text.analyser import Analyser, Vocabulary
from wngraph.threads import ahead

# Raise it when a change to `wngraph.text` alters bags.
_RULES = 2
_ARTICLES_A_BATCH = 250
_FEW_BATCHES = 12


class _Bagger:
    """It travels to a worker as a vocabulary, and there makes an analyser for each thread."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._own = vocabulary, threading.local()

    def __reduce__(self) -> tuple[Any, ...]:
        return _Bagger, (self._vocabulary,)

    def __call__(self, articles: list[list[str]]) -> dict[str, Counter[str]]:
        if not hasattr(self._own, "analyser"):
            self._own.analyser = Analyser(self._vocabulary)
        bag = self._own.analyser.bag
        return {article: bag(f"{title}.\n{text}") for article, title, text in articles}


def ensure_bags(
    lexicon: Lexicon, languages: Iterable[str], page_ids: Sequence[str] | None = None
) -> None:
    """For those pages, or else for all that have English text."""
    db, sources = lexicon.db, lexicon.page_sources
    for lang in sorted(languages):
        used = [source.fingerprint for source in vocabulary_sources(lexicon, lang)]
        analysis = runs.digest([_RULES, version("simplemma"), used])
        if articles := pages.articles_to_analyse(db, sources, lang, analysis, page_ids):
            _analyse(lexicon, lang, articles, analysis)


def _analyse(lexicon: Lexicon, lang: str, articles: list[str], analysis: str) -> None:
    if len(articles) > _ARTICLES_A_BATCH:
        log.info("Lemmatising %s articles in %s", f"{len(articles):,}", lang)
    texts = ahead(partial(pages.article_texts, lexicon.db), batches(articles, _ARTICLES_A_BATCH))
    bags = workers.spread(_Bagger(vocabulary_of(lexicon, lang)), texts, few=_FEW_BATCHES)
    with task(f"Lemmatising {lang}", len(articles), "articles") as advance:
        for saved in ahead(partial(pages.save_bags, lexicon.db, analysis=analysis), bags):
            advance(saved)
