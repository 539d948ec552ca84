"""Precision, recall and F, by part of speech, with bootstrap intervals."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wngraph.readers.wndb import SENSE_KEY_POS

Floats = NDArray[np.float64]
Pair = tuple[str, str]
"""A word, in the form that words are compared in, and a synset id."""

_RESAMPLES = 1000
_INTERVAL_PERCENTILES = [2.5, 97.5]
# F0.5 weighs precision twice as much as recall.
_BETA_SQUARED = 0.5**2
_POS_ORDER = "nvar"


@dataclass(frozen=True)
class Figure:
    """A percentage, and its 95% interval from resampling the words or instances."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Score:
    items: int
    precision: Figure
    recall: Figure
    f1: Figure
    f05: Figure


Scores = dict[str, Score]
"""By part of speech, and for `all`."""


def against_wordnet(
    predicted: Set[Pair], gold: Set[Pair], synsets: Set[str] | None = None
) -> Scores:
    """Precision counts a pair only if the gold has its word, in that part of speech, and its
    synset, since elsewhere the gold's silence says nothing. Recall is over all gold pairs.

    To score some of a gold's words, give the `synsets` of the whole.
    """
    synsets = synsets or {synset for _, synset in gold}
    rows: dict[tuple[str, str], list[float]] = defaultdict(lambda: [0, 0, 0])
    for word, synset in gold:
        rows[synset[-1], word][2] += 1
    for word, synset in predicted:
        if synset in synsets and (row := rows.get((synset[-1], word))):
            row[0] += (word, synset) in gold
            row[1] += 1
    return _by_pos(rows, _micro)


def against_judged(
    predicted: Set[Pair], judged: Mapping[tuple[str, str], Mapping[str, bool]], answered_only: bool
) -> Scores:
    """The mean over words of each one's scores on its own listed candidates."""
    rows = {}
    for (pos, word), candidates in judged.items():
        accepted = [right for synset, right in candidates.items() if (word, synset) in predicted]
        if accepted or not answered_only:
            counts = np.array([sum(accepted), len(accepted), sum(candidates.values())], float)
            rows[pos, word] = [*_micro(counts), 1.0]
    return _by_pos(rows, lambda totals: _share(totals[:4], totals[4]))


def against_keys(answers: Mapping[str, Set[str]], gold: Mapping[str, Set[str]]) -> Scores:
    """An instance with several answers gets the share of them that is right."""
    rows = {}
    for instance, right in gold.items():
        given = answers.get(instance, set())
        pos = SENSE_KEY_POS.get(min(right).partition("%")[2][:1], "")
        rows[pos, instance] = [len(given & right) / max(len(given), 1), float(bool(given)), 1.0]
    return of_instances(rows)


def of_instances(rows: Mapping[tuple[str, str], list[float]]) -> Scores:
    """By part of speech and instance: its credit, whether it is answered, and 1."""
    return _by_pos(rows, _micro)


def _micro(totals: Floats) -> Floats:
    """From the numbers of right, given and gold answers."""
    right, given, wanted = totals
    return np.array(
        [
            _share(right, given),
            _share(right, wanted),
            _share(2 * right, given + wanted),
            _share((1 + _BETA_SQUARED) * right, given + _BETA_SQUARED * wanted),
        ]
    )


def _share(part: Floats, whole: Floats) -> Floats:
    return part / np.where(whole > 0, whole, 1)


def _by_pos(
    rows: Mapping[tuple[str, str], list[float]], figures: Callable[[Floats], Floats]
) -> Scores:
    groups = {pos: [row for key, row in rows.items() if key[0] == pos] for pos in _POS_ORDER}
    groups["all"] = list(rows.values())
    return {
        pos: _bootstrap(np.array(group, float), figures) for pos, group in groups.items() if group
    }


def _bootstrap(rows: Floats, figures: Callable[[Floats], Floats]) -> Score:
    # Drawing how often each distinct row recurs is the same as drawing rows, and far quicker.
    distinct, counts = np.unique(rows, axis=0, return_counts=True)
    draws = np.random.default_rng(0).multinomial(len(rows), counts / len(rows), _RESAMPLES)
    lows, highs = np.percentile(figures((draws @ distinct).T), _INTERVAL_PERCENTILES, axis=1)
    table = (100 * np.array([figures(rows.sum(axis=0)), lows, highs]).T).round(2).tolist()
    return Score(len(rows), *(Figure(*numbers) for numbers in table))
