"""The work that waits for a reviewer, in queues. A task keeps its place once it is done."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from wngraph.store import audit, backlog, precision
from wngraph.store.audit import DoubtedLink
from wngraph.store.database import Database
from wngraph.store.decisions import Decided, Decision, place_of
from wngraph.store.precision import ProposedLink
from wngraph.store.runs import Run

_DOUBTFUL_WITHIN = 0.3
"""Of the threshold."""
_SAMPLE_ROUND = 100
_MOST_AUDITED = 2000


class Task(NamedTuple):
    """A link; or with no synset, a word's sense; or with no word, a synset."""

    word: str | None
    synset: str | None
    gloss: str | None = None
    doubt: DoubtedLink | None = None


class Progress(NamedTuple):
    done: int
    total: int


class Queue:
    """A task is done once a decision `answers` with one of the keys that it `asks`."""

    def __init__(
        self,
        tasks: Sequence[Task],
        asks: Iterable[Iterable[Hashable]],
        answers: Callable[[Decision], Iterable[Hashable]],
    ) -> None:
        self.tasks, self._answers = tasks, answers
        self._positions: dict[Hashable, list[int]] = defaultdict(list)
        for position, keys in enumerate(asks):
            for key in keys:
                self._positions[key].append(position)

    def progress(self, decided: Decided) -> Progress:
        return Progress(len(self._done(decided)), len(self.tasks))

    def first_open(self, decided: Decided, start: int) -> int | None:
        done = self._done(decided)
        return next((at for at in range(start, len(self.tasks)) if at not in done), None)

    def _done(self, decided: Decided) -> set[int]:
        keys = (key for each in decided.values() for key in self._answers(each))
        return {position for key in keys for position in self._positions.get(key, ())}


class LinkQueue(Queue):
    def __init__(self, tasks: Sequence[Task]) -> None:
        asks = ([place_of(str(task.synset), str(task.word))] for task in tasks)
        super().__init__(tasks, asks, lambda each: [each.place] if each.verdict else [])


class SampleQueue(LinkQueue):
    """It has no end but the wordnet's, so its progress is counted in rounds."""

    def __init__(self, db: Database, run: Run) -> None:
        self._order = precision.random_order(db, run)
        self.measure = partial(precision.measure, self._order, threshold=run.threshold)
        super().__init__(_tasks(self._order))

    def progress(self, decided: Decided) -> Progress:
        judged = len(self._done({place: each for place, each in decided.items() if each.sampled}))
        left = len(self.tasks) - len(self._done(decided))
        return Progress(judged, judged + min(left, _SAMPLE_ROUND - judged % _SAMPLE_ROUND))


def doubtful(db: Database, run: Run) -> Queue:
    links = backlog.links_by_doubt(db, run)
    near = (x for x in links if abs(x.confidence - run.threshold) <= _DOUBTFUL_WITHIN)
    return LinkQueue(_tasks(near))


def left_out(db: Database, run: Run) -> Queue:
    senses = backlog.senses_left_out(db, run)

    def answers(decision: Decision) -> list[Hashable]:
        named = [(decision.word.lower(), gloss) for gloss in decision.senses]
        return [*named] or [decision.place] * decision.is_accepted

    return Queue(
        [Task(each.word, None, each.gloss) for each in senses],
        ([(s.word.lower(), s.gloss), *(place_of(x, s.word) for x in s.rivals)] for s in senses),
        answers,
    )


def core(db: Database, run: Run) -> Queue:
    gaps = backlog.core_gaps(db, run)
    tasks, asks = [Task(None, synset) for synset in gaps], ([synset] for synset in gaps)
    return Queue(tasks, asks, lambda each: [each.synset] * each.is_accepted)


def audited(db: Database, run: Run) -> Queue:
    doubted = audit.doubted_links(db, run, _MOST_AUDITED)
    return LinkQueue([Task(link.word, link.synset, doubt=link) for link in doubted])


def disagreements(decided: Decided) -> Queue:
    """Unlike the others it comes of the decisions, so it is made anew each time."""
    found = [
        each
        for each in decided.values()
        if each.disagreements or any(said.settles for said in each.statements)
    ]
    found.sort(key=lambda each: each.place)
    tasks, asks = [Task(d.word or None, d.synset) for d in found], ([d.place] for d in found)
    return Queue(tasks, asks, lambda each: [] if each.disagreements else [each.place])


def _tasks(links: Iterable[ProposedLink]) -> list[Task]:
    return [Task(link.word, link.synset) for link in links]


SAMPLE, DISAGREEMENTS = "sample", "disagreements"
OF_A_RUN: dict[str, Callable[[Database, Run], Queue]] = {
    "doubtful": doubtful,
    "left-out": left_out,
    "core": core,
    "audit": audited,
    SAMPLE: SampleQueue,
}
