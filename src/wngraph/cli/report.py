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
    min_confidence: options.MinConfidence = None,
    only_reviewed: options.OnlyReviewed = False,
    all_scripts: options.AllScripts = False,
    force: options.Overwrite = False,
) -> None:
    """Write the wordnet as a site of one file, which searches every word and says why."""
    with wngraph.Database() as db:
        path = wngraph.write_report(
            db,
            lang,
            output,
            min_confidence=min_confidence,
            only_reviewed=only_reviewed,
            all_scripts=all_scripts,
            force=force,
        )
    print(f"Wrote {path}")
