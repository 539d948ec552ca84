"""How far a reader may trust a link."""

from collections.abc import Container
from typing import NamedTuple

from wngraph.store.decisions import Place, place_of
from wngraph.store.evidence import REVIEWED
from wngraph.store.links import KNOWN, Entry
from wngraph.store.precision import MeasuredPrecision


class Level(NamedTuple):
    style: str
    label: str
    confidences: tuple[float, float] | None = None
    """From, and up to. None if people made or checked the link."""


_ABOVE_ALL = 2.0
CHECKED = Level("checked", "Checked by a reviewer")
_DISPUTED = Level("low", "Reviewers disagree")
_BY_EVIDENCE = {
    REVIEWED: CHECKED,
    KNOWN: Level("checked", "From an earlier wordnet"),
}
_BY_CONFIDENCE = (
    Level("high", "Unchecked: high confidence", (0.9, _ABOVE_ALL)),
    Level("medium", "Unchecked: medium confidence", (0.7, 0.9)),
    Level("low", "Unchecked: low confidence", (0.0, 0.7)),
)


def level_of(entry: Entry, disputed: Container[Place]) -> Level:
    if place_of(entry.synset, entry.word) in disputed:
        return _DISPUTED
    for kind, level in _BY_EVIDENCE.items():
        if kind in entry.evidence:
            return level
    return next(x for x in _BY_CONFIDENCE if x.confidences and entry.score >= x.confidences[0])


def measured_at(level: Level, measured: MeasuredPrecision | None) -> str | None:
    """What the judged sample says of the level's own links, without the surer ones."""
    if not (measured and level.confidences):
        return None

    def counts_from(least: float) -> tuple[int, int]:
        found = (each for each in measured.by_threshold if each.min_confidence >= least)
        return next(((each.right, each.judged) for each in found), (0, 0))

    (right, judged), (surer_right, surer_judged) = map(counts_from, level.confidences)
    if judged == surer_judged:
        return None
    return (
        f"In a random sample, {right - surer_right:,} of {judged - surer_judged:,} links of "
        f"{level.style} confidence were judged right."
    )
