"""Taking decisions from the journal to the database, in a thread that may wait for a build."""

import threading
from collections.abc import Sequence

from wngraph.errors import ServerError, WngraphError
from wngraph.progress import log
from wngraph.store import journal, runs, schema
from wngraph.store.database import Database
from wngraph.store.ledger import Ledger
from wngraph.store.statements import Change

_RETRY_SECONDS = 5
_CLOSING_SECONDS = 3


class Saver:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._ledgers: dict[str, Ledger] = {}
        self._asked = threading.Event()
        self._is_closed = self._is_database_wanted = False
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._asked.set()
        self._thread.start()

    def ledger(self, lang: str) -> Ledger:
        return self._ledgers.setdefault(lang, Ledger(self._db, lang))

    def save(self, changes: Sequence[Change]) -> None:
        """They are safe when this returns."""
        journal.add(self._db, changes)
        self._asked.set()

    @property
    def waiting(self) -> int:
        return len(journal.waiting(self._db))

    def wake_database(self) -> None:
        """As any command would. Only a user's request does, so that `server stop` has its way."""
        self._is_database_wanted = True
        self._asked.set()

    def close(self) -> None:
        self._is_closed = True
        self._asked.set()
        self._thread.join(_CLOSING_SECONDS)

    def _work(self) -> None:
        last_failure = None
        is_last = False
        while not is_last:
            self._asked.wait(_RETRY_SECONDS)
            self._asked.clear()
            is_last = self._is_closed
            try:
                self._catch_up()
                last_failure = None
            except (WngraphError, OSError) as error:
                if str(error) != last_failure:
                    log.warning("Decisions wait on disk until this is put right: %s", error)
                last_failure = str(error)

    def _catch_up(self) -> None:
        if not (self._is_database_wanted or self.waiting):
            return
        with self._db.exclusive():
            try:
                version = schema.check(self._db)
            except ServerError:
                if self._db.server is None or self._is_closed:
                    raise
                self._db.server.start()
                self._db.close()  # It may have other ports now.
                version = schema.check(self._db)
            finally:
                self._is_database_wanted = False
            if version is not None:  # A database that was emptied takes them at its next build.
                self._store_waiting()

    def _store_waiting(self) -> None:
        with journal.taking(self._db) as waiting:
            finished = [run for run in runs.all_runs(self._db) if run.state == runs.FINISHED]
            for lang, changes in waiting.items():
                self.ledger(lang).store(changes, [run for run in finished if run.lang == lang])
