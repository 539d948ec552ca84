"""The commands that look into the database, or take a source out of it."""

import json
import sys
from dataclasses import asdict
from typing import Annotated, Any

from typer import Argument, Option

import wngraph
from wngraph.cli.options import AsJson
from wngraph.cli.output import print_json, print_table
from wngraph.errors import WngraphError

_LANGUAGES_SHOWN = 6
_REFUSED_WRITES = ("Neo.ClientError.Statement.AccessMode", "Neo.ClientError.Security.Forbidden")


def status(as_json: AsJson = False) -> None:
    """Show the sources, runs and counts."""
    with wngraph.Database() as db:
        found = wngraph.status(db)
    if as_json:
        print_json(asdict(found))
        return
    print(f"Database at {found.address}")
    if not found.sources:
        print("Nothing is loaded. See `wngraph load --help` and `wngraph build --help`.")
        return
    print(", ".join(f"{number:,} {name}" for name, number in found.counts.items()), end="\n\n")
    print_table(
        ["source", "format", "state", "rows", "languages"],
        [[s.name, s.format, s.state, f"{s.rows:,}", _some(s.languages)] for s in found.sources],
    )
    if found.runs:
        print()
        print_table(
            ["run", "step", "state", "pages", "language", "synsets"],
            [[r.id, r.step, r.state, f"{r.pages:,}", r.lang, r.synsets] for r in found.runs],
        )


def _some(languages: list[str]) -> str:
    more = len(languages) - _LANGUAGES_SHOWN
    return " ".join(languages[:_LANGUAGES_SHOWN]) + (f" and {more} more" if more > 0 else "")


def query(
    cypher: Annotated[str, Argument(metavar="CYPHER")],
    param: Annotated[
        list[str] | None,
        Option(metavar="NAME=VALUE", help="A parameter. A value that is not JSON is a string."),
    ] = None,
    as_json: AsJson = False,
    write: Annotated[bool, Option("--write", help="Let it change the database.")] = False,
) -> None:
    """Run a Cypher query. It only reads, unless you give --write."""
    from neo4j.exceptions import Neo4jError

    parameters = dict(map(_parameter, param or []))
    if not cypher.strip():
        raise WngraphError("the query is empty")
    with wngraph.Database() as db:
        try:
            rows, changes = db.users_query(cypher, parameters, may_write=write)
        except WngraphError as error:
            cause = error.__cause__
            if isinstance(cause, Neo4jError) and cause.code in _REFUSED_WRITES and not write:
                raise WngraphError("this query would change the database; give --write") from error
            raise
    if as_json:
        print_json(rows)
    elif rows:
        print_table(list(rows[0]), [list(row.values()) for row in rows])
    elif not write:
        print("No rows")
    if write:
        changed = ", ".join(
            f"{n:,} {name.replace('_', ' ')}" for name, n in sorted(changes.items())
        )
        print(changed or "Nothing changed", file=sys.stderr if as_json else sys.stdout)


def _parameter(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise WngraphError(f"--param {text!r} is not NAME=VALUE")
    try:
        return name, json.loads(value, parse_constant=str)
    except ValueError:
        return name, value


def unload(source: Annotated[str, Argument(metavar="SOURCE", help="Its name or path.")]) -> None:
    """Remove a source, and mark what was computed from it stale."""
    with wngraph.Database() as db:
        print(f"Unloaded {wngraph.unload(db, source).name}")
