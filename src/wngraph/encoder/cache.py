"""Vectors of glosses, kept in the user's cache so that each is computed once."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from wngraph import folders
from wngraph.batches import batches
from wngraph.encoder.model import Encoder, Vectors
from wngraph.errors import InputError
from wngraph.progress import log, task

_BATCH = 10_000
_PAGE_BYTES = 16_384
_SECONDS_TO_WAIT = 600
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class _CutShortError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def sentence_vectors(encoder: Encoder, texts: Sequence[str]) -> Vectors:
    """A row for each text, at half precision whether it is new or cached."""
    path = folders.cache() / f"vectors-{encoder.sentence_fingerprint}.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        try:
            return _through_cache(path, encoder, texts)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in _DAMAGED:
                raise
            path.unlink(missing_ok=True)
            return _through_cache(path, encoder, texts)
    except sqlite3.Error as error:
        raise InputError(path, f"{error}. It is only a cache: delete it and run again") from error


def _through_cache(path: Path, encoder: Encoder, texts: Sequence[str]) -> Vectors:
    keys = [hashlib.blake2b(text.encode(), digest_size=16).digest() for text in texts]
    with closing(sqlite3.connect(path, timeout=_SECONDS_TO_WAIT)) as store:
        store.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
        store.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
        found: dict[bytes, bytes] = {}
        with store:
            store.execute("BEGIN")
            for batch in batches(keys, _BATCH):
                marks = ",".join("?" * len(batch))
                found.update(store.execute(f"SELECT * FROM vectors WHERE key IN ({marks})", batch))
            # SQLite would take the lost end of its last page for zeros.
            if keys and path.stat().st_size % _PAGE_BYTES:
                raise _CutShortError
        missing = list({k: t for k, t in zip(keys, texts, strict=True) if k not in found}.items())
        if len(missing) > _BATCH:
            log.info("Encoding %s glosses (once)", f"{len(missing):,}")
        with task("Encoding", len(missing), "glosses") as advance:
            for new in batches(missing, _BATCH):
                new_keys, new_texts = zip(*new, strict=True)
                blobs = (vector.tobytes() for vector in encoder.sentences(new_texts).astype("<f2"))
                rows = list(zip(new_keys, blobs, strict=True))
                with store:
                    store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
                found.update(rows)
                advance(len(rows))
    halves = np.frombuffer(b"".join(map(found.__getitem__, keys)), "<f2")
    return halves.reshape(len(keys), encoder.width).astype(np.float32)
