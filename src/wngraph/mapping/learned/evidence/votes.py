"""Other languages' wordnets: the synsets that they give a word's translations."""

import numpy as np

from wngraph.lexicon.alignment import HALF_A_VOTE
from wngraph.lexicon.matrices import (
    Paths,
    column_sums,
    highest,
    marks,
    matrix,
    row_shares,
    row_sums,
    rows_of,
    where,
    with_values,
)
from wngraph.mapping.learned.evidence.base import Evidence, of_synset, of_word
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.text.languages import ENGLISH


def gather(target: TargetLanguage) -> Evidence:
    lexicon, aligned = target.lexicon, target.lexicon.table_alignment
    senses = where(lexicon.senses, ~lexicon.words.is_in(ENGLISH)[rows_of(lexicon.senses)])
    voters = where(target.translations, np.diff(senses.indptr)[target.translations.indices] > 0)
    languages = matrix([], [], target.shape)
    for lang in np.unique(lexicon.words.language_of[voters.indices]):
        languages = languages + marks(
            where(voters, lexicon.words.language_of[voters.indices] == lang) @ senses
        )
    shape = (len(lexicon.words.languages), target.shape[1])
    wordnets = column_sums(
        marks(matrix(lexicon.words.language_of[rows_of(senses)], senses.indices, shape))
    )
    paths, sets = Paths(target.in_tables, aligned.probability), rows_of(aligned.probability)
    most = highest(sets, aligned.votes, aligned.probability.shape[0])[sets]
    words = voters @ senses
    in_table = paths.best(aligned.votes[paths.second])
    return Evidence(
        {
            "languages": languages,
            "share of its wordnets": with_values(
                languages, languages.data / wordnets[languages.indices]
            ),
            "in one table": in_table,
            "beside the most": paths.best((aligned.votes / (most + HALF_A_VOTE))[paths.second]),
            "share of voters": paths.best((aligned.votes / (aligned.voters + 1))[paths.second]),
            "by polysemy": voters @ row_shares(senses),
            "share of translations": row_shares(voters) @ senses,
            "share of synset's words": with_values(
                words, words.data / (1 + column_sums(senses))[words.indices]
            ),
            "voters": of_word(row_sums(voters)),
            "wordnets": of_synset(wordnets / max(wordnets.max(initial=0), 1)),
        },
        proposals=where(in_table, in_table.data > 0) + where(languages, languages.data > 1),
        reason="languages",
    )
