"""A language's words, and how likely each of their synsets is before any context is seen."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from wngraph.corpus.lexicon import Lexicon
from wngraph.encoder.cache import sentence_vectors
from wngraph.encoder.rows import row_dots
from wngraph.readers.records import UNKNOWN_POS
from wngraph.text.languages import ENGLISH
from wngraph.wsd.graph import Floats, Ints
from wngraph.wsd.method import Candidates

Shares = dict[str, dict[int, float]]
"""By key, each synset's share of the word's uses. What they lack of 1 is for unlisted senses."""

# A wordnet with this many synsets is taken to list all the senses of its words.
_COMPLETE_SYNSETS = 60_000
_DICTIONARY_TRUST = 0.8
_GLOSS_WEIGHT = 14.0
_LEAST_SHARE = 0.02


@dataclass(frozen=True)
class Inventory:
    rows: dict[str, int]
    starts: Ints
    synsets: Ints
    shares: Floats

    @classmethod
    def of(cls, shares: Shares) -> "Inventory":
        candidates = Candidates.of([list(each) for each in shares.values()])
        starts = np.searchsorted(candidates.owners, np.arange(len(shares) + 1))
        values = np.array([share for each in shares.values() for share in each.values()])
        return cls({key: row for row, key in enumerate(shares)}, starts, candidates.synsets, values)

    def look_up(self, keys: Iterable[str]) -> tuple[Ints, Ints, Floats]:
        """The number of each word's synsets, and then all those synsets and their shares."""
        rows = np.array([self.rows[key] for key in keys], np.int64)
        sizes = self.starts[rows + 1] - self.starts[rows]
        places = np.repeat(self.starts[rows] - (sizes.cumsum() - sizes), sizes) + np.arange(
            sizes.sum()
        )
        return sizes, self.synsets[places], self.shares[places]


def sense_weight(tag_count: int, rank: int, synonyms: int) -> float:
    """How often an English sense is used, beside the word's others. Counts are sparse, so damped."""
    return float((tag_count + 0.5) ** 0.65 * (tag_count + 3) ** 0.25 * synonyms**0.2 / rank**0.15)


def wordnet_shares(lexicon: Lexicon, lang: str) -> Shares:
    """A small wordnet lists one sense of many a polysemous word, so its shares add up to less."""
    senses = lexicon.senses(lang)
    if lang == ENGLISH:
        lemmas = lexicon.english_lemmas
        return {
            key: scaled(
                {s.synset: sense_weight(s.tag_count, s.rank, len(lemmas[s.synset])) for s in each}
            )
            for key, each in senses.items()
        }
    size = len({sense.synset for each in senses.values() for sense in each})
    trust = min(1, size / min(_COMPLETE_SYNSETS, len(lexicon.wordnet))) ** 0.5
    usual = ((1 + lexicon.synset_counts) ** 0.4).tolist()
    return {
        key: scaled({s.synset: usual[s.synset] for s in each}, trust)
        for key, each in senses.items()
    }


def dictionary_shares(lexicon: Lexicon, lang: str, english: Shares) -> Shares:
    """Each translation stands for those senses of its English word that its gloss is like."""
    ids, meanings = lexicon.wordnet.ids, lexicon.meanings
    words, senses = [], []
    for word in lexicon.translations(lang):
        known = english.get(word.english_key, {})
        if fitting := {s: p for s, p in known.items() if word.pos in (ids[s][-1], UNKNOWN_POS)}:
            words.append(word)
            senses.append(fitting)
    candidates = Candidates.of([list(each) for each in senses])
    scores = 0.6 * np.log([share for each in senses for share in each.values()])
    glosses = {gloss: n for n, gloss in enumerate(sorted({w.gloss for w in words} - {""}))}
    gloss_rows = np.array([glosses.get(word.gloss, -1) for word in words], int)[candidates.owners]
    at = np.flatnonzero((gloss_rows >= 0) & (np.bincount(candidates.owners)[candidates.owners] > 1))
    needed, places = np.unique(gloss_rows[at], return_inverse=True)
    texts = list(glosses)
    vectors = sentence_vectors(meanings.encoder, [texts[row] for row in needed])
    meanings.own.prepare(candidates.synsets[at])
    scores[at] += _GLOSS_WEIGHT * row_dots(vectors, places, meanings.own, candidates.synsets[at])
    totals: Shares = defaultdict(lambda: defaultdict(float))
    found = zip(
        candidates.owners,
        candidates.synsets.tolist(),
        candidates.softmax(scores).tolist(),
        strict=True,
    )
    for owner, synset, share in found:
        totals[words[owner].key][synset] += share
    return {key: scaled(each, _DICTIONARY_TRUST) for key, each in totals.items()}


def blended(wordnet: Shares, dictionary: Shares) -> Shares:
    """The mean of what the two know of a word, without the senses that neither makes likely."""
    shares = {}
    for key in wordnet | dictionary:
        one, other = wordnet.get(key, {}), dictionary.get(key, {})
        trust = 1 - (1 - sum(one.values())) * (1 - sum(other.values()))
        both = {synset: one.get(synset, 0) + other.get(synset, 0) for synset in one | other}
        least = _LEAST_SHARE * max(both.values())
        shares[key] = scaled({s: share for s, share in both.items() if share >= least}, trust)
    return shares


def scaled(weights: Mapping[int, float], total: float = 1) -> dict[int, float]:
    factor = total / sum(weights.values())
    return {synset: weight * factor for synset, weight in weights.items()}
