"""Filling an empty managed database from spooled rows, with Neo4j's importer."""

import csv
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from wngraph import workers
from wngraph.load.spool import Rows, Spool
from wngraph.server import importer
from wngraph.server.managed import ManagedServer
from wngraph.store import schema, tables
from wngraph.store.sources import Source
from wngraph.store.tables import Table

_ROWS_WORTH_PROCESSES = 1_000_000


def import_rows(
    server: ManagedServer, folder: Path, sources: list[Source], spools: Sequence[Spool]
) -> None:
    _write_csv(folder, tables.SCHEMA, [[("wngraph", schema.VERSION)]])
    described = list(tables.SOURCE.columns)[1:]
    rows = [(source.name, *(getattr(source, name) for name in described)) for source in sources]
    _write_csv(folder, tables.SOURCE, [rows])
    counts = sum((spool.counts for spool in spools), Counter[Table]())
    spooled = [table for table, _ in counts.most_common() if table.is_in_graph]
    write = partial(_write_spooled, folder, spools)
    is_large = counts.total() > _ROWS_WORTH_PROCESSES
    list(workers.on_cores(write, spooled, queued=len(spooled)) if is_large else map(write, spooled))
    written = [tables.SCHEMA, tables.SOURCE, *spooled]
    importer.replace_database(
        server,
        folder,
        nodes=[(table.label, _file_name(table)) for table in written if not table.ends],
        relationships={table.name: _file_name(table) for table in written if table.ends},
    )


def _file_name(table: Table) -> str:
    return f"{table.name}.csv"


def _write_spooled(folder: Path, spools: Sequence[Spool], table: Table) -> None:
    _write_csv(folder, table, (rows for spool in spools for rows in spool.rows(table)))


def _write_csv(folder: Path, table: Table, batches: Iterable[Rows]) -> None:
    seen: set[str] = set()
    with (folder / _file_name(table)).open("w", encoding="utf-8", newline="") as stream:
        writer = csv.writer(stream, lineterminator="\n")
        writer.writerow(_header(table))
        for rows in batches:
            if table.action == "merge":
                rows = [row for row in rows if row[0] not in seen]
                seen.update(row[0] for row in rows)
            is_plain = {"string[]", "boolean"}.isdisjoint(table.columns.values())
            writer.writerows(rows if is_plain else map(_cells, rows))


def _header(table: Table) -> list[str]:
    columns = [f"{name}:{kind}" for name, kind in table.columns.items()]
    if table.ends:
        return [f":START_ID({table.ends[0]})", f":END_ID({table.ends[1]})", *columns]
    return [f"id:ID({table.label})", *columns[1:]]


def _cells(row: tuple[object, ...]) -> list[object]:
    return [
        "true" if x is True else importer.ARRAY_SEPARATOR.join(x) if type(x) is list else x
        for x in row
    ]
