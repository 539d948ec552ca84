"""What only the report reads in bulk."""

from collections import defaultdict

from wngraph.store.database import Database, cypher
from wngraph.store.runs import Run
from wngraph.store.sources import Source


def english_words(db: Database, wordnet: Source) -> dict[str, dict[str, int]]:
    """By synset, each of its words and which of that word's senses it is."""
    found: dict[str, dict[str, int]] = defaultdict(dict)
    for synset, word, rank in db.value(cypher("report/english"), source=wordnet.name):
        found[synset][word] = rank
    return found


def shared_translations(db: Database, run: Run, least: float) -> dict[tuple[str, str], list[str]]:
    """By synset and word, for the links of that confidence or more."""
    types = ["CANDIDATE_FOR"] * (least < run.threshold) + ["MAPPED_TO"]
    rows = (db.value(cypher("report/via", type=kind), run=run.id, least=least) for kind in types)
    return {(synset, word): via for each in rows for synset, word, via in each}
