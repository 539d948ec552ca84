"""Reading small parts of the graph."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from wngraph.store import tables
from wngraph.store.database import Database, cypher


class Spelt(NamedTuple):
    """Some of the words that have one key."""

    key: str
    words: list[str]


def languages_with(db: Database, keys: Iterable[str]) -> dict[str, set[str]]:
    """Which of the keys each language has."""
    found = defaultdict(set)
    for lang, key in db.read(cypher("lookup/languages"), keys=list(keys)):
        found[lang].add(key)
    return found


def senses_of(db: Database, key: str, lang: str, runs: Sequence[str]) -> list[list[Any]]:
    """Word, synset, name, gloss, ILI id and confidence."""
    return db.read(cypher("lookup/senses"), key=key, lang=lang, runs=runs)


def synsets_named(db: Database, name: str) -> set[str]:
    return {row[1] for row in db.read(cypher("review/find_synsets"), names=[name])}


def relations_of(
    db: Database, synsets: Iterable[str], lang: str, runs: Sequence[str]
) -> list[list[str]]:
    query = cypher("lookup/relations", types="|".join(tables.RELATIONS))
    return db.read(query, synsets=sorted(synsets), lang=lang, runs=runs)


def synsets_with_words(
    db: Database, synsets: Iterable[str], lang: str, runs: Sequence[str]
) -> list[list[Any]]:
    """Id, name, gloss and words; a word is its id, its name, a type of link and its confidence."""
    return db.read(cypher("lookup/synsets"), synsets=sorted(synsets), lang=lang, runs=runs)
