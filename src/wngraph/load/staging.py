"""Reading and checking sources, without changing the database."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from wngraph.errors import InputError
from wngraph.load.page_ids import PageIds
from wngraph.load.plan import Step
from wngraph.load.rows import NO_SUCH_SYNSET, RowMaker
from wngraph.load.spool import Spool
from wngraph.progress import task
from wngraph.readers.records import Document
from wngraph.readers.synset_lists import read_ili
from wngraph.sources.catalogue import publisher_of
from wngraph.store import sources
from wngraph.store.database import Database

# The release that Open Multilingual Wordnet files are keyed to, though they do not say so.
_USUAL_RELEASE = "3.0"
_WHOLE_WORDNET = 100_000
_ENOUGH_ROWS_TO_JUDGE = 20


class Stager:
    """Reads sources in the plan's order, checking each against the database as it will be."""

    def __init__(self, db: Database, loaded: list[sources.Source], steps: list[Step]) -> None:
        self._db = db
        self._english = next((source for source in loaded if source.format == "wndb"), None)
        self._english_is_whole = bool(self._english and self._english.state == sources.LOADED)
        self._replaced = [step.source.name for step in steps]
        self._has_pages = any(step.source.kind == "wikipages" for step in steps)
        self.dropped_synsets: list[str] = []

    def stage(self, step: Step, folder: Path) -> Spool:
        file, source = step.file, step.source
        document = Document(file.path, file.lang, file.release)
        spool = Spool(folder)
        maker = RowMaker(source.name, document, spool, self._synset_finder(step), self._page_ids)
        with task(f"Reading {source.name}", None, "records") as advance:
            for number, record in enumerate(file.format.read(document), 1):
                maker.add(record)
                if number % 1000 == 0:
                    advance(1000)
        spool.close()
        self._check_rows(step, document, maker)
        _describe(source, document, maker)
        if source.format == "wndb":
            self._adopt_english(step, maker.synsets)
        elif source.format == "ili":
            self._synsets = dict.fromkeys(self._synsets) | maker.synsets
        return spool

    @cached_property
    def _synsets(self) -> dict[str, str | None]:
        return sources.synset_ilis(self._db) if self._english else {}

    @cached_property
    def _page_ids(self) -> PageIds:
        return PageIds(sources.known_pages(self._db, self._replaced) if self._has_pages else [])

    def _synset_finder(self, step: Step) -> Callable[[str], str | None]:
        file = step.file
        if file.format.name == "wndb" or file.format.kind != "wordnet":
            return lambda synset: synset
        if self._english is None or not self._english_is_whole:
            cause = "it needs the English WordNet; load that first: `wngraph load wordnet pwn30`"
            raise InputError(file.path, cause)
        ours = self._english.release
        theirs = file.release or (ours if file.format.name == "ili" else _USUAL_RELEASE)
        if ours in (None, theirs):
            return lambda synset: synset if synset in self._synsets else None
        by_ili = {ili: synset for synset, ili in self._synsets.items() if ili}
        if file.ili_map is None or not by_ili:
            raise InputError(
                file.path,
                f"its synset ids are WordNet {theirs}'s and the database has WordNet {ours}. Give "
                f"--release if that is wrong. To cross releases, load the ILI map of {ours}, and "
                f"give this file that of {theirs} with --ili.",
            )
        labels = read_ili(Document(file.ili_map))
        return {label.synset: by_ili.get(label.ili or "") for label in labels}.get

    def _check_rows(self, step: Step, document: Document, maker: RowMaker) -> None:
        if unknown := document.skipped.get(NO_SUCH_SYNSET):
            most = unknown.count > max(maker.kept, _ENOUGH_ROWS_TO_JUDGE)
            if not maker.kept or (most and len(self._synsets) > _WHOLE_WORDNET):
                raise InputError(
                    document.path,
                    f"{unknown.count:,} of {unknown.count + maker.kept:,} rows name no loaded "
                    "synset, so the file is keyed to another WordNet release. Give that with "
                    "--release, and its ILI map with --ili.",
                    unknown.first_line,
                )
        if not maker.kept:
            reasons = "".join(f"; it has only {reason}" for reason in list(document.skipped)[:1])
            raise InputError(document.path, f"no usable {step.source.format} rows{reasons}")

    def _adopt_english(self, step: Step, synsets: dict[str, str | None]) -> None:
        old, new = self._english, step.source
        if old and old.release and old.release != new.release:
            raise InputError(
                step.file.path,
                f"this is WordNet {new.release or 'of no stated release'} and the database has "
                f"{old.release}. It holds one release: unload {old.name}, or use another "
                "WNGRAPH_HOME.",
            )
        self.dropped_synsets = sorted(self._synsets.keys() - synsets.keys())
        if users := sources.synsets_used_by_others(self._db, self.dropped_synsets, new.name):
            cause = f"it lacks synsets that {', '.join(users)} link to; unload those first"
            raise InputError(step.file.path, cause)
        self._synsets = {synset: self._synsets.get(synset) for synset in synsets}
        self._english, self._english_is_whole = new, True


def _describe(source: sources.Source, document: Document, maker: RowMaker) -> None:
    source.rows = maker.kept
    source.languages, source.text_languages = sorted(maker.languages), sorted(maker.text_languages)
    source.skipped = [
        f"{skipped.count:,} {reason} (first at line {skipped.first_line})"
        for reason, skipped in document.skipped.items()
    ]
    source.release = document.release
    source.title, source.url, source.licence = document.title, document.url, document.licence
    if publisher := publisher_of(document.path, source.format):
        source.title = source.title or publisher.title
        source.url = source.url or publisher.address
        source.licence = source.licence or publisher.licence
        source.citation = publisher.citation
