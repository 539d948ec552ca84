"""The command that writes a wordnet's report."""

from pathlib import Path
from typing import Annotated

from typer import Option

import wngraph
from wngraph.cli import options


def report(
    lang: options.Lang,
    output: Annotated[
        Path | None, Option("--output", "-o", help="By default, LANG-report.html.")
    ] = None,
    all_scripts: options.AllScripts = False,
    force: options.Overwrite = False,
) -> None:
    """Write one HTML page on the wordnet's coverage, confidence and evidence."""
    with wngraph.Database() as db:
        path = wngraph.write_report(db, lang, output, all_scripts=all_scripts, force=force)
    print(f"Wrote {path}")
