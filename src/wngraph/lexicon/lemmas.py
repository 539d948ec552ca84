"""Each synset's English lemmas."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from wngraph.lexicon.matrices import Array, Matrix, marks, matrix
from wngraph.lexicon.senses import SourceSenses
from wngraph.lexicon.strings import StringLists, numbered
from wngraph.store.lexical import SEPARATOR
from wngraph.text import morphology
from wngraph.text.languages import ENGLISH

# With more of its lemmas capitalised than this, a synset is taken for a proper name.
NAME_CAPITALS = 0.5


@dataclass(frozen=True, eq=False)
class SynsetLemmas:
    lists: StringLists
    capitals: Array
    """The share of a synset's lemmas that are written with one."""
    tag_counts: Array
    """How often each synset was met in WordNet's tagged texts."""
    stems: Matrix
    """Synsets x the stems of their lemmas, which join `establish` and `established`."""

    @classmethod
    def of(cls, wordnets: Sequence[SourceSenses], size: int) -> Self:
        senses: list[tuple[int, str, str, int]] = []
        for source in wordnets:
            spelt = [each.split(SEPARATOR) for each in source.spelt]
            columns = (source.spellings, source.synsets, source.tag_counts)
            for spelling, synset, count in zip(*(c.tolist() for c in columns), strict=True):
                lang, key, written = spelt[spelling]
                if lang == ENGLISH:
                    senses.append((-count, written, key, synset))
        senses.sort()
        lemmas: list[dict[str, None]] = [{} for _ in range(size)]  # Two releases may give one.
        for _, written, _, synset in senses:
            lemmas[synset][written] = None
        stem = morphology.stemmer(ENGLISH) or str
        stems, [places] = numbered(stem(key) for _, _, key, _ in senses)
        synsets = np.array([synset for *_, synset in senses], np.int32)
        return cls(
            StringLists.of([list(each) for each in lemmas]),
            np.array([sum(w[0].isupper() for w in each) / (len(each) or 1) for each in lemmas]),
            np.bincount(synsets, [-count for count, *_ in senses], size).astype(np.float64),
            marks(matrix(synsets, places, (size, len(stems)))),
        )

    def __getitem__(self, synset: int) -> list[str]:
        """With the most used first."""
        return self.lists[synset]

    def is_name(self, synset: int) -> bool:
        return bool(self.capitals[synset] > NAME_CAPITALS)
