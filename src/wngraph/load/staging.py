"""Reading and checking sources, without changing the database."""

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from pathlib import Path

from wngraph import workers
from wngraph.code_versions import ROWS
from wngraph.errors import InputError
from wngraph.load.plan import Step
from wngraph.load.reading import Job, Read, SynsetIds, read_source
from wngraph.load.rows import NO_SUCH_SYNSET
from wngraph.load.spool import Spool
from wngraph.progress import task
from wngraph.readers.records import Document
from wngraph.readers.synset_lists import read_ili
from wngraph.sources.catalogue import publisher_of
from wngraph.store import lexical, sources
from wngraph.store.database import Database
from wngraph.store.tables import SYNSET

# The release that Open Multilingual Wordnet files are keyed to, though they do not say so.
_USUAL_RELEASE = "3.0"
_WHOLE_WORDNET = 100_000
_ENOUGH_ROWS_TO_JUDGE = 20
_BYTES_WORTH_PROCESSES = 2_000_000


class Stager:
    """Reads the sources, checking each against the database as it will be."""

    def __init__(self, db: Database, loaded: list[sources.Source], folder: Path) -> None:
        self._db, self._folder, self._numbers = db, folder, count()
        self._english = next((source for source in loaded if source.is_english), None)
        self._english_is_whole = bool(self._english and self._english.state == sources.LOADED)
        self.dropped_synsets: list[str] = []

    def stage(self, steps: list[Step]) -> list[tuple[Step, Spool]]:
        """Files that name synsets wait for the English WordNet, and then for its ILI map."""

        def wave(step: Step) -> int:
            if step.source.is_english or step.source.kind not in sources.ABOUT_SYNSETS:
                return 0
            return 1 if step.source.format == "ili" else 2

        spools = {}
        with task("Reading", sum(step.file.size for step in steps), "B") as advance:
            for number in range(3):
                for step, read in self._read([step for step in steps if wave(step) == number]):
                    self._take(step, read)
                    spools[step.source.name] = read.spool
                    advance(step.file.size)
        return [(step, spools[step.source.name]) for step in steps]

    def _read(self, steps: list[Step]) -> Iterator[tuple[Step, Read]]:
        """Several files at once, with the largest first; then those that use all cores alone."""
        shared = [step for step in steps if not step.file.format.spreads]
        shared.sort(key=lambda step: -step.file.size)
        if sum(step.file.size for step in shared[1:]) < _BYTES_WORTH_PROCESSES:
            shared = []
        jobs = [self._job(step) for step in shared]
        if jobs:
            reads = workers.on_cores(read_source, jobs, queued=len(jobs))
            yield from zip(shared, reads, strict=True)
        yield from ((step, read_source(self._job(step))) for step in steps if step not in shared)

    def _job(self, step: Step) -> Job:
        source = step.source
        folder = self._folder / str(next(self._numbers))
        return Job(step.file, source.name, folder, source.is_english, self._synset_ids(step))

    def _take(self, step: Step, read: Read) -> None:
        self._check_rows(step, read)
        _describe(step.source, read)
        if step.source.is_english:
            self._adopt_english(step, read.tally.synsets)
            self._named = {row[1]: row[0] for rows in read.spool.rows(SYNSET) for row in rows}
        elif step.source.format == "ili":
            self._synsets = self._synsets | read.tally.synsets

    @cached_property
    def _synsets(self) -> dict[str, str | None]:
        return sources.synset_ilis(self._db) if self._english else {}

    @cached_property
    def _named(self) -> dict[str, str]:
        return {name: synset for synset, name, *_ in lexical.synsets(self._db)}

    def _synset_ids(self, step: Step) -> SynsetIds | None:
        file = step.file
        if step.source.is_english or file.format.kind not in sources.ABOUT_SYNSETS:
            return None
        if self._english is None or not self._english_is_whole:
            cause = "it needs the English WordNet; load that first: `wngraph load wordnet pwn30`"
            raise InputError(file.path, cause)
        ours, own_ids = self._english.release, {synset: synset for synset in self._synsets}
        by_ili = {ili: synset for synset, ili in self._synsets.items() if ili}
        if file.format.name == "ili" and self._english.defines_synsets and by_ili:
            raise InputError(file.path, f"{self._english.name} has ILI ids of its own")
        if file.format.name == "lmf":
            return SynsetIds(own_ids, by_ili, ours or _USUAL_RELEASE)
        if file.format.kind == "links":
            return SynsetIds(own_ids | self._named, by_ili, ours, assumed=ours)
        theirs = file.release or (ours if file.format.name == "ili" else _USUAL_RELEASE)
        if ours in (None, theirs):
            return SynsetIds(own_ids, {})
        if file.ili_map is None or not by_ili:
            raise InputError(
                file.path,
                f"its synset ids are WordNet {theirs}'s and the database has WordNet {ours}. Give "
                f"--release if that is wrong. To cross releases, load the ILI map of {ours}, and "
                f"give this file that of {theirs} with --ili.",
            )
        labels = read_ili(Document(file.ili_map))
        return SynsetIds({label.synset: by_ili.get(label.ili or "") for label in labels}, {})

    def _check_rows(self, step: Step, read: Read) -> None:
        document, kept = read.document, read.tally.kept
        if unknown := document.skipped.get(NO_SUCH_SYNSET):
            most = unknown.count > max(kept, _ENOUGH_ROWS_TO_JUDGE)
            if not kept or (most and len(self._synsets) > _WHOLE_WORDNET):
                advice = (
                    "Releases are joined by ILI: load the ILI map of the database's."
                    if step.source.format == "lmf" or step.source.kind == "links"
                    else "Give that with --release, and its ILI map with --ili."
                )
                raise InputError(
                    document.path,
                    f"{unknown.count:,} of {unknown.count + kept:,} rows name no loaded synset, so "
                    f"the file is keyed to another WordNet release. {advice}",
                    unknown.first_line,
                )
        if not kept and not step.file.may_be_empty:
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
        self._synsets = {
            synset: ili or self._synsets.get(synset) for synset, ili in synsets.items()
        }
        self._english, self._english_is_whole = new, True


def _describe(source: sources.Source, read: Read) -> None:
    document, tally = read.document, read.tally
    source.rows, source.senses, source.variants = tally.kept, tally.senses, tally.variants
    source.code, source.rows_digest = ROWS.version, read.spool.digest
    source.headword_languages = sorted(tally.headword_languages)
    source.languages, source.text_languages = sorted(tally.languages), sorted(tally.text_languages)
    source.skipped = [
        f"{skipped.count:,} {reason} (first at line {skipped.first_line})"
        for reason, skipped in document.skipped.items()
    ]
    source.release, source.citation = document.release, document.citation
    source.title, source.url, source.licence = document.title, document.url, document.licence
    if publisher := publisher_of(document.path, source.format, document.title):
        source.title = source.title or publisher.title
        source.url = source.url or publisher.address
        source.licence = source.licence or publisher.licence
        source.citation = source.citation or publisher.citation
