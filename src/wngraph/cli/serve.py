"""`wngraph serve`."""

import time
from contextlib import suppress
from typing import Annotated

from typer import Argument, Option

import wngraph
from wngraph.cli.output import open_in_browser


def serve(
    lang: Annotated[
        str | None, Argument(metavar="[LANG]", help="By default, the last that was built.")
    ] = None,
    port: Annotated[int | None, Option(help="By default 7480, or else a free one.")] = None,
    reviewer: Annotated[str | None, Option(help="The name that the page offers.")] = None,
    no_open: Annotated[bool, Option("--no-open", help="Only print the address.")] = False,
) -> None:
    """Open a local page to look up and review a wordnet, and answer JSON for other programs."""
    with wngraph.Database() as db, wngraph.serve(db, lang, port=port, reviewer=reviewer) as served:
        print(served.address)
        print("Decisions are saved as you make them. /openapi.json describes the JSON.")
        print("Ctrl-C stops it.", flush=True)
        if not no_open:
            open_in_browser(served.address)
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(60)
