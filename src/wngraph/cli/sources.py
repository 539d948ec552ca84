"""The commands that get public sources."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

import wngraph
from wngraph.cli import options
from wngraph.cli.output import counted, print_json, print_table
from wngraph.errors import WngraphError

if TYPE_CHECKING:
    from wngraph.sources.public import Confirm, PlannedDownload

_OWN_LICENCE = "stated in each file"


def sources(as_json: options.AsJson = False) -> None:
    """List the public sources that can be downloaded by name."""
    listed = [source for source in wngraph.public_sources() if source.download]
    if as_json:
        print_json([asdict(source) | {"name": source.usage} for source in listed])
        return
    print_table(
        ["name", "kind", "size, roughly", "licence", "what it is"],
        [[s.usage, s.kind, s.size, s.licence or _OWN_LICENCE, s.title] for s in listed],
    )
    print("\nA name stands for a path in `wngraph load` and in manifests.")


def download(
    names: Annotated[list[str], Argument(metavar="NAME...", help="See `wngraph sources`.")],
    yes: options.Yes = False,
    contact: options.Contact = None,
    refresh: Annotated[bool, Option("--refresh", help="Replace a cached copy.")] = False,
) -> None:
    """Download public sources into the cache. A stopped download goes on where it stopped."""
    confirm = confirmation(yes)
    for path in wngraph.download_sources(names, confirm=confirm, contact=contact, refresh=refresh):
        print(path)


def confirmation(yes: bool) -> Confirm:
    """Shows sizes and licences, and asks before a large download."""

    def confirm(plan: Sequence[PlannedDownload]) -> bool:
        from wngraph.sources.public import only_small

        rows = [[o.name, _size(o), o.source.licence or _OWN_LICENCE] for o in plan]
        print_table(["source", "download", "licence"], rows)
        if yes or only_small(plan):
            return True
        total = sum(planned.size for planned in plan)
        return sys.stdin.isatty() and typer.confirm(f"Download {total / 1e6:,.0f} MB?")

    return confirm


def _size(planned: PlannedDownload) -> str:
    if planned.is_cached:
        return "cached"
    return f"{planned.size / 1e6:,.1f} MB" if planned.size else "size not stated"


def fetch(
    output: options.Output,
    lang: Annotated[str, Option(help="As in en,tr. The titles or category are the first's.")],
    title: Annotated[list[str] | None, Argument(metavar="[TITLE]...")] = None,
    titles: Annotated[Path | None, Option(help="A file with a title on each line.")] = None,
    category: Annotated[str | None, Option(help="Every article in this category.")] = None,
    depth: Annotated[int, Option(help="Levels of subcategories to read too.")] = 0,
    limit: Annotated[int | None, Option(min=1, metavar="PAGES", help="Only the first.")] = None,
    contact: options.Contact = None,
    api: Annotated[str | None, Option(help="Another wiki's api.php; may hold {lang}.")] = None,
    force: options.Overwrite = False,
) -> None:
    """Fetch a small corpus from Wikipedia's API, for `wngraph load wikipages`."""
    from wngraph.readers.word_lists import read_titles

    if not (title or titles or category):
        raise WngraphError("name some titles, or give --titles or --category")
    count = wngraph.fetch_pages(
        output,
        lang.split(","),
        titles=[*(title or ()), *(read_titles(titles) if titles else ())],
        category=category,
        depth=depth,
        limit=limit,
        contact=contact,
        api=api,
        force=force,
    )
    print(f"Wrote {counted(count, 'Wikipage')} to {output}")
