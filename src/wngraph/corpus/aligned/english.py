"""What the English WordNet says of each synset, as arrays."""

import numpy as np

from wngraph.corpus.aligned.knowledge import POS_NUMBERS, Knowledge
from wngraph.corpus.aligned.matrices import Matrix, marks, matrix, row_shares
from wngraph.corpus.lexicon import sense_weight
from wngraph.text import morphology
from wngraph.text.languages import ENGLISH


class English:
    def __init__(self, knowledge: Knowledge) -> None:
        lexicon = knowledge.lexicon
        self._wordnet, lemmas = lexicon.wordnet, lexicon.english_lemmas
        self.pos = np.array([POS_NUMBERS[identifier[-1]] for identifier in self._wordnet.ids])
        self.capitals = np.array([np.mean([w[0].isupper() for w in each] or 0) for each in lemmas])
        """The share of its words that are written with one."""
        self.counts = lexicon.synset_counts
        number = knowledge.words.numbers[ENGLISH]
        words, synsets, ranks, weights = np.array(
            [
                (
                    number[key],
                    s.synset,
                    s.rank,
                    sense_weight(s.tag_count, s.rank, len(lemmas[s.synset])),
                )
                for key, senses in lexicon.senses(ENGLISH).items()
                for s in senses
            ]
        ).T
        self.shares = row_shares(matrix(words, synsets, knowledge.senses.shape, weights))
        """Words x synsets: each sense's share of its word's uses."""
        self.ranks = matrix(words, synsets, knowledge.senses.shape, ranks)
        stem, stems = morphology.stemmer(ENGLISH) or str, {"": 0}
        numbers = [
            stems.setdefault(stem(knowledge.words.keys[w]), len(stems))
            for w in words.astype(int).tolist()
        ]
        self.stems = marks(matrix(synsets, numbers, (len(self.pos), len(stems))))
        """Synsets x the stems of their words, which join `establish` and `established`."""
        self.hypernyms = self._related("HYPERNYM", "INSTANCE_HYPERNYM")
        self.hyponyms = self.hypernyms.T.tocsr()
        self.alike = self._both_ways("SIMILAR_TO", "VERB_GROUP", "ALSO_SEE")
        self.derived = self._both_ways("DERIVATION", "PERTAINYM", "PARTICIPLE", "ATTRIBUTE")

    def _related(self, *kinds: str) -> Matrix:
        return marks(self._wordnet.matrix(*kinds))

    def _both_ways(self, *kinds: str) -> Matrix:
        one_way = self._related(*kinds)
        return marks(one_way + one_way.T)
