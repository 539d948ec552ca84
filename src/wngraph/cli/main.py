"""The `wngraph` command."""

import io
import logging
import os
import signal
import sys
from typing import Annotated

import typer

from wngraph.cli import (
    browse,
    classifier,
    database,
    evaluate,
    load,
    report,
    review,
    serve,
    server,
    sources,
    steps,
    tag,
    translate,
)
from wngraph.cli.options import group
from wngraph.errors import WngraphError
from wngraph.memory import collect_seldom

app = group("Build a wordnet for any language from WordNet, Wiktionary and Wikipedia, on Neo4j.")
app.command()(steps.build)
app.command()(steps.disambiguate)
app.command("map")(steps.map_language)
app.command()(steps.export)
app.command()(serve.serve)
app.command()(review.explain)
app.command()(browse.browse)
app.command()(browse.link)
app.command()(report.report)
app.command()(review.diff)
app.command()(evaluate.evaluate)
app.command()(tag.tag)
app.command()(translate.translate)
app.command()(sources.sources)
app.command()(sources.download)
app.command()(sources.fetch)
app.command()(database.status)
app.command()(database.query)
app.command()(database.unload)
app.add_typer(load.app, name="load")
app.add_typer(review.app, name="review")
app.add_typer(classifier.app, name="classifier")
app.add_typer(server.app, name="server")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"wngraph {version('wngraph')}")
        raise typer.Exit


@app.callback()
def _options(
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Show no progress.")] = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    log = logging.getLogger("wngraph")
    log.handlers = [logging.StreamHandler()]
    log.setLevel(logging.WARNING if quiet else logging.INFO)
    # The driver logs the failures that it also raises.
    logging.getLogger("neo4j").addHandler(logging.NullHandler())


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A polite kill cleans up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    collect_seldom()
    # LightGBM's threads would otherwise spin, and train four times slower beside any other work.
    os.environ.setdefault("OMP_WAIT_POLICY", "passive")
    try:
        app(prog_name="wngraph")
    except WngraphError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"Error: {place}{error.strerror or error}")
