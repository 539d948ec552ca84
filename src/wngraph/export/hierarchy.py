"""A built wordnet's relations, with every hypernym up to the roots."""

from collections.abc import Sequence

from wngraph.export.built import HYPERNYMY, BuiltWordnet
from wngraph.store.database import Database
from wngraph.store.links import relations_from
from wngraph.store.own_synsets import NamedSynset, named_synsets


def read_hierarchy(
    db: Database, wordnet: BuiltWordnet, kinds: Sequence[str] = HYPERNYMY
) -> tuple[list[list[str]], dict[str, NamedSynset]]:
    """The relations of those `kinds` from its synsets, and the hypernyms that have no word."""
    with_words = {entry.synset for entry in wordnet.entries}
    relations = relations_from(db, with_words, kinds)
    above = {own.hypernym for own in wordnet.own_synsets.values()}
    above |= {end for _, kind, end in relations if kind in HYPERNYMY}
    wordless: set[str] = set()
    while above := above - with_words - wordless:
        wordless |= above
        step = relations_from(db, above, HYPERNYMY)
        relations += step
        above = {end for *_, end in step}
    return relations, named_synsets(db, wordless)
