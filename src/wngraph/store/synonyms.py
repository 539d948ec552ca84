"""Reading one word's synsets, and the words that share them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from wngraph.store.database import Database, cypher


class LinkedSense(NamedTuple):
    synset: str
    name: str
    confidence: float
    via: list[str]
    """The English words that the mapping linked it through."""
    english: list[list[Any]]
    """Each English word of the synset, and its count in WordNet's tagged texts."""


class SynsetMember(NamedTuple):
    synset: str
    related: bool
    """Whether it is a word of a neighbouring synset instead."""
    key: str
    word: str
    confidence: float
    senses: int


def senses_of(db: Database, lang: str, run: str | None, key: str) -> list[LinkedSense]:
    rows = db.read(cypher("translate/senses"), lang=lang, run=run, key=key)
    return list(map(LinkedSense._make, rows))


def members_of(
    db: Database, lang: str, run: str | None, synsets: Sequence[str]
) -> list[SynsetMember]:
    rows = db.read(cypher("translate/members"), lang=lang, run=run, synsets=synsets)
    return list(map(SynsetMember._make, rows))
