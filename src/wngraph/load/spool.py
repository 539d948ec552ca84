"""Rows kept on disk between reading and writing, so that memory does not grow with a file."""

import hashlib
import marshal
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import orjson

from wngraph.store.tables import Table

Rows = list[tuple[Any, ...]]

_BATCH_ROWS = 10_000
_BATCH_CHARACTERS = 4_000_000


class Spool:
    """The rows of one source, by table."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self._folder = folder
        self._pending: dict[Table, Rows] = defaultdict(list)
        self._files: dict[Table, list[Path]] = defaultdict(list)
        self._characters = 0
        self._digest = b""
        self.counts: Counter[Table] = Counter()

    def add(self, table: Table, *row: Any, characters: int = 0) -> None:
        """`characters` says how large a row with long text is."""
        rows = self._pending[table]
        rows.append(row)
        self._characters += characters
        if len(rows) == _BATCH_ROWS or self._characters > _BATCH_CHARACTERS:
            self._flush(table)
            self._characters = 0

    def close(self) -> None:
        for table in list(self._pending):
            self._flush(table)

    def batches(self) -> Iterator[tuple[Table, Rows]]:
        """Of the graph's tables, with nodes before the relationships that need them."""
        for table in sorted(self._files, key=lambda table: table.ends is not None):
            if table.is_in_graph:
                yield from ((table, rows) for rows in self.rows(table))

    def rows(self, table: Table) -> Iterator[Rows]:
        return (marshal.loads(path.read_bytes()) for path in self._files.get(table, ()))

    @property
    def size(self) -> int:
        return sum(n for table, n in self.counts.items() if table.is_in_graph)

    @property
    def digest(self) -> str:
        return self._digest.hex()[:16]

    def _flush(self, table: Table) -> None:
        rows = self._pending.pop(table)
        path = self._folder / f"{table.name}-{len(self._files[table])}"
        path.write_bytes(marshal.dumps(rows))
        self._files[table].append(path)
        self._digest = hashlib.sha256(self._digest + orjson.dumps([table.name, rows])).digest()
        self.counts[table] += len(rows)
