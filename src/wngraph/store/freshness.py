"""The one rule for whether a stored result is current.

A result depends on its sources, its settings and the code that made it. It is out of date once a
source that it used has changed, or one has been loaded that it would use. If only the code is
newer, it is still whole, so it is used until the step is asked for again.
"""

import shlex
from collections.abc import Sequence

from wngraph import code_versions
from wngraph.errors import StateError
from wngraph.progress import log
from wngraph.settings import given, option
from wngraph.store import runs, schema
from wngraph.store.database import Database
from wngraph.store.runs import Run
from wngraph.store.sources import LABEL_FORMATS, Source, all_sources


def current_mapping(db: Database, lang: str) -> Run:
    """The language's built wordnet, or an error that names the command to run."""
    run = whole_mapping(db, lang)
    if newer := newer_sources(run, all_sources(db)):
        advice = f"run `{command(run)}`"
        if run.watched_languages and run.build_options and not run.excluded:
            advice = f"run `{_step_command(run)}` to use all sources, or `{command(run)}` again"
        raise StateError(f"{run.id} was made before {', '.join(newer)} was loaded; {advice}")
    if run.code != code_versions.MAPPING.version:
        log.warning("Another release of wngraph made %s; `%s` redoes it", run.id, command(run))
    return run


def whole_mapping(db: Database, lang: str) -> Run:
    """The same, for a use that reads the sources that were loaded since beside it."""
    schema.check(db)
    if (run := runs.latest_mapping(db, lang)) is None:
        raise StateError(f"there are no results to use; run `wngraph map {lang}` first")
    if run.state == runs.STALE:
        raise StateError(f"{run.id} is stale, since a source changed; run `{command(run)}` again")
    if run.state == runs.UNFINISHED:
        raise StateError(f"{run.id} was stopped midway; run `{command(run)}` again")
    return run


def newer_sources(run: Run, loaded: Sequence[Source]) -> list[str]:
    """Those that were loaded since the run was last asked for, and that bear on it."""
    watched = set(run.watched_languages)
    return [
        source.name
        for source in loaded
        if source.name not in run.known_sources
        if source.format not in LABEL_FORMATS or (run.step, source.kind) == (runs.LINK, "links")
        if not (watched and watched.isdisjoint(source.languages))
    ]


def command(run: Run) -> str:
    """The one that makes the run again."""
    if run.build_options:
        return shlex.join(["wngraph", "build", str(run.lang), *run.build_options])
    return _step_command(run)


def _step_command(run: Run) -> str:
    options = run.options if run.given else {"method": run.method, **run.options}
    return shlex.join(["wngraph", run.step, str(run.lang), *options_for(options)])


def options_for(stated: dict[str, object]) -> list[str]:
    """The command-line options for the values that are given."""
    return [word for name, value in given(stated).items() for word in (option(name), str(value))]
