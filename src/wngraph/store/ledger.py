"""A language's decisions, for a process that goes on reading and changing them."""

import threading
from collections.abc import Sequence

from wngraph.store import decisions, journal
from wngraph.store.database import Database
from wngraph.store.decisions import Decision, Place, place_of
from wngraph.store.runs import Run
from wngraph.store.statements import Change


class Ledger:
    """It reads them again only when another process has changed them."""

    def __init__(self, db: Database, lang: str) -> None:
        self._db, self._lang, self._lock = db, lang, threading.Lock()
        self._stored: dict[Place, Decision] = {}
        self.stamp: str | None = None
        self._is_outdated = True

    def outdate(self) -> None:
        """Which of them apply depends on the English WordNet too."""
        self._is_outdated = True

    def current(self) -> dict[Place, Decision]:
        """The stored ones, as the journal's changes will leave them."""
        with self._lock:
            waiting = journal.waiting(self._db)
            stored = self._fresh()
        return self._with(stored, [each for changes in waiting.values() for each in changes])

    def last_known(self) -> dict[Place, Decision]:
        """The same without asking the database."""
        waiting = [each for changes in journal.waiting(self._db).values() for each in changes]
        return self._with(self._stored, waiting)

    def store(self, changes: Sequence[Change], runs: Sequence[Run]) -> None:
        """Save them, and make these runs' links agree. The caller has the database's lock."""
        with self._lock:
            stored = self._fresh()
            changed, self.stamp = decisions.record(self._db, stored, changes)
            self._stored = stored | changed
        # A rebuild may have dropped a concept whose word is now accepted again.
        concepts = {place_of(each.synset) for each in changed.values() if each.is_accepted}
        changed = {place: stored[place] for place in concepts & stored.keys()} | changed
        for run in runs:
            decisions.apply_these(self._db, run, list(changed.values()))

    def _fresh(self) -> dict[Place, Decision]:
        stamp = decisions.stamp(self._db)
        if self._is_outdated or stamp != self.stamp:
            self._stored, self.stamp = decisions.by_place(self._db, self._lang), stamp
            self._is_outdated = False
        return self._stored

    def _with(self, stored: dict[Place, Decision], changes: list[Change]) -> dict[Place, Decision]:
        own = [change for change in changes if change.lang == self._lang]
        return stored | decisions.changed_by(own, stored) if own else stored
