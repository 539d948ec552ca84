"""Look-up and tagging for other programs, which thus pay no start-up."""

import threading
from typing import Annotated

from fastapi import APIRouter, Body, Query

from wngraph.browse.lookup import WordSense, look_up
from wngraph.store import decisions, runs
from wngraph.store.database import Database
from wngraph.store.sources import all_sources
from wngraph.tagging.tagger import Tag, Tagger
from wngraph.text.languages import ENGLISH, language_tag

_LONGEST_WORD = 1000
_LONGEST_TEXT = 200_000


def program_routes(db: Database) -> APIRouter:
    routes, taggers = APIRouter(prefix="/api", tags=["For programs"]), _Taggers(db)

    @routes.get("/lookup")
    def lookup(
        word: Annotated[str, Query(min_length=1, max_length=_LONGEST_WORD)], lang: str = ENGLISH
    ) -> list[WordSense]:
        """A word's senses in the loaded wordnets and in the built one, with the likeliest first."""
        return look_up(db, word, lang)

    @routes.post("/tag")
    def tag(
        text: Annotated[str, Body(max_length=_LONGEST_TEXT)], lang: Annotated[str, Body()] = ENGLISH
    ) -> list[Tag]:
        """A tag for each content word of the text, in order."""
        return taggers.tag(text, language_tag(lang))

    return routes


class _Taggers:
    """One for each language, made again when its sources, wordnet or decisions have changed."""

    def __init__(self, db: Database) -> None:
        self._db, self._lock = db, threading.Lock()
        self._made: dict[str, tuple[object, Tagger]] = {}

    def tag(self, text: str, lang: str) -> list[Tag]:
        run = runs.latest_mapping(self._db, lang)
        built = run and (run.id, run.recipe, run.state, decisions.stamp(self._db))
        state = [source.content for source in all_sources(self._db)], built
        with self._lock:
            if lang not in self._made or self._made[lang][0] != state:
                # A sentence's graph is ranked here in less time than it takes to send it to GDS.
                self._made[lang] = state, Tagger(self._db, lang, engine="local")
            return self._made[lang][1](text)
