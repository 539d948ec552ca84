"""Joining the sources' parts under the one numbering of words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from wngraph.lexicon.lemmas import SynsetLemmas
from wngraph.lexicon.matrices import Matrix, marks, matrix
from wngraph.lexicon.priors import SensePrior, wordnet_prior
from wngraph.lexicon.senses import SenseTable, SourceSenses
from wngraph.lexicon.strings import numbered
from wngraph.lexicon.translation_sets import FUNCTION_POS, SourceSets, TranslationSets, gathered
from wngraph.lexicon.words import Words


@dataclass(frozen=True, eq=False)
class MergedSources:
    words: Words
    sense_table: SenseTable
    built_table: SenseTable
    senses: Matrix
    wordnet_prior: SensePrior
    tables: TranslationSets
    function_words: TranslationSets
    titles: TranslationSets

    @classmethod
    def of(
        cls,
        wordnets: Sequence[SourceSenses],
        built: Sequence[SourceSenses],
        dictionaries: Sequence[SourceSets],
        titles: Sequence[SourceSets],
        lemmas: SynsetLemmas,
    ) -> Self:
        groups = (wordnets, built, dictionaries, titles)
        spelt, places = numbered(*(source.spelt for group in groups for source in group))
        words, rest = Words.of(spelt), iter(places)
        in_wordnets, in_built, in_tables, in_titles = ([next(rest) for _ in x] for x in groups)
        table = SenseTable.of(wordnets, in_wordnets, words)
        sets = gathered(dictionaries, in_tables, words, tables=True)
        return cls(
            words,
            table,
            SenseTable.of(built, in_built, words),
            marks(matrix(table.words, table.synsets, (len(words), len(lemmas.tag_counts)))),
            wordnet_prior(table, words, lemmas),
            sets.chosen(np.flatnonzero(sets.pos != FUNCTION_POS)),
            sets.chosen(np.flatnonzero(sets.pos == FUNCTION_POS)),
            gathered(titles, in_titles, words, tables=False),
        )
