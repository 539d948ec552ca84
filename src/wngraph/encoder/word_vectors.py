"""Word vectors in the text format of fastText and word2vec."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from wngraph.encoder.model import Vectors
from wngraph.errors import InputError
from wngraph.progress import task
from wngraph.readers.lines import read_lines
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import match_key

_WIDEST = 4096


def fingerprint(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def read(path: Path, rows: Mapping[str, int]) -> Vectors:
    """The vectors of the words in `rows`, and zeros for those that the file lacks.

    Of two spellings with one key the first counts, since these files put frequent words first.
    """
    table, stated, lines, seen = None, 0, 0, set()
    with task(f"Reading {path.name}", None, "words") as advance:
        for number, line in read_lines(path):
            word, _, rest = line.strip(" \t").replace("\t", " ").partition(" ")
            if not word:
                continue
            if table is None and word.isdecimal() and rest.strip().isdecimal():
                stated = int(word)
                continue
            lines += 1
            advance(1)
            row = rows.get(match_key(word, ENGLISH))
            if table is None or (row is not None and row not in seen):
                vector = _parse(path, number, rest, None if table is None else table.shape[1])
                table = np.zeros((len(rows), len(vector)), np.float32) if table is None else table
                if row is not None:
                    table[row] = vector
                    seen.add(row)
    if lines < stated:
        raise InputError(path, f"the file is truncated: it has {lines:,} of its {stated:,} words")
    if table is None or not seen:
        raise InputError(path, "it has no vector for any English word of the wordnet")
    return table


def _parse(path: Path, number: int, text: str, width: int | None) -> Vectors:
    try:
        vector = np.array(text.split(), np.float32)
        if not (
            0 < len(vector) == (width or min(len(vector), _WIDEST)) and np.isfinite(vector).all()
        ):
            raise ValueError
    except ValueError as error:
        cause = f"expected a word and {width or f'up to {_WIDEST}'} numbers, with spaces between"
        raise InputError(path, cause, number) from error
    return vector
