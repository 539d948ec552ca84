"""What reviewers decided. A decision hangs on no other node, so no load or run can remove it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import NamedTuple

from wngraph.batches import batches
from wngraph.store.database import Database, cypher
from wngraph.store.own_synsets import (
    NamedSynset,
    OwnSynset,
    is_own,
    read_own_synsets,
    save_own_synsets,
)
from wngraph.store.runs import Run
from wngraph.store.sources import from_properties
from wngraph.text.languages import ENGLISH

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
    hypernym: str | None = None
    """With the next four, an own synset as it was accepted, so that no rebuild can lose it."""
    hypernym_name: str | None = None
    gloss: str | None = None
    gloss_lang: str | None = None
    is_instance: bool | None = None


class DoubtfulLink(NamedTuple):
    word: str
    synset: str
    name: str
    gloss: str
    english: list[str]
    confidence: float
    evidence: list[str]
    hypernym: str
    """Its name, for an own synset."""


def read(db: Database, lang: str) -> list[Decision]:
    return [from_properties(Decision, row) for [row] in db.read(cypher("review/list"), lang=lang)]


def save(db: Database, decisions: Sequence[Decision]) -> None:
    """All or none."""
    db.write(cypher("review/save"), rows=[asdict(decision) for decision in decisions])


def apply(db: Database, run: Run) -> None:
    """Make the run's links agree with its language's decisions. Doing so again changes nothing."""
    decided = read(db, str(run.lang))
    accepted = {each.synset for each in decided if each.verdict in (ACCEPT, ADD)}
    own = (accepted_synset(each) for each in decided if each.hypernym and each.synset in accepted)
    save_own_synsets(db, run, own)
    placed = read_own_synsets(db, run) if any(is_own(each.synset) for each in decided) else {}
    settings = {"run": run.id, "method": run.method, "threshold": run.threshold}
    on_links = [asdict(each) for each in decided if each.key]
    for label, rows in {
        "Synset": [row for row in on_links if not is_own(row["synset"])],
        "OwnSynset": [row for row in on_links if row["synset"] in placed],
    }.items():
        for batch in batches(rows, _BATCH):
            db.write(cypher("review/apply", label=label), rows=batch, **settings)


def accepted_synset(decision: Decision) -> OwnSynset:
    return OwnSynset(
        id=decision.synset,
        name=decision.synset_name,
        definition=decision.gloss or "",
        definition_lang=decision.gloss_lang or ENGLISH,
        hypernym=str(decision.hypernym),
        confidence=1.0,
        is_instance=bool(decision.is_instance),
    )


def doubtful_links(db: Database, run: Run, limit: int) -> list[DoubtfulLink]:
    rows = db.read(cypher("review/doubtful"), run=run.id, threshold=run.threshold, limit=limit)
    return list(map(DoubtfulLink._make, rows))


def find_synsets(db: Database, names: Sequence[str]) -> dict[str, NamedSynset]:
    """Each synset that is named by its id or its name."""
    rows = db.read(cypher("review/find_synsets"), names=names)
    return {name: NamedSynset._make(rest) for name, *rest in rows}


def known_keys(db: Database, lang: str, keys: Sequence[str]) -> set[str]:
    return set(db.value(cypher("review/known_keys"), lang=lang, keys=keys))
