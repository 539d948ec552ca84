"""What a link has in common with others, so that a decision on one can speak of the rest."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, partial

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Matrix
from wngraph.store.links import Link
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import match_key

# How far each kind of feature may be expected to move a link's log odds. These and the least
# gain were chosen with benchmarks/review.py.
MEASURE_SPREAD = 0.07
CLASS_SPREAD = 0.3

_MOST_DEVIATIONS = 2.5


def features(links: Sequence[Link], lexicon: Lexicon) -> Matrix:
    """A row for each link, scaled so that every weight has a standard normal prior."""
    measures = _measures(links, lexicon)
    deviations = (measures - measures.mean(axis=0)) / np.maximum(measures.std(axis=0), 1e-6)
    scaled = MEASURE_SPREAD * deviations.clip(-_MOST_DEVIATIONS, _MOST_DEVIATIONS)
    classes = DictVectorizer().fit_transform(_classes(link, lexicon) for link in links)
    return sparse.hstack([sparse.csr_array(scaled), sparse.csr_array(classes)], format="csr")


def _classes(link: Link, lexicon: Lexicon) -> dict[str, float]:
    wordnet = lexicon.wordnet
    lexfile = wordnet.lexfiles[wordnet.number[link.synset]]
    classes = [link.synset[-1], f"file {lexfile}", *(f"by {kind}" for kind in link.evidence)]
    classes += [link.synset, f"{link.synset} for {' '.join(link.via)}"]
    return dict.fromkeys(classes, CLASS_SPREAD)


def _measures(links: Sequence[Link], lexicon: Lexicon) -> np.ndarray:
    wordnet, of_word = lexicon.wordnet, defaultdict(list)
    for link in links:
        of_word[link.word].append(link.confidence)
    words_in = Counter(link.synset for link in links)
    senses_of = cache(partial(_english_senses, lexicon))
    relations = np.diff(wordnet.graph.indptr)
    kinds = sorted({kind for link in links for kind in link.evidence})
    rows = []
    for link in links:
        synset, rivals = wordnet.number[link.synset], of_word[link.word]
        lemmas = lexicon.lemmas[synset]
        shared = [senses_of(word) for word in link.via if synset in senses_of(word)]
        strengths = dict(zip(link.evidence, link.strengths, strict=True))
        rows.append(
            [
                math.log(sum(other >= link.confidence for other in rivals)),
                max(rivals) - link.confidence,
                math.log(len(rivals)),
                math.log(words_in[link.synset]),
                math.log1p(len(link.via)),
                len(link.via) / max(len(lemmas), 1),
                any(word in lemmas[:1] for word in link.via),
                math.log(min((senses[synset][0] for senses in shared), default=0) + 1),
                math.log(min(map(len, shared), default=0) + 1),
                math.log1p(sum(senses_of(word).get(synset, (0, 0))[1] for word in lemmas)),
                math.log1p(relations[synset]),
                " " in link.word,
                *(math.log1p(max(strengths.get(kind, 0), 0)) for kind in kinds),
            ]
        )
    return np.array(rows, float)


def _english_senses(lexicon: Lexicon, word: str) -> dict[int, tuple[int, int]]:
    """Each sense's rank and count of uses, by its synset's number."""
    senses = lexicon.senses_of(ENGLISH, match_key(word, ENGLISH))
    return {sense.synset: (sense.rank, sense.tag_count) for sense in senses}
