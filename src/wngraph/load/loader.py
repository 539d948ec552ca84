"""Loading sources."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from wngraph import workers
from wngraph.load import blocks, offline
from wngraph.load.joining import Joins, join_pages, move_records
from wngraph.load.plan import Step, plan
from wngraph.load.rows import LABELS
from wngraph.load.spool import Spool
from wngraph.load.staging import Stager
from wngraph.progress import log, task
from wngraph.server import admin
from wngraph.sources.files import SourceFile
from wngraph.store import decisions, runs, schema, sources, writing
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
    *,
    scheduler: str | None = None,
) -> list[Loaded]:
    """Load the files that are new or changed. If any is bad, nothing is written.

    `check` sees the files' sources before anything is written, and may raise to stop the load.
    Dumps are parsed on the Dask cluster of `scheduler`, if that is given.
    """
    with workers.cluster(scheduler), db.exclusive(), scratch_folder(db) as scratch:
        # A new home's server first starts on the imported database.
        loaded = sources.all_sources(db) if db.exists else []
        steps = plan(files, loaded)
        pending = [step for step in steps if not step.unchanged]
        stager = Stager(db, loaded, scratch)
        if pending:
            log.info("Reading %d new or changed source%s", len(pending), "s" * (len(pending) > 1))
        staged = stager.stage(pending)
        for step in pending:
            step.unchanged = _is_read_alike(step)
        staged = [(step, spool) for step, spool in staged if not step.unchanged]
        if check:
            check([step.source for step in steps])
        pages = {step.source.name: x for step, x in staged if step.source.kind == "wikipages"}
        staying = [source for source in loaded if source.name not in pages] if pages else []
        if staged:
            joins = join_pages(db, staying, pages, scratch / "pages")
            if db.server and not loaded and (not db.exists or schema.is_blank(db)):
                _import(db, scratch, staged, joins)
            else:
                _write(db, scratch, staged, joins, stager.dropped_synsets)
        for step in steps:
            if step.unchanged:
                sources.save(db, step.source)  # It may have moved, or been read by newer code.
    for step, _ in staged:
        log.info("%s: %s %s rows", step.source.name, _outcome(step), f"{step.source.rows:,}")
        for reason in step.source.skipped:
            log.warning("%s: skipped %s", step.source.name, reason)
    return [Loaded(step.source, _outcome(step)) for step in steps]


def _is_read_alike(step: Step) -> bool:
    old, new = step.replaces, step.source
    if not (old and old.state == sources.LOADED and old.content == new.content):
        return False
    new.state = sources.LOADED
    return True


def _outcome(step: Step) -> str:
    return "unchanged" if step.unchanged else "replaced" if step.replaces else "loaded"


@contextmanager
def scratch_folder(db: Database) -> Iterator[Path]:
    place = admin.workshop(db.server.home) if db.server else tempfile.TemporaryDirectory("-wngraph")
    with place as folder:
        yield Path(folder)


def _import(db: Database, scratch: Path, staged: list[tuple[Step, Spool]], joins: Joins) -> None:
    assert db.server
    spools = [*(spool for _, spool in staged), joins.spool]
    log.info("Importing %s rows", f"{sum(spool.size for spool in spools):,}")
    db.close()
    offline.import_rows(db.server, scratch, [step.source for step, _ in staged], spools)
    log.info("Indexing")
    schema.prepare(db)
    for step, spool in staged:
        _label(db, step.source, spool)
        sources.mark_loaded(db, step.source, blocks.digests(step.source, spool))


def _write(
    db: Database,
    scratch: Path,
    staged: list[tuple[Step, Spool]],
    joins: Joins,
    dropped_synsets: list[str],
) -> None:
    """A source of Wikipages is whole only once its pages are joined with the others'."""
    sources.protect_others(db, [s.replaces.name for s, _ in staged if s.replaces], dropped_synsets)
    schema.prepare(db)
    for number, (step, spool) in enumerate(staged):
        digests = blocks.digests(step.source, spool)
        if step.replaces and digests and (old := sources.block_digests(db, step.replaces)):
            changed = blocks.changed(old, digests)
            withdraw(db, step.replaces, changed)
            spool = blocks.rows_of(changed, spool, scratch / f"changed-{number}")
        elif step.replaces:
            withdraw(db, step.replaces)
        sources.save(db, step.source)
        if step.source.is_english:
            writing.remove_synsets(db, dropped_synsets)
        log.info("Writing %s", step.source.name)
        _write_spool(db, step.source.name, spool)
        _label(db, step.source, spool)
        if step.source.kind != "wikipages":
            sources.mark_loaded(db, step.source, digests)
    write_joins(db, joins)
    for step, _ in staged:
        if step.source.kind == "wikipages":
            sources.mark_loaded(db, step.source, [])


def write_joins(db: Database, joins: Joins) -> None:
    move_records(db, joins)
    _write_spool(db, "Wikipages", joins.spool)


def _write_spool(db: Database, label: str, spool: Spool) -> None:
    with task(label, spool.size, "rows") as advance:
        for table, rows in spool.batches():
            writing.write_rows(db, table, rows)
            advance(len(rows))


def _label(db: Database, source: Source, spool: Spool) -> None:
    for rows in spool.rows(LABELS):
        writing.label_synsets(db, source, rows)


def withdraw(db: Database, source: Source, only: set[blocks.Block] | None = None) -> None:
    """Remove a source's rows, after marking it and what was computed from it as not to be used."""
    if source.is_english or source.format == "ili":
        decisions.record_ilis(db)
    if stale := runs.mark_stale(db, source):
        log.info("Now stale, since they used %s: %s", source.name, ", ".join(stale))
    source.state = sources.UNFINISHED
    sources.save(db, source)
    if only is None:
        writing.remove_rows(db, source)
    for block in sorted(only or ()):
        writing.remove_owned(db, *block)
