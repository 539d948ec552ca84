"""`wngraph load`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

import wngraph
from wngraph.cli.options import Encoding, Scheduler, group
from wngraph.cli.output import counted

if TYPE_CHECKING:
    from wngraph.sources.files import SourceFile

app = group("Load sources, plain or compressed. If any file is bad, nothing is loaded.")

Paths = Annotated[
    list[str],
    Argument(metavar="PATH...", help="Files, folders, archives, globs or public sources."),
]
Format = Annotated[str | None, Option(help="By default, told from the file.")]
Lang = Annotated[str | None, Option(help="The language, if the file does not say.")]
Name = Annotated[str | None, Option(help="The source's name. By default, the file's.")]


@app.command()
def wordnet(
    paths: Paths,
    format: Format = None,
    lang: Lang = None,
    release: Annotated[str | None, Option(help="The WordNet release of its synset ids.")] = None,
    ili: Annotated[Path | None, Option(help="The ILI map of that release.")] = None,
    core: Annotated[Path | None, Option(help="A list of Core WordNet's synsets.")] = None,
    name: Name = None,
    encoding: Encoding = None,
) -> None:
    """Wordnets: wndb, lmf, omw, ili or core. The PATH pwn30 downloads Princeton WordNet 3.0."""
    options = {"format": format, "lang": lang, "name": name, "encoding": encoding}
    _load("wordnet", paths, None, release=release, ili=ili, core=core, **options)


@app.command()
def translations(
    paths: Paths,
    format: Format = None,
    lang: Annotated[
        str | None,
        Option(
            help="The headwords' language (qu), maybe with that of the glosses (qu,es). "
            "In a dump: those to keep."
        ),
    ] = None,
    name: Name = None,
    encoding: Encoding = None,
    markers: Annotated[
        str | None, Option(help="A Toolbox project's own markers, as those of MDF: eng=de,z3=sc.")
    ] = None,
    scheduler: Scheduler = None,
) -> None:
    """Dictionaries: a table (CSV, TSV, XLSX), toolbox, lift, cldf, cedict, kaikki, wiktionary,
    buchmeier or dictd."""
    options = {"format": format, "lang": lang, "name": name, "encoding": encoding}
    _load("translations", paths, scheduler, markers=markers, **options)


@app.command()
def wikipages(
    paths: Paths,
    format: Format = None,
    lang: Annotated[
        str | None, Option(help="The articles' language. In sql and wikidata: those to keep.")
    ] = None,
    name: Name = None,
    scheduler: Scheduler = None,
) -> None:
    """Articles (mediawiki, wikiextractor, enterprise, parquet, comparable, api, jsonl), and the
    tables that align them (sql, wikidata, sitelinks), in any order."""
    _load("wikipages", paths, scheduler, format=format, lang=lang, name=name)


@app.command()
def links(paths: Paths, name: Name = None, encoding: Encoding = None) -> None:
    """Links to other graphs: SSSOM, or a synset and an IRI or a Wikidata id on each row."""
    _load("links", paths, name=name, encoding=encoding)


@app.command()
def lemmas(
    paths: Paths, lang: Annotated[str, Option()], name: Name = None, encoding: Encoding = None
) -> None:
    """Your own lemma table: a form and its lemma on each row."""
    _load("lemmas", paths, lang=lang, name=name, encoding=encoding)


@app.command()
def stopwords(
    paths: Paths, lang: Annotated[str, Option()], name: Name = None, encoding: Encoding = None
) -> None:
    """Your own stop list, a word a line, in place of the default one."""
    _load("stopwords", paths, lang=lang, name=name, encoding=encoding)


@app.command()
def manifest(file: Path, scheduler: Scheduler = None) -> None:
    """Every source that a TOML manifest lists."""
    _load_files(wngraph.read_manifest(file), scheduler, file)


def _load(kind: str, paths: list[str], scheduler: str | None = None, **options: Any) -> None:
    files = [file for path in paths for file in wngraph.source_files(kind, path, **options)]
    _load_files(files, scheduler)


def _load_files(
    files: list[SourceFile], scheduler: str | None, manifest: Path | None = None
) -> None:
    from wngraph.cli.first_senses import show_first_senses
    from wngraph.export.publishing import remember_manifest

    with wngraph.Database() as db:
        loaded = wngraph.load_sources(db, files, scheduler=scheduler)
        if manifest:
            remember_manifest(db, manifest, [each.source for each in loaded])
        show_first_senses(db, [each.source for each in loaded if each.outcome != "unchanged"])
    outcomes = Counter(each.outcome for each in loaded)
    print(", ".join(f"{counted(n, 'source')} {outcome}" for outcome, n in outcomes.items()))
