"""A language's own synsets: concepts that English lacks, each under an English hypernym."""

from collections.abc import Iterable
from typing import NamedTuple

from wngraph.readers.synset_ids import own_synset_id, parse_synset_id
from wngraph.store.database import Database, cypher
from wngraph.store.runs import Run, digest
from wngraph.store.writing import check_written
from wngraph.text.languages import ENGLISH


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
    definition_lang: str = ENGLISH
    is_instance: bool = False
    """Whether it is one place or person, and not a kind."""


class OwnSynset(NamedTuple):
    id: str
    name: str
    definition: str
    definition_lang: str
    hypernym: str
    confidence: float
    is_instance: bool


class NamedSynset(NamedTuple):
    id: str
    name: str
    gloss: str


def is_own(synset: str) -> bool:
    return synset.startswith("x") and own_synset_id(synset) == synset


def id_or_name(text: str) -> str:
    """As a synset is stored, from how a user may write it."""
    return parse_synset_id(text) or own_synset_id(text.lower()) or text.lower()


def own_synset(lang: str, concept: NewConcept) -> OwnSynset:
    """Its id rests on its own entry alone: not on a line, a neighbour or the chosen hypernym."""
    pos, shared = concept.hypernym[-1], " ".join(concept.shared_name.casefold().split())
    gloss = " ".join((concept.gloss or concept.definition).split())
    identity = [shared] if shared else [concept.lemma, gloss]
    code = digest([lang, pos, *identity])
    return OwnSynset(
        id=f"x{code[:6]}_{code[6:]}-{pos}",
        name=f"{identity[0].replace(' ', '_')}.{pos}.{lang}",
        definition=" ".join(concept.definition.split()) or gloss,
        definition_lang=concept.definition_lang,
        hypernym=concept.hypernym,
        confidence=float(concept.confidence),
        is_instance=concept.is_instance,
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


def named_synsets(db: Database, synsets: Iterable[str]) -> dict[str, NamedSynset]:
    return _named(db.read(cypher("choices/describe"), synsets=sorted(set(synsets))))


def _named(rows: list[list[str]]) -> dict[str, NamedSynset]:
    return {synset.id: synset for synset in map(NamedSynset._make, rows)}
