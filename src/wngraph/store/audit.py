"""What the evidence says against the links of a loaded wordnet."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from wngraph.batches import batches
from wngraph.store.database import Database, cypher
from wngraph.store.links import LEAST_STORED
from wngraph.store.runs import Run

_BATCH = 10_000
# Cypher's LIMIT takes no null.
_ALL = 2**31 - 1


class Doubt(NamedTuple):
    word: str
    synset: str
    doubt: float
    """From 0 to 1. It orders the links, and is no probability."""
    support: float
    """The confidence that the link would get if the wordnet lacked it."""
    better: str | None
    better_support: float | None


class DoubtedLink(NamedTuple):
    word: str
    synset: str
    name: str
    gloss: str
    english: list[str]
    support: float
    reason: str
    better: str | None
    better_name: str | None
    better_gloss: str | None
    better_support: float | None


def save_doubts(db: Database, run: Run, doubts: Sequence[Doubt]) -> None:
    """On the run's links, in place of any that they had."""
    if doubts:
        db.write(cypher("audit/clear"), run=run.id)
    for batch in batches(doubts, _BATCH):
        db.write(cypher("audit/save"), rows=list(map(list, batch)), run=run.id, lang=run.lang)


def doubted_links(db: Database, run: Run, limit: int | None = None) -> list[DoubtedLink]:
    """Those that no reviewer has decided, from the most doubted down."""
    rows = db.read(cypher("audit/doubted"), run=run.id, limit=_ALL if limit is None else limit)
    return [DoubtedLink._make([*row[:6], _reason(*row[5:]), *row[6:10]]) for row in rows]


def _reason(support: float, *rival: Any) -> str:
    _, name, _, better_support, evidence = rival
    reason = f"the other sources give it only {support:.2f}"
    if support < LEAST_STORED:
        reason = "the other sources hardly support it"
    if name is None:
        return reason
    kinds = f" ({', '.join(evidence)})" if evidence else ""
    return f"{reason}; they give {name} {better_support:.2f}{kinds}"
