"""Loading sources."""

import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from wngraph.load import offline
from wngraph.load.plan import Step, plan
from wngraph.load.rows import LABELS
from wngraph.load.spool import Spool
from wngraph.load.staging import Stager
from wngraph.progress import log, task
from wngraph.sources.files import SourceFile
from wngraph.store import runs, schema, sources, writing
from wngraph.store.database import Database
from wngraph.store.sources import Source


@dataclass(frozen=True)
class Loaded:
    source: Source
    outcome: str
    """`loaded`, `replaced` or `unchanged`."""


def load_sources(
    db: Database,
    files: Iterable[SourceFile],
    check: Callable[[list[Source]], object] | None = None,
) -> list[Loaded]:
    """Load the files that are new or changed. If any is bad, nothing is written.

    `check` sees the files' sources before anything is written, and may raise to stop the load.
    """
    with db.exclusive(), _scratch_folder(db) as scratch:
        loaded = sources.all_sources(db)
        steps = plan(files, loaded)
        pending = [step for step in steps if not step.unchanged]
        stager = Stager(db, loaded, pending)
        if pending:
            log.info("Reading %d new or changed source%s", len(pending), "s" * (len(pending) > 1))
        staged = [(step, stager.stage(step, scratch / str(n))) for n, step in enumerate(pending)]
        if check:
            check([step.source for step in steps])
        if staged and db.server and schema.is_blank(db):
            _import(db, scratch, staged)
        elif staged:
            schema.prepare(db)
            for step, spool in staged:
                _write(db, step, spool, stager.dropped_synsets)
        for step in steps:
            if step.unchanged:
                sources.save(db, step.source)  # It may have moved.
    for step in pending:
        log.info("%s: %s %s rows", step.source.name, _outcome(step), f"{step.source.rows:,}")
        for reason in step.source.skipped:
            log.warning("%s: skipped %s", step.source.name, reason)
    return [Loaded(step.source, _outcome(step)) for step in steps]


def _outcome(step: Step) -> str:
    return "unchanged" if step.unchanged else "replaced" if step.replaces else "loaded"


@contextmanager
def _scratch_folder(db: Database) -> Iterator[Path]:
    if db.server:
        # Beside the database, which it may become, and where a killed load's is found again.
        folder = db.server.home / "loading"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(mode=0o700)
    else:
        folder = Path(tempfile.mkdtemp(prefix="wngraph-"))
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _import(db: Database, scratch: Path, staged: list[tuple[Step, Spool]]) -> None:
    assert db.server
    log.info("Importing %s rows", f"{sum(spool.counts.total() for _, spool in staged):,}")
    db.close()
    batches = (batch for _, spool in staged for batch in spool.batches() if batch[0] != LABELS)
    offline.import_rows(db.server, scratch, [step.source for step, _ in staged], batches)
    log.info("Indexing")
    schema.prepare(db)
    for step, spool in staged:
        for _, rows in spool.batches() if LABELS in spool.counts else ():
            writing.label_synsets(db, step.source, rows)
        _mark_loaded(db, step.source)


def _write(db: Database, step: Step, spool: Spool, dropped_synsets: list[str]) -> None:
    source = step.source
    if step.replaces:
        withdraw(db, step.replaces)
    sources.save(db, source)
    if source.format == "wndb":
        writing.remove_synsets(db, dropped_synsets)
    log.info("Writing %s", source.name)
    with task(source.name, spool.counts.total(), "rows") as advance:
        for table, rows in spool.batches():
            if table == LABELS:
                writing.label_synsets(db, source, rows)
            else:
                writing.write_rows(db, table, rows)
            advance(len(rows))
    _mark_loaded(db, source)


def withdraw(db: Database, source: Source) -> None:
    """Remove a source's rows, after marking it and what was computed from it as not to be used."""
    if stale := runs.mark_stale(db, source):
        log.info("Now stale, since they used %s: %s", source.name, ", ".join(stale))
    source.state = sources.UNFINISHED
    sources.save(db, source)
    writing.remove_rows(db, source)


def _mark_loaded(db: Database, source: Source) -> None:
    source.state = sources.LOADED
    sources.save(db, source)
