"""Knowing a user's own file again after it was both moved and edited."""

import heapq
import zlib
from collections.abc import Sequence
from pathlib import Path

from wngraph.errors import InputError
from wngraph.progress import log
from wngraph.readers.lines import LONGEST_LINE, open_bytes
from wngraph.readers.workbooks import is_workbook, sheets
from wngraph.sources.files import SourceFile
from wngraph.store.sources import Source

_SAMPLE_LINES = 64
# Shares of lines that two files have in common. A header and two rows, one of them corrected,
# keep two thirds; two lists of one row with the same header have half.
_SAME_FILE = 0.6
_DOUBTFUL = 0.4


def line_sample(file: SourceFile) -> str:
    """The least checksums of its lines. Two files share these as they share lines."""
    is_typed = file.format.takes_encoding or file.format.name == "lift"
    if not is_typed or file.format.kind == "wordnet":
        return ""
    if is_workbook(file.path):
        rows = (cells for sheet in sheets(file.path) for _, cells in sheet.rows)
        checksums = {zlib.crc32(repr(cells).encode()) for cells in rows}
    else:
        with open_bytes(file.path) as stream:
            lines = (line.strip() for line in iter(lambda: stream.readline(LONGEST_LINE), b""))
            checksums = {zlib.crc32(line) for line in lines if line}
    return " ".join(f"{each:x}" for each in heapq.nsmallest(_SAMPLE_LINES, checksums))


def former_self(file: SourceFile, sample: str, known: Sequence[Source]) -> Source | None:
    """The source whose file is gone, and was much like this one."""
    gone = [
        source
        for source in (known if sample else ())
        if source.format == file.format.name and not Path(source.path).exists()
        if source.lang == file.lang or None in (source.lang, file.lang)
    ]
    for source in sorted(gone, key=lambda source: -_shared(sample, source.line_sample)):
        shared = _shared(sample, source.line_sample)
        if shared >= _SAME_FILE and source.lang == file.lang:
            log.info("%s takes the place of %s, which is gone", file.path, source.path)
            return source
        if shared >= _DOUBTFUL or Path(source.path).name == file.path.name:
            raise InputError(
                file.path,
                f"is this {source.path}, which is loaded but gone? If so give --name "
                f"{source.name}; if not, give it another --name",
            )
    return None


def is_same_file(file: SourceFile, source: Source) -> bool:
    """Whether it still has most of the source's lines, whatever was added."""
    now = [int(each, 16) for each in line_sample(file).split()]
    before = [int(each, 16) for each in source.line_sample.split()]
    # A full sample says nothing of lines whose checksums are beyond its last.
    comparable = [x for x in before if len(now) < _SAMPLE_LINES or x <= now[-1]]
    return bool(comparable) and len(set(comparable) & set(now)) >= _DOUBTFUL * len(comparable)


def _shared(sample: str, other_sample: str) -> float:
    one, other = set(sample.split()), set(other_sample.split())
    return len(one & other) / max(len(one), len(other))
