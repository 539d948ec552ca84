"""The built wordnet: links from words to synsets."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from wngraph.progress import task
from wngraph.store.database import Database, cypher
from wngraph.store.own_synsets import is_own
from wngraph.store.runs import Run
from wngraph.store.writing import check_written
from wngraph.text.spelling import match_key

# A candidate below its method's threshold is kept down to this, to be explained or asked for.
LEAST_STORED = 0.2
KNOWN = "wordnet"
"""The evidence of a link that a loaded wordnet of the language already has."""

_WORDS_A_BATCH = 4000


class Link(NamedTuple):
    word: str
    """Its written form."""
    pos: str
    synset: str
    confidence: float
    via: list[str]
    """The English translations that the synset shares with the word."""
    evidence: Sequence[str] = ()
    """The kinds of evidence for it."""
    strengths: Sequence[float] = ()
    sets: Sequence[str] = ()
    """The ids of the translation tables that it rests on."""


class Entry(NamedTuple):
    """A line of the built wordnet."""

    synset: str
    word: str
    confidence: float
    synset_name: str
    gloss: str
    evidence: list[str]

    @property
    def score(self) -> float:
        """The confidence as exports give it."""
        return round(min(max(self.confidence, 0.0), 1.0), 4)


def save_links(db: Database, run: Run, links: Sequence[Link]) -> None:
    """Those that reach the run's threshold become MAPPED_TO, and the rest CANDIDATE_FOR."""
    by_word: dict[tuple[str, str], list[Any]] = defaultdict(list)
    for word, pos, synset, confidence, *lists in links:
        by_word[word, pos].append([synset, confidence, *(each or None for each in lists)])
    rows = [
        [word, pos, match_key(word, str(run.lang)) or word, each]
        for (word, pos), each in by_word.items()
    ]
    settings = {"run": run.id, "method": run.method, "lang": run.lang, "threshold": run.threshold}

    def save(start: int) -> int:
        batch = rows[start : start + _WORDS_A_BATCH]
        written = db.write(cypher("runs/save_links"), rows=batch, **settings)[0][0]
        check_written("MAPPED_TO", sum(len(row[3]) for row in batch), written)
        return int(written)

    with task("Saving", len(links), "links") as advance:
        for start in range(0, len(rows), _WORDS_A_BATCH):
            advance(save(start))


def relations_from(db: Database, synsets: Iterable[str], types: Iterable[str]) -> list[list[str]]:
    """The start, type and end of the English WordNet's relations that start at these synsets."""
    query = cypher("read/relations_from", types="|".join(types))
    return list(db.value(query, synsets=sorted(synsets)))


def read_entries(
    db: Database, run: Run, min_confidence: float | None = None, *, own: bool = False
) -> list[Entry]:
    """Each word's senses together, from the surest down. By default, at the run's threshold.

    With `own`, the senses in the language's own synsets are among them.
    """
    least = run.threshold if min_confidence is None else min_confidence
    types = ["MAPPED_TO", "CANDIDATE_FOR"][: 1 + (least < run.threshold)]
    rows = (
        row
        for t in types
        for row in db.value(cypher("read/entries", type=t), run=run.id, least=least)
        if own or not is_own(row[0])
    )
    entries: dict[tuple[str, str], Entry] = {}
    # One spelling may be two words: a noun, and one whose part of speech no dictionary gave.
    for entry in sorted(map(Entry._make, rows), key=lambda e: (e.word, -e.confidence, e.synset)):
        entries.setdefault(entry[:2], entry)
    return list(entries.values())
