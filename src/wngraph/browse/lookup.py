"""Words and their surroundings, for a program."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from wngraph.errors import StateError, WngraphError
from wngraph.store import lookup, runs
from wngraph.store.database import Database
from wngraph.store.freshness import newer_sources
from wngraph.store.sources import all_sources
from wngraph.text.languages import ENGLISH, language_tag
from wngraph.text.spelling import match_key, spelt_as, written_form

if TYPE_CHECKING:
    import networkx


@dataclass(frozen=True)
class WordSense:
    word: str
    synset: str
    name: str
    gloss: str
    ili: str | None
    confidence: float | None
    """None for a sense that a loaded wordnet gives."""


def look_up(db: Database, word: str, lang: str = ENGLISH) -> list[WordSense]:
    """A word's senses in the loaded wordnets and in the built one, with the likeliest first."""
    lang, built = language_tag(lang), _built(db)
    rows = lookup.senses_of(db, match_key(word, lang), lang, built)
    found: dict[str, WordSense] = {}
    senses = (WordSense(*row) for row in rows)
    for sense in spelt_as(written_form(word, lang), senses, lambda sense: sense.word):
        found.setdefault(sense.synset, sense)
    return list(found.values())


def neighbourhood(
    db: Database, start: str, lang: str = ENGLISH, radius: int = 1
) -> networkx.MultiDiGraph[str]:
    """The synsets within `radius` relations of a word or a synset, and their words in `lang`.

    Nodes are ids, with a `name` and a `kind`. An edge's key is its relationship's type.
    """
    import networkx

    if radius < 0:
        raise WngraphError(f"the radius is {radius}; it must be 0 or more")
    lang = language_tag(lang)
    synsets = {sense.synset for sense in look_up(db, start, lang)} | lookup.synsets_named(db, start)
    if not synsets:
        raise StateError(f"{start!r} is no synset, and no word with a sense in {lang}")
    edge, built = set(synsets), _built(db)
    for _ in range(radius):
        edge = {
            end for row in lookup.relations_of(db, edge, lang, built) for end in row[::2]
        } - synsets
        synsets |= edge
    graph: networkx.MultiDiGraph[str] = networkx.MultiDiGraph()
    for synset, name, gloss, words in lookup.synsets_with_words(db, synsets, lang, built):
        graph.add_node(synset, kind="synset", name=name, gloss=gloss)
        for word, written, kind, confidence in words:
            graph.add_node(word, kind="word", name=written, lang=lang)
            graph.add_edge(word, synset, kind, confidence=confidence)
    for first, kind, second in lookup.relations_of(db, synsets, lang, built):
        if first in synsets and second in synsets:
            graph.add_edge(first, second, kind)
    return graph


def _built(db: Database) -> list[str]:
    """The latest mapping of each language, where that is whole and current."""
    loaded, latest = all_sources(db), runs.latest_mappings(db).values()
    return [r.id for r in latest if r.state == runs.FINISHED and not newer_sources(r, loaded)]
