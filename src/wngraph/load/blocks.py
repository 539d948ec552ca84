"""Telling which parts of a dictionary changed, so that mending one line rewrites few rows.

A block is a hundred senses or variants in the file's order, with their words.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from wngraph.load.spool import Spool
from wngraph.store import tables
from wngraph.store.sources import Source
from wngraph.store.tables import Table

# Larger dictionaries are published ones, which nobody edits, and their digests would be many.
_MOST_SENSES = 100_000


class Block(NamedTuple):
    label: str
    prefix: str
    """What its nodes' ids start with."""


def digests(source: Source, spool: Spool) -> list[str]:
    """A line for each block: its label, prefix and digest. Only a dictionary has any."""
    if source.kind != "translations" or not 0 < source.senses <= _MOST_SENSES:
        return []
    found = defaultdict[Block, Any](hashlib.sha256)
    for table, row, block in _rows(spool):
        found[block].update(orjson.dumps([table.name, row]))
    return [" ".join([*block, digest.hexdigest()[:16]]) for block, digest in found.items()]


def changed(old: list[str], new: list[str]) -> set[Block]:
    return {Block(*line.split(" ")[:2]) for line in set(old) ^ set(new)}


def rows_of(blocks: set[Block], spool: Spool, folder: Path) -> Spool:
    part, words = Spool(folder), set()
    for table, row, block in _rows(spool):
        if block in blocks:
            part.add(table, *row)
            if table == tables.MEMBER_OF:
                words.add(row[0])
    for rows in spool.rows(tables.WORD):
        for row in rows:
            if row[0] in words:
                part.add(tables.WORD, *row)
    part.close()
    return part


def _rows(spool: Spool) -> Iterator[tuple[Table, tuple[Any, ...], Block]]:
    """All but the words, which blocks share. A relationship is in the block of its end."""
    for table, rows in spool.batches():
        if table != tables.WORD:
            label, column = (table.ends[1], 1) if table.ends else (table.label, 0)
            yield from ((table, row, Block(label, row[column][:-2])) for row in rows)
