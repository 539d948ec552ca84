"""The built wordnet: links from words to synsets."""

from collections.abc import Sequence
from typing import NamedTuple

from wngraph.store.database import Database, cypher
from wngraph.store.runs import Run
from wngraph.store.writing import check_written

_BATCH = 10_000


class Link(NamedTuple):
    word: str
    """Its written form."""
    pos: str
    synset: str
    confidence: float
    via: list[str]
    """The English translations that the synset shares with the word."""


class Entry(NamedTuple):
    """A line of the built wordnet."""

    synset: str
    word: str
    confidence: float
    synset_name: str
    gloss: str


def save_links(db: Database, run: Run, links: Sequence[Link]) -> None:
    for start in range(0, len(links), _BATCH):
        rows = [link._asdict() for link in links[start : start + _BATCH]]
        written = db.write(
            cypher("runs/save_links"), run=run.id, method=run.method, lang=run.lang, rows=rows
        )
        check_written("MAPPED_TO", len(rows), written[0][0])


def read_entries(db: Database, run: Run, min_confidence: float = 0) -> list[Entry]:
    """By synset, and within one from the surest word down."""
    rows = db.value(cypher("read/entries"), run=run.id, least=min_confidence)
    return sorted(map(Entry._make, rows), key=lambda e: (e.synset, -e.confidence, e.word))
