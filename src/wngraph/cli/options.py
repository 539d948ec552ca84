"""Arguments and options that mean the same in every command."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

Lang = Annotated[str, Argument(metavar="LANG", help="A language code, such as es or tur.")]
Output = Annotated[Path, Option("--output", "-o", help="The file to write.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Force = Annotated[bool, Option("--force", help="Redo the work even if it is done.")]
Overwrite = Annotated[
    bool, Option("--force", help="Replace the file even if it is no earlier output of this kind.")
]
Encoding = Annotated[str | None, Option(help="If a text file is not UTF-8: cp1252, utf-16, …")]
Engine = Annotated[str, Option(help="Where PageRank runs: gds, or local for this process.")]
ExportFormat = Annotated[
    str | None,
    Option("--format", help="tab, xml, ttl, nt, jsonl, csv or graphml. By default, the suffix."),
]
Base = Annotated[str | None, Option(metavar="IRI", help="What IRIs start with (urn:wngraph:).")]
MinConfidence = Annotated[
    float | None, Option(help="From 0 to 1. By default 0.5 for learned, else 0.")
]
AllScripts = Annotated[
    bool, Option("--all-scripts", help="Keep the words of every script, not of the main one alone.")
]
OnlyNew = Annotated[bool, Option("--only-new", help="Leave out what a loaded wordnet has.")]
OnlyReviewed = Annotated[
    bool, Option("--only-reviewed", help="Only the links that a reviewer accepted.")
]
Id = Annotated[str | None, Option("--id", help="The wordnet's id. It is remembered.")]
Label = Annotated[str | None, Option(help="The wordnet's name. It is remembered.")]
Email = Annotated[str | None, Option(help="The address to publish with it. It is remembered.")]
Licence = Annotated[
    str | None,
    Option("--licence", "--license", metavar="URL", help="Or a name: CC-BY-4.0. It is remembered."),
]
Version = Annotated[str | None, Option("--version", help="As in 1.0. It is remembered.")]
MappingMethod = Annotated[
    str | None, Option("--method", help="learned (the default), cosine, direct or translation.")
]
TopK = Annotated[
    int | None, Option("--k", "-k", help="cosine: the nearest synsets kept for a word (50).")
]

Scheduler = Annotated[
    str | None, Option(metavar="ADDRESS", help="Run the batches on this Dask cluster.")
]
Yes = Annotated[bool, Option("--yes", "-y", help="Download without asking.")]
Contact = Annotated[
    str | None,
    Option(envvar="WNGRAPH_CONTACT", help="Your email address or web page, for Wikimedia."),
]

WSD_METHODS = (
    "context-graph (the default), multilingual-graph, monolingual-graph, all-languages, "
    "monosemous, bilingual"
)
Wsd = Annotated[str | None, Option(help=f"The disambiguation method: {WSD_METHODS}.")]


def group(summary: str) -> typer.Typer:
    return typer.Typer(
        help=summary,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
