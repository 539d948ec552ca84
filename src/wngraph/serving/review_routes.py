"""What the page asks of the server."""

from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Body, HTTPException, Query, Response

from wngraph.errors import WngraphError
from wngraph.review import queues
from wngraph.review.actions import Action
from wngraph.review.reviewers import LONGEST_NAME, LONGEST_WORD
from wngraph.review.screens import SearchScreen, SynsetScreen, WordScreen
from wngraph.serving.desks import Desk, Desks
from wngraph.store import freshness, runs
from wngraph.store.database import Database
from wngraph.store.precision import precision_sentence
from wngraph.store.sources import all_sources
from wngraph.text.spelling import tidy

_QUEUES = (*queues.OF_A_RUN, queues.DISAGREEMENTS)
_MOST_ACTIONS = 200

Text = Annotated[str, Query(min_length=1, max_length=10 * LONGEST_WORD)]
Start = Annotated[int, Query(ge=0)]


def review_routes(db: Database, desks: Desks, reviewer: str, first: str | None) -> APIRouter:
    """`reviewer` and the language `first` are offered to a new visitor."""
    routes = APIRouter(prefix="/api/review", tags=["The review page's own, which may change"])

    @routes.get("")
    def languages() -> Response:
        """The languages that have a built wordnet."""
        built = sorted(runs.latest_mappings(db), key=lambda lang: lang != first)
        return _json({"languages": built, "reviewer": reviewer})

    @routes.get("/{lang}/status")
    def status(lang: str) -> Response:
        """Progress and precision. A queue that is still being made has none."""
        desk = desks.current(lang)
        decided = desk.ledger.current()
        asked = {name: desk.queue(name, decided) for name in _QUEUES}
        ready = {name: each.result() for name, each in asked.items() if each.done()}
        sample = ready.get(queues.SAMPLE)
        measured = sample.measure(decided) if isinstance(sample, queues.SampleQueue) else None
        return _json(
            {
                "version": desk.version,
                "stamp": desk.ledger.stamp,
                "notice": _notice(db, desk),
                "waiting": desks.saver.waiting,
                "queues": dict.fromkeys(_QUEUES)
                | {n: q.progress(decided) for n, q in ready.items()},
                "precision": measured and measured.as_dict(),
                "sentence": precision_sentence(measured) if sample else None,
            }
        )

    @routes.get("/{lang}/queues/{name}")
    def next_task(lang: str, name: str, start: Start = 0, version: str | None = None) -> Response:
        """The first task that is not done, from a place in that version of the queue."""
        if name not in _QUEUES:
            raise HTTPException(404, f"no queue is called {name!r}")
        desk = desks.current(lang)
        queue = desk.queue(name, decided := desk.ledger.current()).result()
        at = queue.first_open(decided, start if version == desk.version else 0)
        task = None if at is None else queue.tasks[at]
        place = {"position": at, "version": desk.version}
        return _json({"task": task, "progress": queue.progress(decided), **place})

    @routes.get("/{lang}/word")
    def word(
        lang: str,
        word: Text,
        sense: Annotated[int | None, Query(ge=0)] = None,
        synset: str | None = None,
        gloss: str | None = None,
    ) -> Response:
        """A word's senses and their candidates."""
        desk = desks.current(lang)
        return _shown(desk, desk.screens().word(word, sense, synset, gloss))

    @routes.get("/{lang}/synset")
    def synset(lang: str, id: Text, start: Start = 0) -> Response:
        """A synset, its words and its place in the hierarchy."""
        desk = desks.current(lang)
        if (screen := desk.screens().synset(id, start)) is None:
            raise HTTPException(404, f"no synset is {id!r}")
        return _shown(desk, screen)

    @routes.get("/{lang}/search")
    def search(lang: str, text: Text) -> Response:
        """Words of the language or of English, and their synsets."""
        desk = desks.current(lang)
        return _shown(desk, desk.screens().search(tidy(text)))

    @routes.post("/{lang}/decisions")
    def decide(
        lang: str,
        reviewer: Annotated[str, Body(max_length=LONGEST_NAME)],
        actions: Annotated[list[Action], Body(max_length=_MOST_ACTIONS)],
    ) -> Response:
        """Save them, all or none."""
        if not tidy(reviewer):
            raise WngraphError("write your name, so that others can see who decided")
        return _json({"receipt": desks.last_known(lang).act(tidy(reviewer), actions)})

    @routes.post("/{lang}/undo")
    def undo(lang: str, receipt: Annotated[str, Body(embed=True)]) -> Response:
        """Take back the decisions that gave this receipt."""
        desks.last_known(lang).undo(receipt)
        return _json({})

    return routes


def _notice(db: Database, desk: Desk) -> str | None:
    again = f"`{freshness.command(desk.run)}`"
    if desk.run.state == runs.UNFINISHED:
        return f"This wordnet is being built. If that was stopped, run {again}."
    if desk.run.state == runs.STALE or freshness.newer_sources(desk.run, all_sources(db)):
        return f"Its sources have changed since this wordnet was built. To renew it, run {again}."
    return None


def _shown(desk: Desk, screen: WordScreen | SynsetScreen | SearchScreen) -> Response:
    desk.shown |= screen.synsets
    return _json(screen)


def _json(value: object) -> Response:
    def as_object(named_tuple: Any) -> Any:
        return named_tuple._asdict()

    return Response(orjson.dumps(value, default=as_object), media_type="application/json")
