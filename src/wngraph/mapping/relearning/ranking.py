"""Ranking a method's links again by what reviewers made of like ones.

It is a logistic regression that starts from the method's own log odds. It learns which links are
better than others, and not how many are right: reviewers choose what to decide, so their share of
acceptances says little of the rest. The wordnet keeps its size.
"""

import zlib
from collections.abc import Mapping, Sequence

import numpy as np
from scipy import sparse
from scipy.special import expit, log_expit, logit

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array, Matrix
from wngraph.mapping.logistic import fit
from wngraph.progress import log
from wngraph.store import decisions
from wngraph.store.database import Database
from wngraph.store.decisions import Place, place_of
from wngraph.store.evidence import LOWERED, RAISED
from wngraph.store.links import KNOWN, Link
from wngraph.text.spelling import match_key

LEAST_OF_EACH_VERDICT = 10
LEAST_GAIN = 3.0
"""In log likelihood, on decisions that it was not shown."""
_FOLDS = 10
_LEVEL_SPREAD = 3.0
_SUREST = 0.99
_LEAST_CHANGE = 0.05

type Lessons = Mapping[Place, bool]


def lessons(db: Database, lang: str) -> Lessons:
    """Whether each link is right. There are none until both verdicts are common enough."""
    decisions.record_waiting(db)
    decided = decisions.read(db, lang)
    found = {d.place: d.is_accepted for d in decided if d.verdict and not d.disagreements}
    right = sum(found.values())
    return found if min(right, len(found) - right) >= LEAST_OF_EACH_VERDICT else {}


def relearned(
    links: list[Link], taught: Lessons, lexicon: Lexicon, lang: str, threshold: float
) -> list[Link]:
    """The links as they are, unless the decisions are seen to predict one another."""
    open_links = [link for link in links if KNOWN not in link.evidence] if taught else []
    verdicts = [taught.get(place_of(link.synset, link.word)) for link in open_links]
    if min(verdicts.count(True), verdicts.count(False)) < LEAST_OF_EACH_VERDICT:
        return links
    from wngraph.mapping.relearning.features import features

    before = np.array([link.confidence for link in open_links])
    odds = logit(before.clip(1 - _SUREST, _SUREST))
    folds = _folds(open_links, taught, lang)
    changes = _changes(features(open_links, lexicon), odds, verdicts, folds)
    if changes is None:
        log.info("The review decisions show no pattern yet, so they change no other link")
        return links
    after = _same_size(odds + changes, int((before >= threshold).sum()), threshold)
    moved = int(((before < threshold) & (after >= threshold)).sum())
    log.info(
        "Learnt from %s decisions: %s links take others' places", f"{len(taught):,}", f"{moved:,}"
    )
    changed = iter(map(_changed, open_links, after.tolist(), [threshold] * len(after), strict=True))
    return [link if KNOWN in link.evidence else next(changed) for link in links]


def _folds(links: Sequence[Link], taught: Lessons, lang: str) -> Array:
    """-1 for a word that has no decision."""
    words = {word for _, word in taught}
    fold_of = {word: zlib.crc32(match_key(word, lang).encode()) % _FOLDS for word in words}
    return np.array([fold_of.get(link.word.lower(), -1) for link in links])


def _changes(rows: Matrix, odds: Array, verdicts: list[bool | None], folds: Array) -> Array | None:
    """To each link's log odds. No link is moved by a decision on its own word.

    So a link of the random sample is ranked as an undecided one would be, and still measures them.
    """
    judged = np.flatnonzero([verdict is not None for verdict in verdicts])
    right = np.array([float(bool(verdict)) for verdict in verdicts])
    signs = 2 * right - 1
    # How strict the reviewers are, and how overconfident the method is, change no link's rank.
    common = sparse.csr_array(np.column_stack([np.full(len(odds), _LEVEL_SPREAD), odds]))
    every = sparse.hstack([common, rows], format="csr")
    changes, gain = np.zeros(len(odds)), 0.0
    for fold in np.unique(folds):
        shown, hidden = judged[folds[judged] != fold], judged[folds[judged] == fold]
        learnt = _weights(every[shown], odds[shown], right[shown])
        plain = fit(common[shown], odds[shown], right[shown])
        changes[folds == fold] = rows[np.flatnonzero(folds == fold)] @ learnt[common.shape[1] :]
        gain += log_expit(signs[hidden] * (odds[hidden] + every[hidden] @ learnt)).sum()
        gain -= log_expit(signs[hidden] * (odds[hidden] + common[hidden] @ plain)).sum()
    return changes if gain > LEAST_GAIN else None


def _weights(rows: Matrix, odds: Array, right: Array) -> Array:
    """Most columns are of synsets that no one judged, and are left out of the fit for speed."""
    used, found = np.unique(rows.indices), np.zeros(rows.shape[1])
    found[used] = fit(rows[:, used], odds, right)
    return found


def _same_size(odds: Array, accepted: int, threshold: float) -> Array:
    """Confidences of which that many reach the threshold."""
    ranked = np.sort(odds)[::-1]
    if not 0 < accepted < len(odds):
        return expit(odds)
    edge = (ranked[accepted - 1] + ranked[accepted]) / 2
    return np.asarray(expit(odds - edge + logit(threshold)))


def _changed(link: Link, confidence: float, threshold: float) -> Link:
    change = confidence - link.confidence
    if abs(change) < _LEAST_CHANGE and (confidence >= threshold) == (link.confidence >= threshold):
        return link
    return link._replace(
        confidence=round(confidence, 4),
        evidence=[*link.evidence, RAISED if change > 0 else LOWERED],
        strengths=[*link.strengths, round(abs(change), 2)],
    )
