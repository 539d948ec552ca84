"""Edges from each synset to the synsets that its gloss speaks of."""

from functools import cache

import numpy as np

from wngraph.corpus.lexicon import Lexicon
from wngraph.encoder.rows import LazyRows, Rows
from wngraph.text import morphology
from wngraph.text.languages import ENGLISH
from wngraph.text.stop_words import default_stop_words
from wngraph.text.tokens import tokenise
from wngraph.wsd.context.inventory import Shares

_MOST_LINKS = 10
_SURE_ENOUGH = 0.5


def gloss_links(lexicon: Lexicon, english: Shares) -> LazyRows:
    """A row for each synset, padded with -1. A word links only if one of its senses prevails."""
    lemma_of = morphology.lemmatiser(ENGLISH)
    stop_words = default_stop_words(ENGLISH, set())

    @cache
    def usual_sense(token: str) -> int | None:
        shares = english.get(token) or english.get((lemma_of and lemma_of(token)) or "", {})
        sure = (synset for synset, share in shares.items() if share > _SURE_ENOUGH)
        return None if token in stop_words else next(sure, None)

    def compute(synsets: Rows) -> Rows:
        rows = np.full((len(synsets), _MOST_LINKS), -1, np.int32)
        for row, synset in zip(rows, synsets.tolist(), strict=True):
            tokens = tokenise(lexicon.wordnet.glosses[synset].lower(), ENGLISH)
            found = [s for s in dict.fromkeys(map(usual_sense, tokens)) if s not in (None, synset)]
            row[: len(found)] = found[:_MOST_LINKS]
        return rows

    return LazyRows(len(lexicon.wordnet), _MOST_LINKS, compute, np.int32)
