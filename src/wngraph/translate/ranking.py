"""Ranking one word's translations in each of its contexts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from wngraph.translate.decisions import DecisionRule
from wngraph.translate.scorers.scorer import Fits, Logs, Scorer
from wngraph.translate.synonyms.sets import SynonymSet

OK, NO_EVIDENCE, NO_SYNONYMS = "ok", "no evidence", "no synonyms"

_SYNONYMS_SHOWN = 5


@dataclass(frozen=True)
class Translation:
    translation: str
    share: float
    """Its part of all the translations' scores, from 0 to 1."""
    status: str
    """`ok`, `no synonyms`, or `no evidence` if none of them was met in such a context."""
    synonyms: list[str]
    """Those that decided, strongest first."""
    tied_to: list[str]


@dataclass(frozen=True)
class Ranking:
    word: str
    id: str
    """The instance's, in a corpus."""
    translations: list[Translation]
    """The best first. Empty for a word that has none to choose from."""

    @property
    def has_evidence(self) -> bool:
        """Without it, the order is a guess."""
        return any(each.status == OK for each in self.translations)


class _ScoredSet(NamedTuple):
    source: SynonymSet
    scores: Logs
    deciders: list[list[str]]


def rank(
    sets: Sequence[SynonymSet],
    words: Sequence[str],
    fits: Fits,
    scorer: Scorer,
    decision: DecisionRule,
) -> list[list[Translation]]:
    """The translations for each row of `fits`, whose columns are `words`."""
    columns = {word: column for column, word in enumerate(words)}
    scored = [_score(each, columns, fits, scorer, decision) for each in sets]
    # Ties fall to the prior and then the alphabet, never to the order of the user's list.
    scored.sort(key=lambda s: (not s.source.synonyms, -s.source.prior, s.source.translation))
    rankings = []
    for row in range(len(fits.logs)):
        scores = np.array([each.scores[row] for each in scored])
        shares = softmax(scores) if np.isfinite(scores).any() else np.zeros(len(scored))
        order = np.argsort(-scores.round(9), kind="stable")
        rankings.append([_translation(scored[n], row, float(shares[n])) for n in order])
    return rankings


def _score(
    source: SynonymSet, columns: dict[str, int], fits: Fits, scorer: Scorer, decision: DecisionRule
) -> _ScoredSet:
    words = [synonym.word for synonym in source.synonyms]
    weights, alone, prior = np.ones(len(words)), np.zeros(len(words)), 0.0
    if decision.graded and words:
        alone = scorer.alone(words)
        weights = scorer.trust(words) * [synonym.weight for synonym in source.synonyms]
        kept = np.flatnonzero(np.isfinite(alone) & (weights > 0))
        words, weights, alone = [words[n] for n in kept], weights[kept], alone[kept]
        prior = np.log(source.prior)
    if not words:
        return _ScoredSet(source, np.full(len(fits.logs), -np.inf), [[]] * len(fits.logs))
    own = [columns[word] for word in words]
    logs, weights = fits.logs[:, own] - alone, weights / weights.sum()
    seen = fits.seen[:, own]
    order = np.argsort(-(logs + np.log(weights)), axis=1, kind="stable")
    deciders = [
        [words[n] for n in best[met[best]][:_SYNONYMS_SHOWN]]
        for best, met in zip(order, seen, strict=True)
    ]
    return _ScoredSet(source, decision.combine(logs, weights) + prior, deciders)


def _translation(scored: _ScoredSet, row: int, share: float) -> Translation:
    source, deciders = scored.source, scored.deciders[row]
    status = OK if deciders else NO_EVIDENCE if source.synonyms else NO_SYNONYMS
    return Translation(source.translation, round(share, 4), status, deciders, list(source.tied_to))
