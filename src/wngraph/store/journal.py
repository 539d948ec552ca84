"""Changes that wait on disk until the database can take them: it may be stopped, or in a build."""

import hashlib
import json
import os
import uuid
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from wngraph import files, folders
from wngraph.errors import InputError
from wngraph.store import statements
from wngraph.store.database import Database
from wngraph.store.statements import Change


def add(db: Database, changes: Sequence[Change]) -> None:
    """All or none. They are on the disk when this returns."""
    _folder(db).mkdir(mode=0o700, parents=True, exist_ok=True)
    name = f"{statements.now().replace(':', '')}-{uuid.uuid4().hex[:8]}.json"
    with files.writing_text(_folder(db) / name) as stream:
        rows = [[*change[:-1], statements.as_json(change.statement)] for change in changes]
        json.dump(rows, stream, ensure_ascii=False)
        stream.flush()
        os.fsync(stream.fileno())


def waiting(db: Database) -> dict[Path, list[Change]]:
    """From the oldest on."""
    found = {}
    for path in sorted(_folder(db).glob("[0-9]*.json")):
        try:
            rows = json.loads(path.read_bytes())
            found[path] = [Change._make([*row, statements.from_json(said)]) for *row, said in rows]
        except FileNotFoundError:
            continue
        except (ValueError, TypeError) as error:
            raise InputError(path, "these review decisions are damaged; remove the file") from error
    return found


@contextmanager
def taking(db: Database) -> Iterator[dict[str, list[Change]]]:
    """Each language's changes, which leave the journal if the block succeeds."""
    found, by_language = waiting(db), defaultdict(list)
    for changes in found.values():
        for change in changes:
            by_language[change.lang].append(change)
    yield by_language
    for path in found:
        path.unlink(missing_ok=True)


def _folder(db: Database) -> Path:
    if db.server:
        return db.server.home / "decisions-waiting"
    return (
        folders.home() / f"decisions-waiting-{hashlib.sha256(db.address.encode()).hexdigest()[:16]}"
    )
