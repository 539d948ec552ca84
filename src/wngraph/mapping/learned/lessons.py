"""Examples to learn from: other languages' wordnets, each hidden from its own evidence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from wngraph.corpus.aligned.english import English
from wngraph.corpus.aligned.knowledge import ANY_POS, Knowledge, Sets, no_sets
from wngraph.corpus.aligned.matrices import Array, column_sums, marks, rows_of, values_at, where
from wngraph.mapping.learned import features
from wngraph.mapping.learned.features import Features
from wngraph.mapping.learned.target import Target
from wngraph.mapping.matrices import Matrices
from wngraph.text.languages import ENGLISH

# More, and so thinner, wordnets made the ranker too strict.
_MOST_TEACHERS = 4
_LEAST_SENSES = 5000
_WORDS_A_LESSON = 30_000
_UNKNOWN_WORDS = 0.3
_LIST_SIZES = (3000, 15_000)


@dataclass(frozen=True)
class Lesson:
    lang: str
    features: Features
    right: Array


def teachers(knowledge: Knowledge) -> list[str]:
    """The languages whose wordnets give the most senses for the words of their dictionaries."""
    words = np.unique(knowledge.tables.member_words)
    shared = np.bincount(knowledge.word_languages[words], np.diff(knowledge.senses.indptr)[words])
    ranked = [
        knowledge.languages[n]
        for n in np.argsort(-shared, kind="stable")
        if shared[n] >= _LEAST_SENSES
    ]
    return [lang for lang in ranked if lang != ENGLISH][:_MOST_TEACHERS]


def plan(
    knowledge: Knowledge,
    english: English,
    languages: list[str],
    corpus_of: Callable[[str], Matrices | None],
) -> Iterator[Callable[[], Lesson]]:
    """Each language with all the sources, and twice as a small language with one short list.

    The lists differ as users' do: into English or a third language, with or without glosses and
    parts of speech, alone or beside the other sources.
    """

    def whole(lang: str) -> Lesson:
        return _lesson(knowledge, knowledge, english, lang, corpus_of(lang))

    def small(number: int, lang: str) -> Lesson:
        other = languages[number // 2 - 1] if number % 3 == 1 else ENGLISH
        rng, size = np.random.default_rng(number), _LIST_SIZES[number // 2 % 2]
        listed = as_list(
            knowledge, lang, other, size, rng, glosses=number % 2 == 0, pos=number % 4 != 3
        )
        poor = with_list(knowledge, lang, listed, alone=None if number in (3, 6) else other)
        return _lesson(knowledge, poor, english, lang, None)

    for number, lang in enumerate(languages):
        yield partial(whole, lang)
        yield partial(small, 2 * number, lang)
        yield partial(small, 2 * number + 1, lang)


def _lesson(
    whole: Knowledge, shown: Knowledge, english: English, lang: str, corpus: Matrices | None
) -> Lesson:
    """Wordnets are incomplete, so a pair counts as wrong only if this one has its word and synset.

    But a word that no dictionary, title or wordnet has may well have no synset at all, and
    without some of those the ranker would trust every chance likeness of spelling.
    """
    own = whole.is_in(lang)
    hidden = replace(shown, senses=where(shown.senses, ~own[rows_of(shown.senses)]))
    target = Target(hidden, english, lang, corpus)
    gold = where(whole.senses, own[rows_of(whole.senses)])
    numbers = np.array([whole.words.numbers[lang].get(key, -1) for key in target.keys], int)
    has_senses = (numbers >= 0) & (np.diff(gold.indptr)[numbers] > 0)
    draws = np.random.default_rng(0).random(len(numbers)) * max(
        1, has_senses.sum() / _WORDS_A_LESSON
    )
    judged = draws < np.where(has_senses, 1, _UNKNOWN_WORDS * (numbers < 0))
    found = features.gather(target, only=(judged, column_sums(marks(gold)) > 0))
    right = (
        values_at(gold, np.maximum(numbers, 0)[found.words], found.synsets)
        * has_senses[found.words]
        > 0
    )
    return Lesson(lang, found, right)


def as_list(
    knowledge: Knowledge,
    lang: str,
    other: str,
    size: int,
    rng: np.random.Generator,
    *,
    glosses: bool,
    pos: bool,
) -> Sets:
    """Some of the tables that both languages are in, as a list between just those two."""
    tables = knowledge.tables
    ours, theirs = (knowledge.is_in(each)[tables.member_words] for each in (lang, other))
    shared = np.intersect1d(tables.member_sets[ours], tables.member_sets[theirs])
    chosen = np.sort(rng.permutation(shared)[:size])
    kept = tables.keeping((ours | theirs) & np.isin(tables.member_sets, chosen))
    sets = np.searchsorted(chosen, kept.member_sets)
    heads, at = np.zeros(len(chosen), int), knowledge.is_in(other)[kept.member_words]
    heads[sets[at]] = kept.member_words[at]
    return replace(
        kept,
        heads=heads,
        capitals=tables.capitals[chosen],
        pos=tables.pos[chosen] if pos else np.full(len(chosen), ANY_POS),
        glosses=[
            tables.glosses[n] if glosses and other == ENGLISH else "" for n in chosen.tolist()
        ],
        definitions=[""] * len(chosen),
        member_sets=sets,
    )


def with_list(knowledge: Knowledge, lang: str, listed: Sets, alone: str | None) -> Knowledge:
    """The list in place of the language's tables and titles.

    With `alone`, nothing else is left but the wordnets of that language and of English.
    """
    titles = no_sets()
    if alone:
        senses = where(knowledge.senses, knowledge.is_in(ENGLISH, alone)[rows_of(knowledge.senses)])
        return replace(knowledge, senses=senses, tables=listed, titles=titles)
    others = knowledge.tables.keeping(~knowledge.is_in(lang)[knowledge.tables.member_words])
    shifted = replace(listed, member_sets=listed.member_sets + len(others.heads))
    both: dict[str, Any] = {
        name: one + other if isinstance(one, list) else np.concatenate([one, other])
        for (name, one), other in zip(vars(others).items(), vars(shifted).values(), strict=True)
    }
    return replace(knowledge, tables=Sets(**both), titles=titles)
