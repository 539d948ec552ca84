"""How like each candidate's gloss the English around a word is, near and far."""

from collections.abc import Sequence

import numpy as np

from wngraph.encoder.model import Vectors, unit
from wngraph.encoder.rows import row_dots
from wngraph.lexicon.candidates import Candidates, Floats, Ints
from wngraph.lexicon.vectors import SynsetVectors
from wngraph.tagging.sentences import Sentence

# Set by trial; benchmarks/semcor.py measures a change.
_WINDOW_WORDS = 3
_NEARBY_SENTENCES = 2


def context_evidence(
    vectors: SynsetVectors, sentences: Sequence[Sentence], sentence_of: Ints, candidates: Candidates
) -> dict[str, Floats]:
    """`sentence_of` gives each mention's sentence."""

    def encode(sentence: Sentence) -> tuple[Vectors, list[Vectors], list[Vectors]]:
        whole, words = vectors.encoder.words(sentence.tokens)
        spans = [mention[:2] for mention in sentence.mentions]
        own = [words[first:end].sum(axis=0) for first, end in spans]
        wide = [
            words[max(first - _WINDOW_WORDS, 0) : end + _WINDOW_WORDS].sum(axis=0)
            for first, end in spans
        ]
        return whole, own, wide

    wholes, owns, wides = zip(*vectors.encoder.each(encode, sentences), strict=True)
    whole = np.array(wholes)
    own, wide = (np.array([vector for each in part for vector in each]) for part in (owns, wides))
    reach = _NEARBY_SENTENCES
    nearby = np.array(
        [whole[max(n - reach, 0) : n + reach + 1].sum(axis=0) for n in range(len(whole))]
    )
    owners, first = candidates.owners, np.zeros_like(candidates.owners)
    contexts = {
        "word": (unit(own), owners),
        "window": (unit(wide - own), owners),
        "sentence": (whole, sentence_of[owners]),
        "nearby": (unit(nearby), sentence_of[owners]),
        "text": (unit(whole.sum(axis=0, keepdims=True)), first),
        "any text": (vectors.general[None], first),
    }
    synsets, places = np.unique(candidates.synsets, return_inverse=True)
    glosses = {"neighbours": vectors.near(synsets), "gloss": vectors.own[synsets]}
    return {
        f"{gloss} and {context}": row_dots(rows, places, *contexts[context])
        for gloss, rows in glosses.items()
        for context in contexts
    }
