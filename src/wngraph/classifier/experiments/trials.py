"""Scoring methods on splits of a word's examples, on all cores, and only once."""

import hashlib
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import orjson

from wngraph import workers
from wngraph.classifier.arrays import Bools, Ints, one_sense_each
from wngraph.classifier.contexts import WIDEST_WINDOW
from wngraph.classifier.features.encoded import encode
from wngraph.classifier.features.table import FeatureTable
from wngraph.classifier.fold import Fold
from wngraph.classifier.method import ClassifierMethod
from wngraph.classifier.samples import Sample
from wngraph.encoder.model import default_encoder
from wngraph.errors import InputError
from wngraph.progress import log, task

UNUSED, ALWAYS_TRAINING = -2, -1
# Raise it when a change to a generator, a selection or a learner alters scores.
_RULES = 1


@dataclass(frozen=True)
class Trial:
    sample: Sample
    folds: Ints
    """The fold in which each example is tested, or `UNUSED` or `ALWAYS_TRAINING`."""
    methods: Sequence[ClassifierMethod]


def deal(right: Bools, used: Bools, count: int, seed: int) -> Ints:
    """Folds that each have their share of every sense. With few examples, one for each."""
    rows = np.random.default_rng(seed).permutation(np.flatnonzero(used))
    rows = rows[np.argsort(one_sense_each(right[rows]), kind="stable")]
    folds = np.full(len(right), UNUSED)
    folds[rows] = np.arange(len(rows)) % count
    return folds


def splits(folds: Ints) -> Iterator[tuple[Ints, Ints]]:
    """The rows to train on and the rows to test, for each fold."""
    for fold in range(folds.max() + 1):
        yield np.flatnonzero((folds != fold) & (folds != UNUSED)), np.flatnonzero(folds == fold)


def count_right(trial: Trial) -> list[int]:
    """How many examples each method gets right. The methods must have the same generators."""
    sample, counts = trial.sample, [0] * len(trial.methods)
    table = FeatureTable.of(trial.methods[0].generators, sample.contexts)
    for training, tested in splits(trial.folds):
        if len(training):
            fold = Fold(table, sample.right, training)
            for number, method in enumerate(trial.methods):
                counts[number] += int(sample.right[tested, fold.predict(method, tested)].sum())
    return counts


class ScoreCache:
    """Keeps each score in a file, under a digest of all that it depends on."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._digests: dict[object, bytes] = {}

    def run(self, label: str, trials: Sequence[Trial]) -> list[dict[ClassifierMethod, int]]:
        """For each trial, how many examples each of its methods gets right."""
        keys = [{method: self._key(trial, method) for method in trial.methods} for trial in trials]
        try:
            with closing(sqlite3.connect(self._path, timeout=600)) as store:
                store.execute("CREATE TABLE IF NOT EXISTS scores (key BLOB PRIMARY KEY, right)")
                known = dict(store.execute("SELECT * FROM scores"))
                for rows in self._missing(label, trials, keys, set(known)):
                    with store:
                        store.executemany("INSERT OR REPLACE INTO scores VALUES (?, ?)", rows)
                    known.update(rows)
        except sqlite3.Error as error:
            raise InputError(self._path, f"{error}. Delete it to start afresh") from error
        return [{method: known[key] for method, key in own.items()} for own in keys]

    def _missing(
        self,
        label: str,
        trials: Sequence[Trial],
        keys: Sequence[dict[ClassifierMethod, bytes]],
        known: set[bytes],
    ) -> Iterator[list[tuple[bytes, int]]]:
        jobs = []
        for trial, own in zip(trials, keys, strict=True):
            groups = defaultdict(list)
            for method in (method for method, key in own.items() if key not in known):
                groups[method.generators].append(method)
            jobs += [
                (Trial(trial.sample, trial.folds, methods), [own[method] for method in methods])
                for methods in groups.values()
            ]
        waiting = sum(len(own) for _, own in jobs)
        if done := sum(map(len, keys)) - waiting:
            log.info("%s: %s scores are already known", label, f"{done:,}")
        encode(c for job, _ in jobs if job.methods[0].uses_encoder for c in job.sample.contexts)
        counts = workers.spread(count_right, (job for job, _ in jobs), few=1)
        with task(label, waiting, "experiments") as advance, closing(counts):
            for (_, wanted), right in zip(jobs, counts, strict=True):
                yield list(zip(wanted, right, strict=True))
                advance(len(right))

    def _key(self, trial: Trial, method: ClassifierMethod) -> bytes:
        sample = trial.sample
        if sample.word not in self._digests:
            words = [
                [c.keyword[:], *(w[:] for _, w in c.around(WIDEST_WINDOW))] for c in sample.contexts
            ]
            self._digests[sample.word] = _digest(
                orjson.dumps([words, [c.at for c in sample.contexts], sample.right.tolist()])
            )
        if method not in self._digests:
            encoder = method.uses_encoder and default_encoder().fingerprint
            self._digests[method] = _digest(orjson.dumps([_RULES, method.settings, encoder]))
        return _digest(self._digests[sample.word] + self._digests[method] + trial.folds.tobytes())


def _digest(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=16).digest()
