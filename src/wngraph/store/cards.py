"""Reading what a reviewer is shown of words and synsets."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import langcodes

from wngraph.readers.records import CONTENT_POS, UNKNOWN_POS
from wngraph.store.database import Database, cypher
from wngraph.store.own_synsets import is_own
from wngraph.store.runs import Run
from wngraph.store.statements import Concept, Statement
from wngraph.text.languages import ENGLISH, base_language
from wngraph.text.spelling import match_key

_SENSES_OF_A_GLOSS = 30


@dataclass
class SynsetCard:
    id: str
    name: str
    gloss: str
    examples: list[str] = field(default_factory=list)
    english: list[str] = field(default_factory=list)
    others: dict[str, list[str]] = field(default_factory=dict)
    """Its words in other languages' wordnets, from the most spoken down."""
    words: list[str] = field(default_factory=list)
    """In the language, from the surest down."""
    hypernym: str | None = None
    hypernym_name: str | None = None
    concept: Concept | None = None
    """For the language's own synset."""
    hypernym_gloss: str | None = None
    """For such a synset too, since its place is what there is to judge."""
    definition: str | None = None
    """A reviewer's."""
    disagreements: list[list[Statement]] = field(default_factory=list)


class StoredLink(NamedTuple):
    word: str
    synset: str
    confidence: float | None
    """The mapping's own. None for a link that only a reviewer made."""
    via: list[str]
    evidence: list[str]
    sets: list[str]


class Translation(NamedTuple):
    """A dictionary sense of a word, or a translation table that has it."""

    word: str
    id: str
    is_sense: bool
    head: str
    pos: str
    gloss: str | None
    source: str
    synsets: list[list[str]]
    """Each sense of the words that it gives, and the word, with the likeliest first."""


def synset_cards(
    db: Database, run: Run, synsets: Iterable[str], *, all_languages: bool = False
) -> dict[str, SynsetCard]:
    rows = _ask(db, "lookup/cards", run, synsets=sorted(set(synsets)), all_languages=all_languages)
    return {row[0]: _card(*row) for row in rows}


def _card(synset: str, name: str, gloss: str, examples: list[str], *lists: Any) -> SynsetCard:
    translations, hypernyms, links = lists
    words: dict[str, dict[str, None]] = defaultdict(dict)
    for lang, word in translations:
        words[lang][word] = None
    card = SynsetCard(synset, name, gloss, examples, list(words.pop(ENGLISH, ())))
    card.others = {lang: list(words[lang]) for lang in sorted(words, key=_speakers, reverse=True)}
    card.words = list(dict.fromkeys(word for _, word in sorted(links, reverse=True)))
    if hypernyms:
        card.hypernym, card.hypernym_name, *placed = min(hypernyms)
        if is_own(synset):
            card.concept = Concept(str(card.hypernym_name), *placed)
            card.gloss = card.concept.gloss
    return card


@cache
def _speakers(lang: str) -> int:
    return langcodes.get(base_language(lang)).speaking_population()


def links_of(db: Database, run: Run, words: Iterable[str]) -> list[StoredLink]:
    """Of every word that has the key of one of these."""
    rows = _ask(db, "review/links_of_words", run, keys=_keys(run, words))
    return list(map(StoredLink._make, rows))


def translations_of(
    db: Database, run: Run, words: Iterable[str], rivals: bool
) -> list[Translation]:
    asked = {"keys": _keys(run, words), "limit": _SENSES_OF_A_GLOSS * rivals}
    rows = _ask(db, "review/translations", run, **asked)
    return sorted(map(Translation._make, rows), key=lambda each: each.id)


def words_of(db: Database, run: Run, synset: str) -> list[str]:
    """Those that have it or were considered for it, from the surest down."""
    return list(_ask(db, "review/words_of_synset", run, synset=synset))


def hyponyms(db: Database, run: Run, synset: str) -> list[str]:
    """Those that have a word first."""
    return list(_ask(db, "lookup/hyponyms", run, synset=synset))


def path_down_to(db: Database, synset: str) -> list[str]:
    return list(next(iter(db.value(cypher("lookup/path_up"), synset=synset)), [synset]))


def words_starting(db: Database, lang: str, start: str, limit: int) -> list[str]:
    """With the shortest first."""
    forms = sorted({start, start.lower(), start.capitalize()})
    starts = [f"{lang}|{pos}|{form}" for pos in (*CONTENT_POS, UNKNOWN_POS, "x") for form in forms]
    found = db.value(cypher("lookup/starting"), starts=starts, limit=limit)
    return sorted(found, key=lambda word: (len(word), word))[:limit]


def words_glossed(db: Database, run: Run, english: list[str], limit: int) -> list[str]:
    keys = [match_key(word, ENGLISH) for word in english]
    return sorted(_ask(db, "lookup/glossed", run, keys=keys, limit=limit))


def _keys(run: Run, words: Iterable[str]) -> list[str]:
    return sorted({match_key(word, str(run.lang)) or word for word in words})


def _ask(db: Database, query: str, run: Run, **more: Any) -> Any:
    return db.value(cypher(query), run=run.id, lang=run.lang, sources=run.sources, **more)
