"""Filling an empty managed database from spooled rows, with Neo4j's importer."""

import csv
import operator
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from itertools import accumulate, chain, compress, count
from pathlib import Path
from typing import Any

from wngraph import workers
from wngraph.load.spool import Rows, Spool
from wngraph.server import importer
from wngraph.server.managed import ManagedServer
from wngraph.store import schema, tables
from wngraph.store.sources import Source
from wngraph.store.tables import Table

_ROWS_WORTH_PROCESSES = 2_000_000


def import_rows(
    server: ManagedServer, folder: Path, sources: list[Source], spools: Sequence[Spool]
) -> None:
    own = Spool(folder / "own")
    own.add(tables.SCHEMA, "wngraph", schema.VERSION)
    described = list(tables.SOURCE.columns)[1:]
    for source in sources:
        own.add(tables.SOURCE, source.name, *(getattr(source, name) for name in described))
    own.close()
    files = _CsvFiles(folder, [own, *spools])
    jobs = [files.write_words_and_relationships]
    jobs += [partial(files.write_nodes, table) for table in files.nodes if table != tables.WORD]
    spread = partial(workers.on_cores, queued=len(jobs))
    list((spread if files.size > _ROWS_WORTH_PROCESSES else map)(operator.call, jobs))
    importer.replace_database(
        server,
        folder,
        nodes=[(table.label, _file_name(table)) for table in files.nodes],
        relationships={table.name: _file_name(table) for table in files.relationships},
    )


class _CsvFiles:
    """A file for each table, in which a node's id is its number in the store."""

    def __init__(self, folder: Path, spools: Sequence[Spool]) -> None:
        self._folder, self._spools = folder, spools
        counts = sum((spool.counts for spool in spools), Counter[Table]())
        self.size = sum(spool.size for spool in spools)
        self.relationships = [table for table in counts if table.ends]
        # Words are last, as only they repeat: the others' numbers follow from their counts.
        self.nodes = sorted(
            (table for table in counts if table.is_in_graph and not table.ends),
            key=lambda table: (table == tables.WORD, table.label, table.name),
        )
        firsts = accumulate((counts[table] for table in self.nodes), initial=0)
        self._first = dict(zip(self.nodes, firsts, strict=False))

    def write_nodes(self, table: Table, keep: Iterator[bool] | None = None) -> None:
        numbers = count(self._first[table])
        with self._writer(table, [":ID"]) as writer:
            for rows in self._batches(table):
                if kept := list(compress(rows, keep)) if keep else rows:
                    columns = _cells(table, list(zip(*kept, strict=True)))
                    # With the numbers last, zip takes no more of them than there are rows.
                    writer.writerows(zip(*columns, numbers, strict=False))

    def write_words_and_relationships(self) -> None:
        from wngraph.load.numbering import NodeNumbers

        @cache
        def numbers(label: str) -> NodeNumbers:
            labelled = [table for table in self.nodes if table.label == label]
            batches = chain.from_iterable(map(self._batches, labelled))
            ids = ([row[0] for row in rows] for rows in batches)
            return NodeNumbers(ids, self._first[labelled[0]])

        if tables.WORD in self.nodes:
            self.write_nodes(tables.WORD, iter(numbers(tables.WORD.label).is_new.tolist()))
        for table in self.relationships:
            start, end = map(numbers, table.ends or ())
            with self._writer(table, [":START_ID", ":END_ID"]) as writer:
                for rows in self._batches(table):
                    starts, ends, *values = zip(*rows, strict=True)
                    columns = [*_cells(table, values), start.find(starts), end.find(ends)]
                    writer.writerows(zip(*columns, strict=True))

    def _batches(self, table: Table) -> Iterator[Rows]:
        return chain.from_iterable(spool.rows(table) for spool in self._spools)

    @contextmanager
    def _writer(self, table: Table, numbers: list[str]) -> Iterator[Any]:
        with (self._folder / _file_name(table)).open("w", encoding="utf-8", newline="") as stream:
            writer = csv.writer(stream, lineterminator="\n")
            writer.writerow([*(f"{name}:{kind}" for name, kind in table.columns.items()), *numbers])
            yield writer


def _file_name(table: Table) -> str:
    return f"{table.name}.csv"


def _cells(table: Table, columns: Sequence[Sequence[Any]]) -> list[Iterable[Any]]:
    def spelt(kind: str, values: Sequence[Any]) -> Iterable[Any]:
        if kind == "boolean":
            return map({True: "true", False: "false"}.get, values)
        if kind == "string[]":
            return [importer.ARRAY_SEPARATOR.join(each or ()) for each in values]
        return values

    return list(map(spelt, table.columns.values(), columns, strict=True))
