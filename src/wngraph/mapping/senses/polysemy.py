"""The near-equal synsets that a translation covers beside its best one.

A field gloss labels one meaning that was observed. A dictionary that translates gives an English
word for its range, so `cucumber` is the plant as well as its fruit. Which synsets go together is
known from how often the world's wordnets have one word for both.
"""

import lzma
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from scipy.special import expit

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array, Matrix, highest, marks, matrix, values_at
from wngraph.mapping.senses.candidates import SenseCandidates
from wngraph.mapping.senses.usage import known_rows

POLYSEMY_TABLE = Path(__file__).with_name("polysemy.tsv.xz")
# So that two wordnets of two are not taken for all.
_UNSEEN_WORDNETS = 2
# scripts/count_polysemy.py prints these, in the order of `evidence`'s columns.
_WEIGHTS, _BIAS = (0.3, 1.27, 0.69, 2.69, -0.72, -0.85, 0.22), -1.06
# Wordnets lack so many right pairs that they have only this share of those that are right as
# often as not. F1 on the Spanish and Romanian wordnets is highest here.
_EVEN_ODDS = 0.2


@dataclass(frozen=True, eq=False)
class WorldPolysemy:
    """Synsets x synsets."""

    wordnets: Matrix
    """How many have one word for both."""
    shares: Matrix
    """That, of those that have both synsets."""

    @classmethod
    def read(cls, lexicon: Lexicon) -> Self:
        numbers = {row.ili: synset for synset, row in known_rows(lexicon)}
        pairs = []
        with lzma.open(POLYSEMY_TABLE, "rt", encoding="utf-8") as lines:
            for ili, *partners in (line.split() for line in lines if line[0] != "#"):
                for partner in partners if ili in numbers else ():
                    step, sharing, having = map(int, partner.split(":"))
                    if (other := numbers.get(f"i{int(ili[1:]) + step}")) is not None:
                        pairs.append((numbers[ili], other, sharing, having))
        first, second, counts, totals = np.array(pairs, int).reshape(-1, 4).T
        ends, size = (np.append(first, second), np.append(second, first)), len(lexicon.wordnet)
        values = (counts, counts / (totals + _UNSEEN_WORDNETS))
        return cls(*(matrix(*ends, (size, size), np.tile(each, 2)) for each in values))


class Rivals(NamedTuple):
    """Rows of the candidates."""

    rows: Array
    """Those that are close to the best synset of their meaning."""
    leaders: Array
    """That best one, for every candidate."""


def further_confidences(columns: Array) -> Array:
    """From `evidence`."""
    shift = np.log((1 - _EVEN_ODDS) / _EVEN_ODDS)
    return np.asarray(expit(columns @ _WEIGHTS + _BIAS + shift))


def evidence(
    found: SenseCandidates, rivals: Rivals, log_odds: Array, words: Array, world: WorldPolysemy
) -> Array:
    """A row for each rival. `words` numbers each query's headword."""
    rows, leaders = rivals
    synsets, best = found.synsets[rows], found.synsets[leaders[rows]]
    word_of, shape = words[found.queries] + 1, (words.max() + 2, world.wordnets.shape[0])
    chosen = marks(matrix(word_of[leaders], found.synsets[leaders], shape))
    with_any = values_at(chosen @ world.wordnets, word_of[rows], synsets)
    by_all_senses = matrix(word_of, found.synsets, shape, expit(log_odds))
    by_others = values_at(by_all_senses, word_of[rows], synsets) - expit(log_odds[rows])
    order = np.argsort(words, kind="stable")
    places = np.empty(len(words), int)
    places[order] = np.arange(len(words)) - np.searchsorted(words[order], words[order])
    columns = [
        log_odds[rows].clip(max=2),
        values_at(world.shares, synsets, best),
        np.log1p(with_any - values_at(world.wordnets, synsets, best)),
        by_others.clip(0, 1),
        np.log1p(places[found.queries[rows]]),
        np.bincount(words + 1)[word_of[rows]] > 1,
        _leads_a_term(found, log_odds, leaders)[rows],
    ]
    return np.stack(columns, 1)


def _leads_a_term(found: SenseCandidates, log_odds: Array, leaders: Array) -> Array:
    """Marks the best synset of a synonym that the leader lacks: `murder` in `kill, murder`."""
    rows, terms, odds = found.row_of_naming, found.term_numbers, np.exp(log_odds)
    has_leader = np.bincount(terms, leaders[rows] == rows) > 0
    is_best = odds[rows] == highest(terms, odds[rows], len(has_leader))[terms]
    return found.most(is_best & ~has_leader[terms])
