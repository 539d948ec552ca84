"""What the server holds for each language, and renews when the language is built again."""

import threading
import uuid
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from wngraph.errors import ServerError, StateError
from wngraph.review import queues
from wngraph.review.actions import Acting, Action
from wngraph.review.queues import Queue
from wngraph.review.screens import Screens
from wngraph.serving.saver import Saver
from wngraph.store import runs
from wngraph.store.cards import SynsetCard
from wngraph.store.database import Database
from wngraph.store.decisions import Decided
from wngraph.store.runs import Run
from wngraph.store.statements import Change

_UNDOS_KEPT = 1000
_ANY_ENGLISH_WORD = "water"


class Desk:
    """One language's. It goes on showing a wordnet that is stale or is being built again."""

    def __init__(self, db: Database, run: Run, saver: Saver, worker: ThreadPoolExecutor) -> None:
        self._db, self._saver, self._worker, self._lang = db, saver, worker, str(run.lang)
        self.run, self.ledger = run, saver.ledger(self._lang)
        self.shown: dict[str, SynsetCard] = {}
        """The synsets that a reviewer has seen, which can be decided on without the database."""
        self._undos: OrderedDict[str, list[Change]] = OrderedDict()
        self._acting = threading.Lock()
        worker.submit(self._warm_up)
        self._renew()

    def follow(self, run: Run) -> None:
        self.run = run
        if run.id != self._made_from[0] or (
            run.state == runs.FINISHED and self._made_from != (run.id, run.recipe, run.state)
        ):
            self._renew()

    @property
    def version(self) -> str:
        """While it stays the same, so do the places in the queues."""
        return runs.digest(self._made_from)

    def screens(self) -> Screens:
        return Screens(self._db, self.run, self.ledger.current())

    def queue(self, name: str, decided: Decided) -> Future[Queue]:
        """A large wordnet's queues take some seconds, so they are made beside the requests."""
        if name == queues.DISAGREEMENTS:
            made: Future[Queue] = Future()
            made.set_result(queues.disagreements(decided))
            return made
        known = self._queues.get(name)
        if known is None or (known.done() and known.exception()):
            known = self._queues[name] = self._worker.submit(
                queues.OF_A_RUN[name], self._db, self.run
            )
        return known

    def act(self, reviewer: str, actions: Sequence[Action]) -> str | None:
        """All or none. Returns what `undo` takes, if anything changed."""
        with self._acting:
            if unseen := {s for action in actions for s in action.synsets} - self.shown.keys():
                self.shown |= self.screens().cards(unseen)
            acting = Acting(reviewer, self._lang, self._decided(), self.shown)
            if not (changes := [change for action in actions for change in acting.changes(action)]):
                return None
            self._saver.save(changes)
            self._undos[receipt := uuid.uuid4().hex] = acting.undoing(changes)
            if len(self._undos) > _UNDOS_KEPT:
                self._undos.popitem(last=False)
            return receipt

    def undo(self, receipt: str) -> None:
        with self._acting:
            if receipt not in self._undos:
                raise StateError("that is too long ago to undo; withdraw the decision instead")
            self._saver.save(self._undos[receipt])
            del self._undos[receipt]

    def _warm_up(self) -> None:
        """Neo4j takes most of a second to plan a query that it has not met."""
        screens = self.screens()
        found = screens.search(_ANY_ENGLISH_WORD)
        screens.word(next(iter(found.words), _ANY_ENGLISH_WORD), None, None, None)
        for synset in found.found[:1]:
            screens.synset(synset)

    def _decided(self) -> Decided:
        with suppress(ServerError):
            return self.ledger.current()
        return self.ledger.last_known()

    def _renew(self) -> None:
        self._made_from = (self.run.id, self.run.recipe, self.run.state)
        self._queues: dict[str, Future[Queue]] = {}
        self.ledger.outdate()
        for name in queues.OF_A_RUN:
            self.queue(name, {})


class Desks:
    def __init__(self, db: Database) -> None:
        self._db, self.saver = db, Saver(db)
        self._desks: dict[str, Desk] = {}
        self._worker, self._lock = ThreadPoolExecutor(2), threading.Lock()

    def current(self, lang: str) -> Desk:
        with self._lock:
            if (run := runs.latest_mapping(self._db, lang)) is None:
                raise StateError(f"{lang} has no built wordnet; run `wngraph build {lang}` first")
            if lang not in self._desks:
                self._desks[lang] = Desk(self._db, run, self.saver, self._worker)
            self._desks[lang].follow(run)
            return self._desks[lang]

    def last_known(self, lang: str) -> Desk:
        """Without the database, if the language has been asked for before."""
        return self._desks.get(lang) or self.current(lang)

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
        self.saver.close()
