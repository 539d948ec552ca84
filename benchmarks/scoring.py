"""Scoring links in memory, on the half of a gold wordnet that is kept for reporting."""

import zlib

from wngraph.evaluation.gold import comparable, read_wordnet
from wngraph.evaluation.measures import against_wordnet
from wngraph.evaluation.scorer import coverage_of
from wngraph.store.lexical import core_synsets

SPANISH_GOLD = "wordnets/omw/mcr/wn-data-spa.tab.gz"


def is_held_out(word):
    """Settings are chosen on the other words."""
    return zlib.crc32(word.encode()) % 2 == 1


def pairs_of(links, least=0):
    return {(comparable(link.word), link.synset) for link in links if link.confidence >= least}


def held_out_scorer(db, path):
    """A function from links to table cells: P, R, F1, and the synsets and Core of all words."""
    gold, core = read_wordnet(path, None, lambda name: None).pairs, set(core_synsets(db))
    # Whether the gold has a synset is asked of all of it, so that a half scores as the whole does.
    synsets = {synset for _, synset in gold}
    half = {pair for pair in gold if is_held_out(pair[0])}

    def score(links, least=0):
        pairs = pairs_of(links, least)
        found, coverage = against_wordnet(pairs, half, synsets)["all"], coverage_of(pairs, core)
        figures = (found.precision.value, found.recall.value, found.f1.value)
        cells = [
            *(f"{figure:.1f}" for figure in figures),
            f"{coverage.synsets:,}",
            f"{coverage.core:.1f}",
        ]
        return " | ".join(cells)

    return score
