"""What a word and a synset are like, whatever joins them."""

import numpy as np

from wngraph.lexicon.matrices import column_sums, marks, row_sums
from wngraph.mapping.learned.evidence.base import Evidence, of_synset, of_word
from wngraph.mapping.learned.target import TargetLanguage


def gather(target: TargetLanguage) -> Evidence:
    wordnet, lemmas, listed = target.lexicon.wordnet, target.lexicon.lemmas, target.pos_counts
    totals = listed.sum(axis=1)
    shares, by_ending = listed / np.maximum(totals, 1)[:, None], target.pos_by_ending
    words = column_sums(marks(target.lexicon.english_prior))
    return Evidence(
        {
            "listed part of speech": lambda w, s: np.where(
                totals[w] > 0, shares[w, wordnet.pos[s]], -1
            ),
            "part of speech by ending": lambda w, s: by_ending[w, wordnet.pos[s]],
            "phrase": of_word(np.array([key.count(" ") for key in target.keys])),
            "part of speech": of_synset(wordnet.pos),
            "name": of_synset(lemmas.capitals),
            "instance": of_synset(row_sums(wordnet.related("INSTANCE_HYPERNYM"))),
            "capital": of_word(target.capitals),
            "capital apart": lambda w, s: np.where(
                target.capitals[w] < 0, 0, lemmas.capitals[s] - target.capitals[w]
            ),
            "lexicographer file": of_synset(wordnet.lexfiles),
            "uses": of_synset(lemmas.tag_counts),
            "English words": of_synset(words),
            "own words": of_synset(
                column_sums(target.lexicon.english_prior) / np.maximum(words, 1)
            ),
            "hyponyms": of_synset(row_sums(wordnet.hyponyms) + row_sums(wordnet.similar)),
        }
    )
