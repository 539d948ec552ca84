"""The cache of a database's lexicon. Each part is a file, named for all that it was made from."""

import os
import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from wngraph import folders
from wngraph.code_versions import LEXICON
from wngraph.errors import StateError
from wngraph.lexicon import part_files
from wngraph.store.database import Database
from wngraph.store.runs import digest
from wngraph.store.sources import LOADED, Source, all_sources

_SUFFIX = ".arrays"
_HOME_FILE = "home.txt"
# Every choice of sources has parts of its own, so those least lately used go.
_MOST_OF_A_NAME = 12
_DAY = 24 * 60 * 60
_IDLE_SECONDS = 60 * _DAY


def _identity(source: Source) -> str:
    return digest([*source.content, source.rows, source.skipped])


class Snapshot:
    def __init__(self, db: Database) -> None:
        self._db = db
        owner = [str(db.server.home)] if db.server else [db.address, os.getenv("NEO4J_DATABASE")]
        self.folder = folders.cache() / "snapshots" / digest(owner)

    def part[T](
        self,
        name: str,
        kind: type[T],
        make: Callable[[], T],
        sources: Sequence[Source],
        *also: object,
    ) -> T:
        """A dataclass of arrays, which is made unless it is kept.

        It may depend on nothing but `sources`, `also` and the code of this package.
        """
        path = self.folder / f"{self._stem(name, sources, also)}{_SUFFIX}"
        if (kept := self._open(path, kind)) is not None:
            return kept
        made = make()
        self._save(path, made, sources)
        kept = self._open(path, kind)
        return made if kept is None else kept

    def pieces[T](
        self, name: str, kind: type[T], sources: Sequence[Source], *also: object
    ) -> Iterator[T]:
        """What `add_piece` has kept of a part that is filled on demand."""
        for path in sorted(self.folder.glob(f"{self._stem(name, sources, also)}.*{_SUFFIX}")):
            if (kept := self._open(path, kind)) is not None:
                yield kept

    def add_piece(
        self, name: str, label: str, piece: object, sources: Sequence[Source], *also: object
    ) -> None:
        self._save(
            self.folder / f"{self._stem(name, sources, also)}.{label}{_SUFFIX}", piece, sources
        )

    def prune(self, loaded: Sequence[Source]) -> None:
        """Remove what no command can use. A file that the system will not let go of stays."""
        usable = {LEXICON.version, *map(_identity, loaded)}
        seen: Counter[str] = Counter()
        for path in sorted(self.folder.glob(f"*{_SUFFIX}"), key=_idle_seconds):
            needs, name = part_files.needs_of(path), path.name.rpartition("-")[0]
            is_usable = needs is not None and usable.issuperset(needs)
            seen[name] += is_usable
            if not is_usable or seen[name] > _MOST_OF_A_NAME:
                with suppress(OSError):
                    path.unlink()
        for draft in self.folder.glob(".*"):
            if _idle_seconds(draft) > _DAY:
                with suppress(OSError):
                    draft.unlink()
        for other in self.folder.parent.glob("*"):
            if other != self.folder and _is_abandoned(other):
                shutil.rmtree(other, ignore_errors=True)

    def _stem(self, name: str, sources: Sequence[Source], also: Sequence[object]) -> str:
        return f"{name}-{digest([LEXICON.version, sorted(map(_identity, sources)), also])}"

    def _open[T](self, path: Path, kind: type[T]) -> T | None:
        with suppress(OSError):
            os.utime(path)
        return part_files.read(path, kind)

    def _save(self, path: Path, part: object, sources: Sequence[Source]) -> None:
        # Commands that only read do not wait for a load, which may have begun meanwhile.
        loaded = [source for source in all_sources(self._db) if source.state == LOADED]
        current = set(map(_identity, loaded))
        if changed := [source.name for source in sources if _identity(source) not in current]:
            raise StateError(f"{changed[0]} was changed while it was in use; run this again")
        self.prune(loaded)
        # Another process has mapped the same part on Windows, or the cache was just deleted.
        with suppress(PermissionError, FileNotFoundError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self._db.server:
                (self.folder / _HOME_FILE).write_bytes(os.fsencode(self._db.server.home))
            part_files.write(path, part, [LEXICON.version, *map(_identity, sources)])


def _idle_seconds(path: Path) -> float:
    try:
        return time.time() - path.stat().st_mtime
    except OSError:
        return 0


def _is_abandoned(folder: Path) -> bool:
    """Whether its home is gone or, for a server elsewhere, it has long been unused."""
    try:
        return not Path(os.fsdecode((folder / _HOME_FILE).read_bytes())).exists()
    except OSError:
        return min(map(_idle_seconds, [folder, *folder.glob("*")])) > _IDLE_SECONDS
