"""Giving articles their bags of lemmas.

A bag depends on the lexicon, which supplies multiword lemmas and the user's own tables. So it is
made when a method first needs it, and again when that language's sources have changed.
"""

import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

from wngraph import workers
from wngraph.batches import batches
from wngraph.code_versions import BAGS
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.vocabulary import vocabulary_of, vocabulary_sources
from wngraph.progress import log, task
from wngraph.store import pages, runs
from wngraph.text.analyser import Analyser, Vocabulary
from wngraph.threads import ahead

_ARTICLES_A_BATCH = 250
_FEW_BATCHES = 12
_MANY_ARTICLES = 50_000
# At once. A language's tables take up to 350 MB.
_MOST_LANGUAGES = 4


class _BagJob(NamedTuple):
    lang: str
    articles: list[str]
    analysis: str


class _Bagger:
    """It travels to a worker as a vocabulary, and there makes an analyser for each thread."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._own = vocabulary, threading.local()

    def __reduce__(self) -> tuple[Any, ...]:
        return _Bagger, (self._vocabulary,)

    def __call__(self, articles: list[pages.ArticleText]) -> dict[str, Counter[str]]:
        if not hasattr(self._own, "analyser"):
            self._own.analyser = Analyser(self._vocabulary)
        bag = self._own.analyser.bag
        return {article: bag(f"{title}.\n{text}") for article, title, text in articles}


def ensure_bags(
    lexicon: Lexicon, languages: Iterable[str], page_ids: Sequence[str] | None = None
) -> None:
    """For those pages, or else for all that have English text."""
    db, jobs = lexicon.db, []
    for lang in sorted(languages):
        used = [source.content for source in vocabulary_sources(lexicon, lang)]
        analysis = runs.digest([BAGS.version, used])
        if articles := pages.articles_to_analyse(
            db, lexicon.page_sources, lang, analysis, page_ids
        ):
            jobs.append(_BagJob(lang, articles, analysis))
    jobs.sort(key=lambda job: -len(job.articles))
    total = sum(len(job.articles) for job in jobs)
    if total > _ARTICLES_A_BATCH:
        log.info("Lemmatising %s articles in %s", f"{total:,}", ", ".join(j.lang for j in jobs))
    # Each process pays for a language's tables and for every token that is new to it, so it is
    # cheaper to share out languages than one language's articles, unless those are very many.
    apart = [job for job in jobs if _ARTICLES_A_BATCH < len(job.articles) < _MANY_ARTICLES]
    if len(apart) < 2 or workers.has_cluster():
        apart = []
    stopped = threading.Event()

    def analyse(job: _BagJob) -> None:
        bagger = _Bagger(vocabulary_of(lexicon, job.lang))
        texts = ahead(partial(pages.article_texts, db), batches(job.articles, _ARTICLES_A_BATCH))
        bags = (
            workers.on_cores(bagger, texts, processes=1)
            if job in apart
            else workers.spread(bagger, texts, few=_FEW_BATCHES)
        )
        with closing(bags):
            for saved in ahead(partial(pages.save_bags, db, analysis=job.analysis), bags):
                advance(saved)
                if stopped.is_set():
                    return

    if apart:
        _ = lexicon.words  # Before the threads race to make it.
    with task("Lemmatising", total, "articles") as advance:
        for job in jobs:
            if job not in apart:
                analyse(job)
        with ThreadPoolExecutor(min(workers.cores(), _MOST_LANGUAGES) if apart else 1) as pool:
            try:
                list(pool.map(analyse, apart))
            finally:
                stopped.set()  # The pool waits for its threads, even after Ctrl-C.
