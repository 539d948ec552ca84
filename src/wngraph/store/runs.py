"""The record of what was computed, from what, and whether it finished."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from typing import Any

from wngraph.errors import StateError
from wngraph.store.database import Database, cypher
from wngraph.store.sources import Source, from_properties
from wngraph.store.writing import drain

DISAMBIGUATE, MAP, LINK = "disambiguate", "map", "link"
UNFINISHED, LIMITED, FINISHED, STALE = "unfinished", "limited", "finished", "stale"


@dataclass
class Run:
    id: str
    """The same for the same method, settings and sources, which is how work is reused."""
    step: str
    method: str
    slot: str
    """A run that finishes takes the place of the others in its slot."""
    settings: str = "{}"
    sources: list[str] = field(default_factory=list)
    state: str = UNFINISHED
    lang: str | None = None
    wsd: str | None = None
    """For a mapping, the disambiguation run that it used."""
    engine: str | None = None
    pages: int = 0
    links: int | None = None
    synsets: int | None = None
    threshold: float = 0.0
    """For a mapping, the least confidence of the links that it accepts."""
    excluded: list[str] = field(default_factory=list)
    """For a mapping, the sources that its last build left out, as its exports then do."""
    scripts: list[str] = field(default_factory=list)
    """For a mapping, those of its words. Exports keep to the first."""
    asked: str = ""
    """When a command last asked for it."""


def describe(
    step: str,
    method: str,
    slot: str,
    settings: Mapping[str, Any],
    sources: Iterable[Source],
    *also: object,
) -> Run:
    """The run of a method on these sources. `also` is whatever else its results depend on."""
    used = sorted(sources, key=lambda source: source.name)
    stated = json.dumps(settings, sort_keys=True)
    inputs = [step, stated, [(source.name, source.fingerprint) for source in used], also]
    return Run(f"{method}-{digest(inputs)}", step, method, slot, stated, [s.name for s in used])


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def all_runs(db: Database) -> list[Run]:
    """The runs, with the one last asked for first."""
    return [from_properties(Run, found) for [found] in db.read(cypher("runs/list"))]


def latest_disambiguation(db: Database, method: str) -> Run | None:
    return next((r for r in all_runs(db) if r.step == DISAMBIGUATE and r.method == method), None)


def whole_disambiguation(db: Database, method: str) -> Run | None:
    """The method's latest run, if its results can be used."""
    latest = latest_disambiguation(db, method)
    return latest if latest and latest.state in (FINISHED, LIMITED) else None


def latest_mapping(db: Database, lang: str) -> Run | None:
    return next((run for run in all_runs(db) if run.step == MAP and run.lang == lang), None)


def finished_linking(db: Database) -> Run | None:
    return next((run for run in all_runs(db) if (run.step, run.state) == (LINK, FINISHED)), None)


def is_finished(db: Database, run: Run) -> bool:
    return any(other.id == run.id and other.state == FINISHED for other in all_runs(db))


def usable(run: Run | None, command: str) -> Run:
    """The run, if its results are whole and current. `command` is the one that makes it."""
    if run is None:
        raise StateError(f"there are no results to use; run `wngraph {command}` first")
    if run.state == STALE:
        raise StateError(
            f"{run.id} is stale, since a source changed; run `wngraph {command}` again"
        )
    if run.state == UNFINISHED:
        raise StateError(f"{run.id} was stopped midway; run `wngraph {command}` again")
    return run


def begin(db: Database, run: Run, afresh: bool = False) -> Run:
    """Record a new run, or return the same one from before so that its work goes on."""
    earlier = next((other for other in all_runs(db) if other.id == run.id), None)
    if earlier and (afresh or earlier.state == STALE):
        remove(db, earlier)
    elif earlier:
        run = earlier
    run.asked = datetime.now(UTC).isoformat(timespec="microseconds")
    save(db, run)
    return run


def save(db: Database, run: Run) -> None:
    db.write(cypher("runs/save"), run=asdict(run))


def finish(db: Database, run: Run) -> None:
    """Mark the run finished, then remove the runs that it supersedes."""
    run.state = FINISHED
    save(db, run)
    for other in all_runs(db):
        same_job = (other.step, other.method, other.lang) == (run.step, run.method, run.lang)
        if other.id != run.id and same_job and (other.slot == run.slot or other.state == STALE):
            remove(db, other)


def remove(db: Database, run: Run) -> None:
    run.state = STALE  # So that a removal stopped midway is never taken for results.
    save(db, run)
    for kind in ("MENTIONS", "MAPPED_TO", "CANDIDATE_FOR", "ABOUT"):
        drain(db, cypher("runs/remove_links", type=kind), run=run.id)
    drain(db, cypher("choices/remove"), run=run.id)
    db.write(cypher("choices/remove_own_synsets"), run=run.id)
    drain(db, cypher("load/remove_owned", label="Reading"), prefix=f"{run.id}#")
    db.write(cypher("runs/forget"), run=run.id)


def mark_stale(db: Database, source: Source) -> list[str]:
    """Mark the runs that used this source, and return their ids."""
    return sorted(db.write(cypher("runs/mark_stale"), source=source.name)[0][0])
