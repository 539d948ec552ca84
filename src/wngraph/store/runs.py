"""The record of what was computed, from what, and whether it finished."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from itertools import chain, count
from operator import attrgetter
from typing import Any

from wngraph.code_versions import Code
from wngraph.store.database import Database, cypher
from wngraph.store.sources import Source, all_sources, from_properties
from wngraph.store.writing import drain

DISAMBIGUATE, MAP, LINK = "disambiguate", "map", "link"
UNFINISHED, LIMITED, FINISHED, STALE = "unfinished", "limited", "finished", "stale"
_RELATIONSHIPS = {DISAMBIGUATE: ["MENTIONS"], MAP: ["MAPPED_TO", "CANDIDATE_FOR"], LINK: ["ABOUT"]}


@dataclass
class Run:
    id: str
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
    recipe: str = ""
    """The same for the same method, settings, sources and code, which is how work is reused."""
    code: str | None = None
    """The version of the code that made it."""
    known_sources: list[str] = field(default_factory=list)
    """All that were loaded when it was last asked for."""
    watched_languages: list[str] = field(default_factory=list)
    """If there are any, only a new source in one of them bears on it."""
    given: str | None = None
    """The options that were given for it, as JSON. 0.2.0 kept only `settings`."""
    build_options: list[str] = field(default_factory=list)
    """Those of the `build` that asked for it, if that chose among the sources."""

    def __post_init__(self) -> None:
        self.recipe = self.recipe or self.id

    @property
    def options(self) -> dict[str, Any]:
        return dict(json.loads(self.given or self.settings))


# What asking for a run again may change, while its results stay.
_REQUEST = (
    "asked",
    "known_sources",
    "watched_languages",
    "given",
    "build_options",
    "excluded",
    "wsd",
)


def describe(
    step: str,
    method: str,
    slot: str,
    settings: Mapping[str, Any],
    sources: Iterable[Source],
    code: Code,
    *also: object,
) -> Run:
    """The run of a method on these sources. `also` is whatever else its results depend on."""
    used = sorted(sources, key=lambda source: source.name)
    stated = json.dumps(settings, sort_keys=True)
    inputs = [step, stated, [source.content for source in used], code.version, also]
    names = [source.name for source in used]
    return Run(f"{method}-{digest(inputs)}", step, method, slot, stated, names, code=code.version)


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def all_runs(db: Database) -> list[Run]:
    """The runs, with the one last asked for first."""
    return [from_properties(Run, found) for [found] in db.read(cypher("runs/list"))]


def latest_disambiguation(db: Database, method: str) -> Run | None:
    return _latest([r for r in all_runs(db) if r.step == DISAMBIGUATE and r.method == method])


def latest_mapping(db: Database, lang: str) -> Run | None:
    return latest_mappings(db).get(lang)


def latest_mappings(db: Database) -> dict[str, Run]:
    """By language."""
    found = [run for run in all_runs(db) if run.step == MAP]
    return {str(x.lang): _latest([run for run in found if run.lang == x.lang]) or x for x in found}


def latest_linking(db: Database) -> Run | None:
    return _latest([run for run in all_runs(db) if run.step == LINK])


def _latest(found: list[Run]) -> Run | None:
    """A run that was stopped does not hide the finished one that it was to replace."""
    if found and (last := found[0]).state == UNFINISHED:
        job = attrgetter("method", "settings", "excluded")
        return next((r for r in found if r.state == FINISHED and job(r) == job(last)), last)
    return next(iter(found), None)


def finished_linking(db: Database) -> Run | None:
    return next((run for run in all_runs(db) if (run.step, run.state) == (LINK, FINISHED)), None)


def is_finished(db: Database, run: Run) -> bool:
    return any(other.recipe == run.recipe and other.state == FINISHED for other in all_runs(db))


def begin(db: Database, run: Run, afresh: bool = False) -> Run:
    """Record a new run, or return the same one from before so that its work goes on.

    `afresh` starts again, beside a finished one, which stays until this one has finished too.
    """
    _ask(db, run)
    stored = all_runs(db)
    earlier = [other for other in stored if other.recipe == run.recipe]
    finished = [other for other in earlier if other.state == FINISHED]
    resumable = [] if afresh else [other for other in earlier if other.state != STALE]
    kept = next(iter(finished or resumable), None)
    for other in earlier:
        if other is not kept:
            remove(db, other)
    if kept and not afresh:
        run = replace(kept, **{name: getattr(run, name) for name in _REQUEST})
    else:
        taken = {other.id for other in stored if other is kept or other not in earlier}
        ids = chain([run.id], (f"{run.id}-{number}" for number in count(2)))
        run.id = next(each for each in ids if each not in taken)
    save(db, run)
    return run


def save(db: Database, run: Run) -> None:
    db.write(cypher("runs/save"), run=asdict(run))


def finish(db: Database, run: Run) -> None:
    """Mark the run finished, then remove the runs that it supersedes."""
    run.state = FINISHED
    save(db, run)
    stored = all_runs(db)
    twins = {other.id for other in stored if other.recipe == run.recipe} - {run.id}
    for other in stored:
        if other.wsd in twins:
            other.wsd = run.id
            save(db, other)
    for other in stored:
        is_superseded = other.slot == run.slot or other.recipe == run.recipe or other.state == STALE
        if other.id != run.id and _job(other) == _job(run) and is_superseded:
            remove(db, other)


def stale_predecessor(db: Database, run: Run) -> Run | None:
    """One that the run is to replace, and that nothing can use meanwhile."""
    found = all_runs(db)
    if any(other.recipe == run.recipe and other.state != STALE for other in found):
        return None
    same = (
        other for other in found if (_job(other), other.threshold) == (_job(run), run.threshold)
    )
    return next((other for other in same if other.state == STALE), None)


def succeed(db: Database, stale: Run, run: Run) -> Run:
    """Begin a mapping under a stale one's id, so that the links that still hold need no change."""
    run.id = stale.id
    _ask(db, run)
    save(db, run)
    return run


def _ask(db: Database, run: Run) -> None:
    run.asked = datetime.now(UTC).isoformat(timespec="microseconds")
    run.known_sources = [source.name for source in all_sources(db)]


def _job(run: Run) -> tuple[str, str, str | None]:
    return run.step, run.method, run.lang


def remove(db: Database, run: Run) -> None:
    run.state = STALE  # So that a removal stopped midway is never taken for results.
    save(db, run)
    for kind in _RELATIONSHIPS[run.step]:
        drain(db, cypher("runs/remove_links", type=kind), run=run.id)
    if run.step == MAP:
        drain(db, cypher("choices/remove"), run=run.id)
        db.write(cypher("choices/remove_own_synsets"), run=run.id)
    if run.step == DISAMBIGUATE:
        drain(db, cypher("load/remove_owned", label="Reading"), prefix=f"{run.id}#")
    db.write(cypher("runs/forget"), run=run.id)


def mark_stale(db: Database, source: Source) -> list[str]:
    """Mark the runs that used this source, and return their ids."""
    return sorted(db.write(cypher("runs/mark_stale"), source=source.name)[0][0])
