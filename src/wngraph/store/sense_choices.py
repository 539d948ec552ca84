"""What a mapping chose for each dictionary sense, and why."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from wngraph.batches import batches
from wngraph.progress import task
from wngraph.store.database import Database, cypher
from wngraph.store.own_synsets import NewConcept, own_synset, save_own_synsets
from wngraph.store.runs import Run
from wngraph.store.writing import check_written
from wngraph.text.spelling import match_key

__all__ = [
    "NewConcept",
    "Outcome",
    "ScoredSynset",
    "SenseChoice",
    "StoredChoice",
    "has_choices",
    "read_choices",
    "save_choices",
]

_SENSES_A_BATCH = 10_000


class Outcome(StrEnum):
    LINKED = "linked"
    NEW_CONCEPT = "new concept"
    FUNCTION_WORD = "function word"
    VARIANT = "variant"
    LEFT_OUT = "left out"


class ScoredSynset(NamedTuple):
    synset: str
    confidence: float


class SenseChoice(NamedTuple):
    sense: str
    """The id of its TranslationSet."""
    outcome: Outcome
    reason: str
    """In plain words. Senses that are left out are counted by what stands before a colon."""
    synsets: Sequence[ScoredSynset] = ()
    """From the best down: those chosen if it is linked, and otherwise those turned down."""
    concept: NewConcept | None = None


class StoredChoice(NamedTuple):
    """Where a sense stands in its dictionary, and what a run made of it."""

    sense: str
    source: str
    line: int
    entry_id: str | None
    headword: str
    homonym: int | None
    number: str | None
    gloss: str
    words: list[str]
    """The headword as its links spell it."""
    outcome: str | None
    """None if the run passed it over."""
    reason: str | None
    chosen: list[ScoredSynset]
    rivals: list[ScoredSynset]


def has_choices(db: Database, run: Run) -> bool:
    """Only the learned method goes sense by sense."""
    return bool(db.value(cypher("choices/any"), run=run.id))


def read_choices(db: Database, run: Run, words: Sequence[str] | None = None) -> list[StoredChoice]:
    """In the dictionaries' order. With `words`, only their senses."""
    senses = cypher("choices/senses_of_word" if words is not None else "choices/senses_of_sources")
    keys = [match_key(word, str(run.lang)) for word in words or ()]
    query, asked = cypher("choices/read", senses=senses), {"words": words, "keys": keys}
    rows = db.value(query, run=run.id, lang=run.lang, sources=run.sources, **asked)
    rows.sort(key=lambda row: row[0])
    return [
        StoredChoice._make([*place, _best_first(chosen), _best_first(rivals)])
        for *place, chosen, rivals in rows
    ]


def _best_first(rows: list[list[Any]]) -> list[ScoredSynset]:
    return sorted(map(ScoredSynset._make, rows), key=lambda each: (-each.confidence, each.synset))


def save_choices(
    db: Database, run: Run, choices: Sequence[SenseChoice], rows: list[list[Any]] | None = None
) -> None:
    """Store the choices, or just those `rows` of them, and link each new concept's words to it."""
    rows = list(map(choice_row, choices)) if rows is None else rows
    lang = str(run.lang)
    concepts = {choice.sense: choice.concept for choice in choices if choice.concept}
    save_own_synsets(db, run, [own_synset(lang, concept) for concept in concepts.values()])
    with task("Saving", len(rows), "senses") as advance:
        for batch in batches(rows, _SENSES_A_BATCH):
            written = db.write(cypher("choices/save"), rows=batch, run=run.id)[0][0]
            check_written("TranslationSet", len(batch), written)
            advance(len(batch))
    if concepts:
        rows = [[sense, own_synset(lang, c).id, c.confidence] for sense, c in concepts.items()]
        about = {"run": run.id, "method": run.method, "lang": lang, "threshold": run.threshold}
        db.write(cypher("choices/link_own_synsets"), rows=rows, **about)


def choice_row(choice: SenseChoice) -> list[Any]:
    # Plain lists of plain values, which the driver packs fastest.
    synsets: list[list[Any]] = [
        [synset, float(confidence)] for synset, confidence in choice.synsets
    ]
    chosen, rivals = (synsets, []) if choice.outcome == Outcome.LINKED else ([], synsets)
    chosen.sort(key=lambda each: (-each[1], each[0]))
    names, confidences = [rival[0] for rival in rivals], [rival[1] for rival in rivals]
    outcome = choice.outcome.value
    return [choice.sense, outcome, choice.reason, chosen, names or None, confidences or None]
