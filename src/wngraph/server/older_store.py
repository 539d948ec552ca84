"""Keeping a copy of a store that Neo4j 5.26 wrote, which it cannot open after the newer server has.

The copy is of the files, and not a dump: only 5.26 could dump a store that it left uncleanly.
"""

import errno
import os
import shutil
from itertools import chain, count
from pathlib import Path

from wngraph.errors import ServerError
from wngraph.progress import log

_NAME = "before-0.3.0"
_KEPT = ("password", "neo4j/conf/extra.conf", "neo4j/data")


def keep_copy(home: Path) -> None:
    """Copy it, whole or not at all, to a folder that is itself a home. No server may be running."""
    draft = home / f"{_NAME}.part"
    shutil.rmtree(draft, ignore_errors=True)
    names = chain([_NAME], (f"{_NAME}-{number}" for number in count(2)))
    copy = next(home / name for name in names if not (home / name).exists())
    log.info("Copying the database before a newer Neo4j opens it")
    try:
        draft.mkdir(mode=0o700)
        for path in chain.from_iterable(_files(home / name) for name in _KEPT):
            _copy(path, draft / path.relative_to(home))
        draft.rename(copy)
    except OSError as error:
        size = sum(path.stat().st_size for path in _files(home / "neo4j" / "data"))
        advice = f"Free {size / 1e6:,.0f} MB there" if error.errno == errno.ENOSPC else "Mend that"
        raise ServerError(
            f"cannot keep a copy of the database in {home} before a newer Neo4j opens it: "
            f"{error.strerror}. Nothing was changed. {advice} and run the command again."
        ) from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    log.warning(
        "wngraph 0.2.0 cannot open this database from now on, so a copy of it is kept in %s. To go "
        "back, install 0.2.0 and set WNGRAPH_HOME to that folder. Otherwise you may delete it.",
        copy,
    )


def _files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    # A large database may have been moved to another disk, and linked.
    return [
        folder / name
        for folder, _, names in path.walk(on_error=_unless_absent, follow_symlinks=True)
        for name in names
    ]


def _unless_absent(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError):
        raise error


def _copy(path: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(path, target)
    with target.open("ab") as written:
        os.fsync(written.fileno())
