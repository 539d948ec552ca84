"""What a mapping leaves for reviewers to do, with the most useful first."""

from functools import cache, partial
from typing import NamedTuple

from wngraph.store.database import Database, cypher
from wngraph.store.links import KNOWN
from wngraph.store.precision import ProposedLink
from wngraph.store.runs import Run
from wngraph.store.scripts import is_exported


class LeftOutSense(NamedTuple):
    word: str
    gloss: str
    rivals: list[str]


def links_by_doubt(db: Database, run: Run) -> list[ProposedLink]:
    """All that the mapping stored in the script of the export, decided or not."""
    rows = db.value(cypher("review/doubtful"), run=run.id, threshold=run.threshold, known=KNOWN)
    fits = cache(partial(is_exported, run))
    return [ProposedLink(*row) for row in rows if fits(row[0])]


def senses_left_out(db: Database, run: Run) -> list[LeftOutSense]:
    rows = db.value(cypher("review/left_out"), run=run.id, lang=run.lang, threshold=run.threshold)
    # A headword such as `[...]-` is a pattern, which no reviewer could link.
    senses = (each for each in map(LeftOutSense._make, rows) if any(map(str.isalnum, each.word)))
    return [each for each in senses if is_exported(run, each.word)]


def core_gaps(db: Database, run: Run) -> list[str]:
    query = cypher("review/core_gaps")
    return list(db.value(query, run=run.id, lang=run.lang, threshold=run.threshold))
