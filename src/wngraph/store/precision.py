"""How good a built wordnet is, by a random sample of its links that a reviewer has judged.

Each pair of a word and a synset has a permanent random number, and the sample is the links with
the lowest. So it is a random sample of whatever a rebuild makes too: links that went no longer
count, and those that came are waiting to be judged.
"""

import hashlib
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import accumulate, islice
from typing import NamedTuple

from wngraph.store import decisions
from wngraph.store.database import Database, cypher
from wngraph.store.decisions import Decided, Place, place_of
from wngraph.store.evidence import rests_on
from wngraph.store.freshness import current_mapping
from wngraph.store.links import KNOWN
from wngraph.store.runs import Run
from wngraph.store.scripts import as_asked, is_exported, mapped_language
from wngraph.store.statements import REJECT

_Z_95 = 1.959964
# A stretch of the random order is a sample only if one link in this many is judged.
_DRAWN_FOR_ONE_JUDGED = 2


class ProposedLink(NamedTuple):
    word: str
    synset: str
    confidence: float
    """The mapping's own, whatever a reviewer has decided."""
    evidence: Sequence[str] = ()


class Precision(NamedTuple):
    """Of the links from one confidence up."""

    min_confidence: float
    right: int
    judged: int
    unjudged: int
    """Links of the sample that were skipped, or that a rebuild has made since."""

    @property
    def value(self) -> float:
        return self.right / self.judged

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%, wide enough for the unjudged links to be all wrong or all right."""
        drawn = self.judged + self.unjudged
        return _wilson(self.right, drawn)[0], _wilson(self.right + self.unjudged, drawn)[1]

    def as_dict(self) -> dict[str, object]:
        return self._asdict() | {"precision": self.value, "interval": self.interval}


class MeasuredPrecision(NamedTuple):
    overall: Precision
    by_threshold: list[Precision]
    """From the mapping's threshold up, at each tenth that a judged link reaches."""
    by_ground: dict[str, Precision]
    """`overall`, by what its links rest on, with the commonest first."""

    def as_dict(self) -> dict[str, object]:
        return self.overall.as_dict() | {
            "by_threshold": [each.as_dict() for each in self.by_threshold],
            "by_ground": {ground: each.as_dict() for ground, each in self.by_ground.items()},
        }


def measure_precision(
    db: Database, lang: str, *, min_confidence: float | None = None
) -> MeasuredPrecision | None:
    """That of the language's built wordnet, or None if no sample of it has been judged."""
    with db.exclusive():
        run = as_asked(current_mapping(db, mapped_language(db, lang)), lang)
        decisions.apply(db, run)
        return measured_precision(db, run, min_confidence)


def measured_precision(
    db: Database, run: Run, min_confidence: float | None = None
) -> MeasuredPrecision | None:
    """None if no link from `min_confidence` up was judged in the sample.

    The sample has no link below the run's threshold, so `overall` never starts lower.
    """
    decided = decisions.by_place(db, str(run.lang))
    if not any(each.sampled for each in decided.values()):
        return None
    return measure(random_order(db, run), decided, run.threshold, min_confidence)


def precision_sentence(measured: MeasuredPrecision | None) -> str:
    if measured is None:
        return "No precision was measured: no random sample of its links has been judged."
    found = measured.overall
    low, high = found.interval
    waiting = f" The interval allows for {found.unjudged:,} more of the sample, not yet judged."
    return (
        f"Precision {found.value:.0%} (95% interval {low:.0%} to {high:.0%}): {found.right:,} of "
        f"{found.judged:,} links were judged right, in a random sample of those that wngraph made "
        f"with confidence {found.min_confidence:g} or more and that no one had yet checked."
    ) + waiting * bool(found.unjudged)


def random_order(db: Database, run: Run) -> list[ProposedLink]:
    """The links that the mapping accepted and that are exported, but for a loaded wordnet's."""
    rows = db.value(cypher("review/proposed"), run=run.id, threshold=run.threshold, known=KNOWN)
    fits, numbered = cache(partial(is_exported, run)), []
    for word, key, synset, confidence, evidence in rows:
        if fits(word):
            number = hashlib.blake2b(f"{run.lang}|{key}|{synset}".encode(), digest_size=8).digest()
            numbered.append((number, -confidence, word, synset, evidence))
    found: dict[Place, ProposedLink] = {}
    for _, doubt, word, synset, evidence in sorted(numbered):
        found.setdefault(place_of(synset, word), ProposedLink(word, synset, -doubt, evidence))
    return list(found.values())


def drawn(
    order: Iterable[ProposedLink], decided: Decided
) -> Iterator[tuple[ProposedLink, str | None]]:
    """Each link and its verdict in the sample. One that was decided elsewhere is passed over."""
    for link in order:
        decision = decided.get(place_of(link.synset, link.word))
        if decision is None or decision.sampled or not decision.verdict:
            yield link, decision.sampled if decision else None


def measure(
    order: Sequence[ProposedLink],
    decided: Decided,
    threshold: float,
    min_confidence: float | None = None,
) -> MeasuredPrecision | None:
    sample = _sample(order, decided)

    def at(least: float, ground: str | None = None) -> Precision:
        verdicts = [
            verdict
            for link, verdict in sample
            if link.confidence >= least and ground in (None, rests_on(link.evidence))
        ]
        judged = [verdict for verdict in verdicts if verdict]
        right = len(judged) - judged.count(REJECT)
        return Precision(least, right, len(judged), len(verdicts) - len(judged))

    overall = at(max(threshold, min_confidence or 0))
    steps = [threshold, *(tenth / 10 for tenth in range(10) if tenth / 10 > threshold)]
    by_threshold = [found for found in map(at, steps) if found.judged]
    least = overall.min_confidence
    grounds = Counter(rests_on(x.evidence) for x, said in sample if said and x.confidence >= least)
    by_ground = {ground: at(least, ground) for ground, _ in grounds.most_common()}
    return MeasuredPrecision(overall, by_threshold, by_ground) if overall.judged else None


def _sample(
    order: Sequence[ProposedLink], decided: Decided
) -> list[tuple[ProposedLink, str | None]]:
    """The longest start of the order that ends in a judged link and is judged enough."""
    most = _DRAWN_FOR_ONE_JUDGED * sum(bool(each.sampled) for each in decided.values())
    start = list(islice(drawn(order, decided), most))
    counts = accumulate(int(bool(verdict)) for _, verdict in start)
    ends = (
        length
        for length, judged in enumerate(counts, 1)
        if start[length - 1][1] and length <= _DRAWN_FOR_ONE_JUDGED * judged
    )
    return start[: max(ends, default=0)]


def _wilson(right: int, total: int) -> tuple[float, float]:
    centre = right + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(right * (total - right) / total + _Z_95**2 / 4)
    low, high = ((centre + side * spread) / (total + _Z_95**2) for side in (-1, 1))
    return max(low, 0.0), min(high, 1.0)
