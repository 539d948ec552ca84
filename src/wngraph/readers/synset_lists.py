"""Lists that label synsets: the interlingual index (ILI) map, and Core WordNet."""

import re
from collections.abc import Iterator

from wngraph.errors import InputError
from wngraph.readers.records import Document, SynsetLabel
from wngraph.readers.synset_ids import parse_synset_id
from wngraph.readers.tables import read_rows

ILI_ID = re.compile(r"i\d{1,12}")
_PLACEHOLDERS = ("in", "")
_TITLE_ROWS = 5


def read_ili(document: Document) -> Iterator[SynsetLabel]:
    """Rows of an ILI id and a synset id. An id given to two synsets is kept for the first."""
    seen: set[str] = set()
    for number, synset, others in _rows(document):
        ili = next((cell for cell in others if ILI_ID.fullmatch(cell)), others[0] if others else "")
        if ili in _PLACEHOLDERS:
            document.skip("synsets without an ILI id", number)
        elif not ILI_ID.fullmatch(ili):
            raise InputError(document.path, "expected an ILI id such as i46360", number)
        elif ili in seen:
            document.skip("repeated ILI ids", number)
        else:
            seen.add(ili)
            yield SynsetLabel(synset, ili, number)


def read_core(document: Document) -> Iterator[SynsetLabel]:
    """One synset id a row."""
    for number, synset, _ in _rows(document):
        yield SynsetLabel(synset, None, number)


def _rows(document: Document) -> Iterator[tuple[int, str, list[str]]]:
    started = False
    for index, (number, cells) in enumerate(read_rows(document.path)):
        if cells[0].startswith("#"):
            continue
        synset = next(filter(None, map(parse_synset_id, cells)), None)
        if synset:
            started = True
            yield number, synset, [cell.lower() for cell in cells if not parse_synset_id(cell)]
        elif not started and index < _TITLE_ROWS:
            document.skip("rows above the table", number)
        else:
            raise InputError(document.path, "expected a synset id such as 02084071-n", number)
