"""What a stale mapping stored. After a small edit most of it still holds, and is left in place."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from wngraph.batches import batches
from wngraph.store.database import Database, cypher
from wngraph.store.runs import Run

_BATCH = 10_000


class EarlierRows:
    """Without a run there are none."""

    def __init__(self, db: Database, run: Run | None) -> None:
        self._db, self._run = db, run
        self._relationships: dict[Hashable, list[str]] = {}
        if run is None:
            return
        for kind in ("MAPPED_TO", "CANDIDATE_FOR"):
            for link, *row in db.value(cypher("runs/stored_links", type=kind), run=run.id):
                self._relationships.setdefault(_key(row), []).append(link)
        for *row, relationships in db.value(cypher("choices/stored"), run=run.id):
            row[3].sort(key=lambda chosen: (-chosen[1], chosen[0]))
            self._relationships.setdefault(_key(row), []).extend(relationships)

    def lacking[R: Sequence[Any]](self, rows: Iterable[R]) -> list[R]:
        """Those that are not stored. The others are kept from `remove_the_rest`."""
        if not self._relationships:
            return list(rows)
        return [row for row in rows if self._relationships.pop(_key(row), None) is None]

    def remove_the_rest(self) -> None:
        for batch in batches([x for each in self._relationships.values() for x in each], _BATCH):
            self._db.write(cypher("runs/remove_listed"), links=batch)
        if self._run:
            self._db.write(cypher("choices/remove_own_synsets"), run=self._run.id)


def _key(row: Sequence[Any]) -> Hashable:
    """Neo4j keeps no empty lists of ours, so those equal nothing."""
    return tuple((_key(x) or None) if isinstance(x, list | tuple) else x for x in row)
