"""`wngraph server`."""

import os
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

import wngraph
from wngraph.cli.options import AsJson, Output, group
from wngraph.cli.output import print_json

if TYPE_CHECKING:
    from wngraph.server.managed import ServerStatus

app = group("Run the managed Neo4j in $WNGRAPH_HOME. Other commands start it when they need it.")

Port = Annotated[int | None, Option(min=1, max=65535, help="By default, a free one.")]


@app.command()
def start(bolt_port: Port = None, http_port: Port = None, as_json: AsJson = False) -> None:
    """Start Neo4j with GDS and Browser, on loopback."""
    _show(wngraph.ManagedServer().start(bolt_port, http_port), as_json)


@app.command()
def stop(as_json: AsJson = False) -> None:
    """Stop it. The database is kept."""
    server = wngraph.ManagedServer()
    server.stop()
    _show(server.status(), as_json)


@app.command()
def status(as_json: AsJson = False) -> None:
    """Say whether it runs, and how to reach it."""
    _show(wngraph.ManagedServer().status(), as_json)


@app.command()
def backup(
    output: Output,
    force: Annotated[bool, Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Write the whole database to one file, review decisions included."""
    with wngraph.Database() as db:
        print(f"Backed up to {wngraph.backup(db, output, force=force)}")


@app.command()
def restore(
    file: Path,
    replace: Annotated[bool, Option("--replace", help="Lose what the database holds.")] = False,
) -> None:
    """Make a backup the database."""
    with wngraph.Database() as db:
        wngraph.restore(db, file, replace=replace)
    print(f"Restored {file}")


def _show(server: ServerStatus, as_json: bool) -> None:
    if os.environ.get("NEO4J_URI"):
        print("NEO4J_URI is set, so other commands use that server, not this one.", file=sys.stderr)
    if as_json:
        print_json(asdict(server))
    elif server.running:
        print(f"Neo4j is running at {server.uri} (process {server.pid})")
        print_browser(server)
    else:
        print(f"Neo4j is not running in {server.home}")


def print_browser(server: ServerStatus) -> None:
    print(f"Browser: {server.browser}")
    print(f"Sign in as {server.username}, with the password in {server.password_file}")
