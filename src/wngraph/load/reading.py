"""Reading one source into spooled rows. It needs no database, so any process can do it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from wngraph.errors import InputError, LanguageError
from wngraph.load.page_rows import page_rows
from wngraph.load.rows import RowMaker, Tally
from wngraph.load.spool import Spool
from wngraph.progress import task
from wngraph.readers.lines import EncodingError
from wngraph.readers.records import Document, Wikipage
from wngraph.sources.files import SourceFile


@dataclass(frozen=True)
class SynsetIds:
    """The database's synsets, by the names that a file may give them."""

    by_id: Mapping[str, str | None]
    by_ili: Mapping[str, str]
    release: str | None = None
    """If set, `by_id` holds only for a file that says it is of this release."""
    assumed: str | None = None
    """The release of a file that does not say."""

    def find(self, document: Document, name: str) -> str | None:
        if found := self.by_ili.get(document.ilis.get(name, name)):
            return found
        is_ours = self.release in (None, document.release or self.assumed)
        return self.by_id.get(name) if is_ours else None


@dataclass(frozen=True)
class Job:
    file: SourceFile
    name: str
    folder: Path
    is_english: bool
    synsets: SynsetIds | None


@dataclass(frozen=True)
class Read:
    document: Document
    spool: Spool
    tally: Tally


def read_source(job: Job) -> Read:
    file, spool, ids = job.file, Spool(job.folder), job.synsets
    document = Document(file.path, file.lang, file.release, parts=file.parts, scratch=job.folder)
    document.is_english_wordnet = job.is_english
    document.encoding, document.markers = file.encoding, file.markers
    maker = RowMaker(job.name, document, spool, lambda x: ids.find(document, x) if ids else x)
    with task(f"Reading {job.name}", None, "rows") as advance, page_rows(maker) as add_page:
        document.advance = advance
        try:
            for number, record in enumerate(file.format.read(document), 1):
                if isinstance(record, Wikipage):
                    add_page(record)
                else:
                    maker.add(record)
                if number % 1000 == 0:
                    advance(1000)
        except EncodingError as error:
            raise error.with_option() if file.format.takes_encoding else error from None
        except LanguageError as error:
            raise InputError(file.path, str(error)) from error
    maker.finish()
    if maker.tally.senses and not maker.tally.glossed:
        raise InputError(file.path, "none of its words has a gloss or a definition")
    return Read(replace(document, advance=int, ilis={}), spool, maker.tally)
