"""A language's own synsets: concepts that English lacks, each under an English hypernym."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from wngraph.store.database import Database, cypher
from wngraph.store.runs import Run, digest
from wngraph.store.writing import check_written

_OWN_ID = re.compile(r"x[0-9a-f]{12}-[nvar]")


class NewConcept(NamedTuple):
    """A dictionary sense that is narrower than any English synset."""

    hypernym: str
    confidence: float
    lemma: str
    gloss: str
    """As written."""
    definition: str = ""
    """The dictionary's fuller text, if it has one."""
    shared_name: str = ""
    """What identifies the concept whatever its word, as a Latin binomial does and "kind of fish"
    does not. Senses that share it are synonyms."""


class OwnSynset(NamedTuple):
    id: str
    name: str
    definition: str
    hypernym: str
    confidence: float


def is_own(synset: str) -> bool:
    return synset.startswith("x") and _OWN_ID.fullmatch(synset) is not None


def own_synset(lang: str, concept: NewConcept) -> OwnSynset:
    """Its id rests on its own entry alone: not on a line, a neighbour or the chosen hypernym."""
    pos, shared = concept.hypernym[-1], " ".join(concept.shared_name.casefold().split())
    gloss = " ".join((concept.gloss or concept.definition).split())
    identity = [shared] if shared else [concept.lemma, gloss]
    return OwnSynset(
        id=f"x{digest([lang, pos, *identity])}-{pos}",
        name=f"{identity[0].replace(' ', '_')}.{pos}.{lang}",
        definition=" ".join(concept.definition.split()) or gloss,
        hypernym=concept.hypernym,
        confidence=float(concept.confidence),
    )


def save_own_synsets(db: Database, run: Run, synsets: Iterable[OwnSynset]) -> None:
    """Of several with one id, the surest gives the hypernym and the definition."""
    surest = {each.id: each for each in sorted(synsets, key=lambda s: (s.confidence, s))}
    if rows := [synset._asdict() for synset in surest.values()]:
        written = db.write(cypher("choices/save_own_synsets"), rows=rows, run=run.id, lang=run.lang)
        check_written("OwnSynset", len(rows), written[0][0])


def read_own_synsets(db: Database, run: Run) -> dict[str, OwnSynset]:
    rows = db.read(cypher("choices/own_synsets"), run=run.id)
    return {synset.id: synset for synset in map(OwnSynset._make, rows)}
