"""Edges from each synset to the synsets that its gloss speaks of."""

from collections.abc import Callable
from functools import cache

import numpy as np

from wngraph.encoder.rows import Rows
from wngraph.lexicon.priors import SensePrior
from wngraph.lexicon.wordnet import WordNet
from wngraph.lexicon.words import Words
from wngraph.text import morphology
from wngraph.text.languages import ENGLISH
from wngraph.text.stop_words import default_stop_words
from wngraph.text.tokens import tokenise

# Few glosses name more.
MOST_GLOSS_LINKS = 10
# A word links only if one of its senses outweighs all the others together.
_PREVAILING_SHARE = 0.5


def gloss_linker(wordnet: WordNet, words: Words, prior: SensePrior) -> Callable[[Rows], Rows]:
    """What gives a row for each synset, padded with -1."""
    lemma_of = morphology.lemmatiser(ENGLISH)
    stop_words = default_stop_words(ENGLISH, set())

    def senses_of(key: str | None) -> dict[int, float]:
        return prior.of_word(words.find(ENGLISH, key or ""))

    @cache
    def usual_sense(token: str) -> int | None:
        shares = senses_of(token) or senses_of(lemma_of and lemma_of(token))
        sure = (synset for synset, share in shares.items() if share > _PREVAILING_SHARE)
        return None if token in stop_words else next(sure, None)

    def links(synsets: Rows) -> Rows:
        rows = np.full((len(synsets), MOST_GLOSS_LINKS), -1, np.int32)
        for row, synset in zip(rows, synsets.tolist(), strict=True):
            tokens = tokenise(wordnet.glosses[synset].lower(), ENGLISH)
            found = [s for s in dict.fromkeys(map(usual_sense, tokens)) if s not in (None, synset)]
            row[: len(found)] = found[:MOST_GLOSS_LINKS]
        return rows

    return links
