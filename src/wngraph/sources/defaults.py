"""The public sources that a language is built from when the user names none."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from wngraph import folders
from wngraph.errors import DownloadError, LanguageError
from wngraph.progress import log
from wngraph.readers.dictd import pair_languages
from wngraph.readers.records import Document, Record, Wikipage
from wngraph.sources.catalogue import catalogue
from wngraph.sources.coverage import Holders, coverage_of
from wngraph.sources.files import SourceFile, source_files
from wngraph.sources.indexes import freedict_releases
from wngraph.sources.public import Confirm, PlannedDownload, cached, check_confirmed, plan_download
from wngraph.sources.web import WebClient
from wngraph.text.languages import ENGLISH, wider_languages

PREFIX = "public-"
"""Starts the name of each source that was chosen here."""

# Those with an open wordnet, which can vote, and the largest others, which serve as pivots.
_HELPING_LANGUAGES = (
    "ar,bg,ca,da,de,el,en,es,eu,fi,fr,gl,he,hr,id,is,it,ja,lt,ms,nl,no,pl,pt,ro,ru,sk,sl,sq,sv,"
    "th,zh"
)
_OMW_RELEASE = "3.0"
_OMW_ILI_MAP = "cili:30"


@dataclass(frozen=True)
class _DefaultSource:
    name: str
    lang: str | None = None
    """The languages to keep of it."""
    required: bool = False
    suffix: str = ""
    format: str | None = None
    ili: str | None = None
    renamed: tuple[str, str] | None = None
    """The language of a Wikipedia, and the one that it is read as."""
    is_loaded: bool = True


def default_sources(
    lang: str,
    *,
    has_english: bool,
    release: str | None = None,
    full_dumps: bool,
    confirm: Confirm,
    contact: str | None,
) -> list[SourceFile]:
    """Download what is not cached. A source that only some languages have may be left out.

    `release` is that of the loaded English WordNet.
    """
    coverage, client, chosen = coverage_of(lang), WebClient(contact), []
    if full_dumps and not coverage.wikipedia:
        raise LanguageError(f"{lang} has no Wikipedia; leave out --full-dumps")
    _say_what_holds(lang, coverage)
    for choice in [
        *_wordnets(has_english, release),
        *_wiktionary(lang, coverage),
        *_freedict(lang, client),
        *_wikipedia(lang, coverage, full_dumps),
    ]:
        try:
            chosen.append((choice, plan_download(choice.name, client)))
        except DownloadError as error:
            _leave_out(choice, error)
    check_confirmed(list({planned.name: planned for _, planned in chosen}.values()), confirm)
    found: list[SourceFile] = []
    for choice, planned in chosen:
        try:
            cached(planned, client)
        except DownloadError as error:
            # What its publisher lists must arrive, or the result would depend on the network.
            if planned.remote:
                raise
            _leave_out(choice, error)
        else:
            found += _files(choice, planned) if choice.is_loaded else []
    return found


def _say_what_holds(lang: str, coverage: Holders) -> None:
    for source, holder in zip(("Wiktionary", "Wikipedia"), coverage, strict=True):
        if holder not in (lang, None):
            log.warning(
                "%s has %s only under %s, whose words will be read as its", source, lang, holder
            )
    if not coverage.wikipedia:
        log.warning(
            "%s has no Wikipedia, and many of Wiktionary's languages have few words or none. "
            "https://kaikki.org/dictionary/ counts them.",
            lang,
        )


def _wordnets(has_english: bool, release: str | None) -> Iterator[_DefaultSource]:
    if not has_english:
        yield from (_DefaultSource("pwn30", required=True), _DefaultSource("core"))
    if release in (None, _OMW_RELEASE):
        yield _DefaultSource("omw", required=True)
        return
    if release == "3.1":  # Later ones carry their ILI ids.
        yield _DefaultSource("cili:31", required=True)
    yield _DefaultSource(_OMW_ILI_MAP, required=True, is_loaded=False)
    yield _DefaultSource("omw", required=True, ili=_OMW_ILI_MAP)


def _wiktionary(lang: str, coverage: Holders) -> Iterator[_DefaultSource]:
    """The helping languages' own entries would be millions of rows, and are not read."""
    tables = _DefaultSource("kaikki", _HELPING_LANGUAGES, required=True, format="kaikki-tables")
    yield tables
    if coverage.wiktionary:
        if lang not in _HELPING_LANGUAGES.split(","):
            yield replace(tables, lang=lang, suffix=f"-{lang}")
        yield replace(tables, lang=lang, suffix=f"-{lang}-entries", format="kaikki-entries")


def _freedict(lang: str, client: WebClient) -> Iterator[_DefaultSource]:
    """Its names have either code of a language, and some an older one, so its index is asked."""
    kept = (folders.cache() / "sources").glob("freedict-???-???")
    names = {folder.name.removeprefix("freedict-") for folder in kept}
    try:
        names.update(freedict_releases(client, (catalogue()["freedict"].download or {})["url"]))
    except DownloadError as error:
        log.warning("Going on without FreeDict's list: %s", error)
    pairs = {name: pair_languages(name) for name in sorted(names)}
    for holder in wider_languages(lang):
        orders = {(ENGLISH, holder): f"{ENGLISH},{lang}", (holder, ENGLISH): f"{lang},{ENGLISH}"}
        if found := {name: orders[pair] for name, pair in pairs.items() if pair in orders}:
            for name, order in found.items():
                source = _DefaultSource(f"freedict:{name}")
                yield source if holder == lang else replace(source, lang=order, suffix=f"-{lang}")
            return


def _wikipedia(lang: str, coverage: Holders, full_dumps: bool) -> Iterator[_DefaultSource]:
    if not (holder := coverage.wikipedia):
        return
    source = partial(
        _DefaultSource,
        suffix="" if holder == lang else f"-{lang}",
        renamed=None if holder == lang else (holder, lang),
    )
    yield source(f"wikipedia-titles:{holder}", _HELPING_LANGUAGES, not coverage.wiktionary)
    if full_dumps:
        yield _DefaultSource(f"wikipedia:{ENGLISH}", required=True)
        yield source(f"wikipedia:{holder}", required=True)
    else:
        yield source(f"wikipedia-sample:{holder}")


def _leave_out(choice: _DefaultSource, error: DownloadError) -> None:
    if choice.required:
        raise error
    log.warning("Going on without %s: %s", choice.name, error)


def _files(choice: _DefaultSource, planned: PlannedDownload) -> Iterator[SourceFile]:
    ili_map = plan_download(choice.ili).path if choice.ili else None
    found = source_files(
        planned.source.kind, planned.path, lang=choice.lang, format=choice.format, ili=ili_map
    )
    name = PREFIX + planned.folder.name + choice.suffix
    for file in found:
        reader = file.format
        if choice.renamed:
            reader = replace(reader, read=partial(_read_as, reader.read, *choice.renamed))
        yield replace(
            file,
            format=reader,
            name=name if len(found) == 1 else f"{name}-{file.path.parent.name}-{file.path.stem}",
            may_be_empty=choice.suffix != "" or file.format.kind == "wikipages",
        )


def _read_as(
    read: Callable[[Document], Iterator[Record]], old: str, new: str, document: Document
) -> Iterator[Record]:
    for page in read(document):
        assert isinstance(page, Wikipage)
        yield page._replace(
            titles={new if lang == old else lang: title for lang, title in page.titles.items()},
            articles=[x._replace(lang=new) if x.lang == old else x for x in page.articles],
        )
