"""Giving articles their bags of lemmas.

A bag depends on the lexicon, which supplies multiword lemmas and the user's own tables. So it is
made when a method first needs it, and again when that language's sources have changed.
"""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from importlib.metadata import version
from typing import TypeVar

from wngraph.corpus.lexicon import Lexicon
from wngraph.progress import log, task
from wngraph.store import pages, runs
from wngraph.text.analyser import Analyser

T = TypeVar("T")

# Raise it when a change to `wngraph.text` alters bags.
_RULES = 2
_ARTICLES_A_BATCH = 250


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def ensure_bags(lexicon: Lexicon, languages: Iterable[str]) -> None:
    for lang in sorted(languages):
        used = [source.fingerprint for source in lexicon.vocabulary_sources(lang)]
        analysis = runs.digest([_RULES, version("simplemma"), used])
        if articles := pages.articles_to_analyse(lexicon.db, lexicon.page_sources, lang, analysis):
            _analyse(lexicon, lang, articles, analysis)


def _analyse(lexicon: Lexicon, lang: str, articles: list[str], analysis: str) -> None:
    if len(articles) > _ARTICLES_A_BATCH:
        log.info("Lemmatising %s articles in %s", f"{len(articles):,}", lang)
    analyser = Analyser(lexicon.vocabulary(lang))
    saving: Future[None] | None = None
    with (
        task(f"Lemmatising {lang}", len(articles), "articles") as advance,
        ThreadPoolExecutor(1) as writer,
    ):
        for batch in batches(articles, _ARTICLES_A_BATCH):
            bags = {
                article: analyser.bag(f"{title}.\n{text}")
                for article, title, text in pages.article_texts(lexicon.db, batch)
            }
            if saving:
                saving.result()
            saving = writer.submit(pages.save_bags, lexicon.db, bags, analysis)
            advance(len(batch))
        if saving:
            saving.result()
