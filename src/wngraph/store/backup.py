"""Backing up the managed database, as a dump that `neo4j-admin` can load too."""

import shutil
from pathlib import Path

from wngraph import files, overwriting
from wngraph.errors import InputError, ServerError, StateError
from wngraph.progress import log
from wngraph.server import admin, importer
from wngraph.server.managed import ManagedServer
from wngraph.store import decisions, schema
from wngraph.store.database import Database

_DUMP = "neo4j.dump"


def backup(db: Database, path: Path | str, *, force: bool = False) -> Path:
    """The server is stopped meanwhile, and started again."""
    path, server = Path(path), _managed(db)
    overwriting.check_output(path, overwriting.BACKUP, force)
    if not db.exists:
        raise StateError(f"there is no database in {server.home} to back up")
    with db.exclusive(), admin.workshop(server.home) as folder, server.lock():
        schema.is_blank(db)  # Starting it finishes any recovery, without which it cannot be dumped.
        decisions.record_waiting(db)
        db.close()
        log.info("Backing up; the server is stopped meanwhile")
        server.stop()
        try:
            admin.run(server.folder, ["database", "dump", "neo4j", "--to-path=../loading"], "dump")
            with files.replacing(path) as draft:
                shutil.copyfile(folder / _DUMP, draft)
        finally:
            server.start()
    return path


def restore(db: Database, path: Path | str, *, replace: bool = False) -> None:
    """A database that holds anything is replaced only if asked, and only by a whole dump."""
    path, server = Path(path), _managed(db)
    if not path.is_file():
        raise InputError(path, "no such file")
    with db.exclusive(), admin.workshop(server.home) as folder:
        if db.exists and not replace:
            _require_blank(db)
        log.info("Restoring %s", path)
        shutil.copyfile(path, folder / _DUMP)
        (folder / "conf").mkdir()
        try:
            admin.run(folder, ["database", "load", "neo4j", "--from-path=."], "read it")
        except ServerError as error:
            raise InputError(path, f"not a whole backup. {error}") from error
        # The tool refuses to put the log in the database's folder, where the server keeps it.
        for part in (folder / "data" / "transactions" / "neo4j").iterdir():
            part.replace(folder / importer.DATABASE / part.name)
        db.close()
        importer.adopt_database(server, folder)
        schema.usable_version(db)


def _require_blank(db: Database) -> None:
    if not schema.is_blank(db):
        raise StateError(
            "the database is not empty, and restoring would lose all that it holds, review "
            "decisions too. Give --replace, or use another WNGRAPH_HOME."
        )


def _managed(db: Database) -> ManagedServer:
    if db.server is None:
        raise StateError("this is for the managed server; for your own, use neo4j-admin")
    return db.server
