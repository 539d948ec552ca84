"""What reviewers decided. A decision hangs on no other node, so no load or run can remove it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from wngraph.store.database import Database, cypher
from wngraph.store.runs import Run
from wngraph.store.sources import from_properties

ACCEPT, REJECT, ADD = "accept", "reject", "add"

_BATCH = 5000


@dataclass
class Decision:
    """On a word's link to a synset or, with no word, on the synset's definition."""

    lang: str
    synset: str
    synset_name: str
    """Beside the id, so that a decision is never applied to another release's synset."""
    key: str = ""
    word: str = ""
    verdict: str | None = None
    definition: str | None = None
    example: str | None = None


def read(db: Database, lang: str) -> list[Decision]:
    return [from_properties(Decision, row) for [row] in db.read(cypher("review/list"), lang=lang)]


def save(db: Database, decisions: Sequence[Decision]) -> None:
    """All or none."""
    db.write(cypher("review/save"), rows=[asdict(decision) for decision in decisions])


def apply(db: Database, run: Run) -> None:
    """Make the run's links agree with its language's decisions. Doing so again changes nothing."""
    rows = [asdict(decision) for decision in read(db, str(run.lang)) if decision.key]
    for start in range(0, len(rows), _BATCH):
        settings: dict[str, Any] = {"run": run.id, "method": run.method, "threshold": run.threshold}
        db.write(cypher("review/apply"), rows=rows[start : start + _BATCH], **settings)


def doubtful_links(db: Database, run: Run, limit: int) -> list[list[Any]]:
    """Word, synset, name, gloss, English words, confidence and evidence."""
    return db.read(cypher("review/doubtful"), run=run.id, threshold=run.threshold, limit=limit)


def find_synsets(db: Database, names: Sequence[str]) -> dict[str, list[str]]:
    """The id and name of each synset that is named by either."""
    return {name: rest for name, *rest in db.read(cypher("review/find_synsets"), names=names)}


def known_keys(db: Database, lang: str, keys: Sequence[str]) -> set[str]:
    return set(db.value(cypher("review/known_keys"), lang=lang, keys=keys))
