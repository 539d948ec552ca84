"""A language's words, and how likely each of their synsets is before any context is seen."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from wngraph.corpus.aligned.alignment import align
from wngraph.corpus.aligned.english import English
from wngraph.corpus.aligned.knowledge import read_knowledge
from wngraph.corpus.candidates import Candidates, Floats, Ints
from wngraph.corpus.lexicon import Lexicon, sense_weight
from wngraph.text.languages import ENGLISH

Shares = dict[str, dict[int, float]]
"""By key, each synset's share of the word's uses. What they lack of 1 is for unlisted senses."""

# A wordnet with this many synsets is taken to list all the senses of its words.
_COMPLETE_SYNSETS = 60_000
_DICTIONARY_TRUST = 0.8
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


def dictionary_shares(lexicon: Lexicon, languages: Iterable[str]) -> Iterator[Shares]:
    """For each language: a word stands for the synsets that its tables are aligned with."""
    knowledge = read_knowledge(lexicon, titles=False)
    aligned = align(knowledge, English(knowledge), knowledge.tables)
    tables_of = aligned.members.T.tocsr()
    for lang in languages:
        words = knowledge.words.of(lang)
        fit = tables_of[words] @ aligned.fit
        ends, synsets, values = fit.indptr.tolist(), fit.indices.tolist(), fit.data.tolist()
        yield {
            knowledge.words.keys[word]: scaled(
                dict(sorted(zip(synsets[start:end], values[start:end], strict=True))),
                _DICTIONARY_TRUST * min(sum(values[start:end]), 1),
            )
            for word, (start, end) in zip(words.tolist(), pairwise(ends), strict=True)
            if end > start
        }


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
