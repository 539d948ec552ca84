"""Vectors of glosses, kept in the user's cache so that each is computed once."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing

import numpy as np

from wngraph import folders
from wngraph.encoder.model import Encoder, Vectors
from wngraph.errors import InputError
from wngraph.progress import log, task

_BATCH = 5000


def sentence_vectors(encoder: Encoder, texts: Sequence[str]) -> Vectors:
    """A row for each text, at half precision whether it is new or cached."""
    keys = [hashlib.blake2b(text.encode(), digest_size=16).digest() for text in texts]
    path = folders.cache() / f"vectors-{encoder.fingerprint}.sqlite"
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=600)) as store:
            store.execute("PRAGMA page_size = 16384")
            store.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
            found: dict[bytes, bytes] = {}
            for start in range(0, len(keys), _BATCH):
                batch = keys[start : start + _BATCH]
                marks = ",".join("?" * len(batch))
                found.update(store.execute(f"SELECT * FROM vectors WHERE key IN ({marks})", batch))
            missing = list(
                {k: t for k, t in zip(keys, texts, strict=True) if k not in found}.items()
            )
            if len(missing) > _BATCH:
                log.info("Encoding %s glosses (once)", f"{len(missing):,}")
            with task("Encoding", len(missing), "glosses") as advance:
                for start in range(0, len(missing), _BATCH):
                    new_keys, new_texts = zip(*missing[start : start + _BATCH], strict=True)
                    blobs = (
                        v.astype("<f2").tobytes() for v in encoder.each(encoder.sentence, new_texts)
                    )
                    rows = list(zip(new_keys, blobs, strict=True))
                    with store:
                        store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
                    found.update(rows)
                    advance(len(rows))
    except sqlite3.Error as error:
        raise InputError(path, f"{error}. It is only a cache: delete it and run again") from error
    halves = np.frombuffer(b"".join(map(found.__getitem__, keys)), "<f2")
    return halves.reshape(len(keys), encoder.width).astype(np.float32)
