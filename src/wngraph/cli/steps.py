"""The commands that build a wordnet."""

from itertools import groupby
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated

from typer import Option

import wngraph
from wngraph.cli import options
from wngraph.cli.output import counted, plain, print_table
from wngraph.cli.server import print_browser
from wngraph.cli.sources import confirmation
from wngraph.progress import some

if TYPE_CHECKING:
    from wngraph.export.exporter import Exported
    from wngraph.store.account import Account

_SAMPLE = 8
_GLOSS_WIDTH = 60


def build(
    lang: options.Lang,
    output: options.Output,
    sources: Annotated[
        Path | None, Option(help="A manifest. By default, what you loaded, or else public sources.")
    ] = None,
    method: options.MappingMethod = None,
    wsd: options.Wsd = None,
    engine: options.Engine = "gds",
    k: options.TopK = None,
    format: options.ExportFormat = None,
    min_confidence: options.MinConfidence = None,
    only_new: options.OnlyNew = False,
    all_scripts: options.AllScripts = False,
    only_reviewed: options.OnlyReviewed = False,
    id: options.Id = None,
    label: options.Label = None,
    email: options.Email = None,
    licence: options.Licence = None,
    version: options.Version = None,
    base: options.Base = None,
    exclude: Annotated[
        list[str] | None, Option(metavar="SOURCE", help="Leave it out. It may hold a *.")
    ] = None,
    exclude_licence: Annotated[
        list[str] | None,
        Option(
            "--exclude-licence",
            "--exclude-license",
            metavar="TEXT",
            help="Leave out the sources under it, as in GPL, BY-SA or unstated.",
        ),
    ] = None,
    download: Annotated[
        bool, Option("--download", help="Use public sources, whatever is loaded.")
    ] = False,
    full_dumps: Annotated[
        bool, Option("--full-dumps", help="The same, with two whole Wikipedias.")
    ] = False,
    yes: options.Yes = False,
    contact: options.Contact = None,
    scheduler: options.Scheduler = None,
    force: options.Overwrite = False,
) -> None:
    """Load, disambiguate, map and export, skipping what is already done."""
    with wngraph.Database() as db:
        exported = wngraph.build(
            db,
            lang,
            output,
            manifest=sources,
            method=method,
            wsd=wsd,
            engine=engine,
            format=format,
            min_confidence=min_confidence,
            only_new=only_new,
            all_scripts=all_scripts,
            only_reviewed=only_reviewed,
            id=id,
            label=label,
            email=email,
            licence=licence,
            version=version,
            base=base,
            exclude=exclude or (),
            exclude_licences=exclude_licence or (),
            download=download,
            full_dumps=full_dumps,
            confirm=confirmation(yes),
            contact=contact,
            scheduler=scheduler,
            force=force,
            k=k,
        )
        _print_sample(exported)
        if exported.account:
            _print_account(exported.account, lang)
        _print_written(exported)
        if db.server:
            print_browser(db.server.status())
        else:
            print(f"Explore it in the Neo4j Browser of {db.address}")


def disambiguate(
    method: Annotated[str | None, Option(help=f"One of {options.WSD_METHODS}.")] = None,
    engine: options.Engine = "gds",
    limit: Annotated[int | None, Option(metavar="PAGES", help="Only the first pages.")] = None,
    word_distance: Annotated[
        int | None, Option(help="The most translations between two linked words (3).")
    ] = None,
    synset_distance: Annotated[
        int | None, Option(help="The most relations between two linked synsets (3).")
    ] = None,
    damping: Annotated[
        float | None, Option(help="PageRank's damping factor (0.85; 0.5 in context-graph).")
    ] = None,
    languages: Annotated[
        str | None, Option(help="Read only these beside English, as in fr,de.")
    ] = None,
    least_score: Annotated[
        float | None, Option(help="context-graph: leave out senses below this (0.4).")
    ] = None,
    vectors: Annotated[
        Path | None, Option(help="bilingual: a fastText or word2vec text file.")
    ] = None,
    model: Annotated[
        Path | None, Option(help="context-graph: a classifier, for the words that it knows.")
    ] = None,
    all_pages: Annotated[
        bool, Option("--all-pages", help="Also pages that have text in English alone.")
    ] = False,
    scheduler: options.Scheduler = None,
    force: options.Force = False,
) -> None:
    """Find the senses that each Wikipage uses. A stopped run goes on where it stopped."""
    with wngraph.Database() as db:
        run = wngraph.disambiguate(
            db,
            method,
            engine=engine,
            limit=limit,
            force=force,
            all_pages=all_pages,
            scheduler=scheduler,
            word_distance=word_distance,
            synset_distance=synset_distance,
            damping=damping,
            languages=languages,
            least_score=least_score,
            vectors=vectors,
            model=model,
        )
    print(f"{counted(run.pages, 'page')} disambiguated ({run.id})")


def map_language(
    lang: options.Lang,
    method: options.MappingMethod = None,
    wsd: options.Wsd = None,
    k: options.TopK = None,
    without: Annotated[
        str | None, Option(help="learned: kinds of evidence to ignore, as in cognates,pages.")
    ] = None,
    engine: options.Engine = "gds",
    force: options.Force = False,
) -> None:
    """Link a language's words to synsets."""
    with wngraph.Database() as db:
        run = wngraph.map_language(
            db, lang, method, wsd=wsd, engine=engine, force=force, k=k, without=without
        )
    print(f"{counted(run.links or 0, 'link')} to {counted(run.synsets or 0, 'synset')} ({run.id})")


def export(
    lang: options.Lang,
    output: options.Output,
    format: options.ExportFormat = None,
    min_confidence: options.MinConfidence = None,
    only_new: options.OnlyNew = False,
    all_scripts: options.AllScripts = False,
    only_reviewed: options.OnlyReviewed = False,
    id: options.Id = None,
    label: options.Label = None,
    email: options.Email = None,
    licence: options.Licence = None,
    version: options.Version = None,
    base: options.Base = None,
    force: options.Overwrite = False,
) -> None:
    """Write the wordnet that `map` last built for a language."""
    with wngraph.Database() as db:
        _print_written(
            wngraph.export_wordnet(
                db,
                lang,
                output,
                format=format,
                min_confidence=min_confidence,
                only_new=only_new,
                all_scripts=all_scripts,
                only_reviewed=only_reviewed,
                id=id,
                label=label,
                email=email,
                licence=licence,
                version=version,
                base=base,
                force=force,
            )
        )


def _print_written(exported: Exported) -> None:
    synsets = counted(len({entry.synset for entry in exported.entries}), "synset")
    words = counted(len({entry.word for entry in exported.entries}), "word")
    print(f"Wrote {synsets} and {words} to {exported.path}")
    if exported.other_scripts:
        print(plain(exported.other_scripts))
    if exported.own_synsets_left_out:
        concepts = counted(exported.own_synsets_left_out, "new concept")
        print(f"This format cannot hold its {concepts}; .xml, .ttl, .csv and the others can.")
    print(exported.precision)
    if stated := [f"{name} {value}" for name, value in vars(exported.publication).items() if value]:
        print(plain(f"It is published with {'; '.join(stated)}"))
    print("It is bound by the licences of its sources:")
    for licence, names in exported.licences.items():
        print(plain(f"  {shorten(licence, _GLOSS_WIDTH)}: {some(names)}"))


def _print_account(account: Account, lang: str | None) -> None:
    total = len(account.senses)
    print(plain(f"What became of the {total:,} senses and variants of {some(account.sources)}:"))
    for outcome, count in account.counts.items():
        print(f"{count:>9,}  {outcome}")
    for cause, count in account.causes.items():
        print(plain(f"{count:>17,}  {cause}"))
    print(f"`wngraph report {lang}` lists them, and `wngraph explain {lang} WORD` says why.\n")


def _print_sample(exported: Exported) -> None:
    """Words from all through the file, each with its first sense."""
    firsts = [next(senses) for _, senses in groupby(exported.entries, lambda entry: entry.word)]
    rows = [
        [
            entry.word,
            entry.synset_name,
            f"{entry.confidence:.2f}",
            shorten(entry.gloss, _GLOSS_WIDTH),
        ]
        for entry in firsts[:: max(1, len(firsts) // _SAMPLE)][:_SAMPLE]
    ]
    print_table(["word", "first synset", "confidence", "gloss"], rows)
    print()
