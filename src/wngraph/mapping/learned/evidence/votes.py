"""Other languages' wordnets: the synsets that they give a word's translations."""

import numpy as np

from wngraph.corpus.aligned.matrices import (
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
from wngraph.mapping.learned.target import Target
from wngraph.text.languages import ENGLISH


def gather(target: Target) -> Evidence:
    knowledge, aligned = target.knowledge, target.tables
    senses = where(knowledge.senses, ~knowledge.is_in(ENGLISH)[rows_of(knowledge.senses)])
    voters = where(target.translations, np.diff(senses.indptr)[target.translations.indices] > 0)
    languages = matrix([], [], target.shape)
    for lang in np.unique(knowledge.word_languages[voters.indices]):
        languages = languages + marks(
            where(voters, knowledge.word_languages[voters.indices] == lang) @ senses
        )
    shape = (len(knowledge.languages), target.shape[1])
    wordnets = column_sums(
        marks(matrix(knowledge.word_languages[rows_of(senses)], senses.indices, shape))
    )
    paths, sets = Paths(target.in_tables, aligned.fit), rows_of(aligned.fit)
    most = highest(sets, aligned.votes, aligned.fit.shape[0])[sets]
    words = voters @ senses
    in_table = paths.best(aligned.votes[paths.second])
    return Evidence(
        {
            "languages": languages,
            "share of its wordnets": with_values(
                languages, languages.data / wordnets[languages.indices]
            ),
            "in one table": in_table,
            "beside the most": paths.best((aligned.votes / (most + 0.5))[paths.second]),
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
