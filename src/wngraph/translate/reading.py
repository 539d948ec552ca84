"""Reading one of the user's files, and saying what was left out of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wngraph.errors import InputError
from wngraph.progress import log
from wngraph.readers.records import Document


def existing(path: Path | str) -> Path:
    """Checked before any slow work. Readers look at a file twice, so a pipe will not do."""
    path = Path(path)
    if not path.is_file():
        raise InputError(path, "this is not a plain file" if path.exists() else "no such file")
    return path


@contextmanager
def reading(path: Path, lang: str | None = None, encoding: str | None = None) -> Iterator[Document]:
    document = Document(path, lang, encoding=encoding)
    yield document
    for reason, skipped in document.skipped.items():
        count, line = f"{skipped.count:,}", skipped.first_line
        log.warning("%s: skipped %s %s (first at line %d)", path.name, count, reason, line)
