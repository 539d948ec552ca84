"""Examples to learn from: other languages' wordnets, each hidden from its own evidence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress
from typing import NamedTuple

import numpy as np

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array, Matrix, column_sums, rows_of, values_at, where
from wngraph.lexicon.translation_sets import NO_TEXT, TranslationSets
from wngraph.lexicon.wordnet import ANY_POS
from wngraph.mapping.learned import features
from wngraph.mapping.learned.features import Features
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.mapping.senses.judged import judged_senses, variants_of
from wngraph.text.languages import ENGLISH

# Chosen on the development words of docs/results.md. More, and so thinner, wordnets made the
# ranker too strict.
_MOST_TEACHERS = 4
_LEAST_SENSES = 5000
_WORDS_A_SET = 15_000
_UNKNOWN_WORDS = 0.3
# A pair that a wordnet lacks is not surely wrong, so it weighs less than one that it has. It
# weighs more where no other wordnet can vote a wrong sense down.
MISSING_PAIR_WEIGHT, _WITH_ONE_LIST = 0.3, 0.6
_SHORT_LIST, _LONG_LIST = 3000, 15_000


class _ListKind(NamedTuple):
    size: int
    into_english: bool
    has_glosses: bool
    has_pos: bool
    is_alone: bool
    """Whether the other languages' sources are hidden too."""


# Two for each teacher. They differ as users' lists do.
_LIST_KINDS = (
    _ListKind(_SHORT_LIST, into_english=True, has_glosses=True, has_pos=True, is_alone=True),
    _ListKind(_SHORT_LIST, into_english=False, has_glosses=False, has_pos=True, is_alone=True),
    _ListKind(_LONG_LIST, into_english=True, has_glosses=True, has_pos=True, is_alone=True),
    _ListKind(_LONG_LIST, into_english=True, has_glosses=False, has_pos=False, is_alone=False),
    _ListKind(_SHORT_LIST, into_english=False, has_glosses=False, has_pos=True, is_alone=True),
    _ListKind(_SHORT_LIST, into_english=True, has_glosses=False, has_pos=True, is_alone=True),
    _ListKind(_LONG_LIST, into_english=True, has_glosses=True, has_pos=True, is_alone=False),
    _ListKind(_LONG_LIST, into_english=False, has_glosses=False, has_pos=False, is_alone=True),
)


@dataclass(frozen=True)
class TrainingSet:
    features: Features
    right: Array
    missing_pair_weight: float = MISSING_PAIR_WEIGHT


def teachers(lexicon: Lexicon) -> list[str]:
    """The languages whose wordnets give the most senses for the words of their dictionaries."""
    words = lexicon.words
    is_listed = np.bincount(lexicon.tables.member_words, minlength=len(words)) > 0
    shared = np.bincount(words.language_of, np.diff(lexicon.senses.indptr) * is_listed)
    ranked = np.argsort(-shared, kind="stable")
    enough = [words.languages[n] for n in ranked if shared[n] >= _LEAST_SENSES]
    return [lang for lang in enough if lang != ENGLISH][:_MOST_TEACHERS]


def plan(lexicon: Lexicon, languages: list[str]) -> Iterator[Callable[[], TrainingSet]]:
    """Each language with all the sources, and twice as a small language with one short list.

    None has page text, since every wordnet has had a say in the pages' synsets.
    """

    def whole(lang: str) -> TrainingSet:
        hidden = lexicon.restricted(_without(lexicon, lang), lexicon.tables, lexicon.titles)
        target = TargetLanguage(hidden, lang, variants=variants_of(lexicon, lang))
        return _training_set(lexicon, target, with_senses=True)

    def small(number: int, lang: str) -> TrainingSet:
        kind = _LIST_KINDS[number]
        other = ENGLISH if kind.into_english else languages[languages.index(lang) - 1]
        listed = _as_list(lexicon, lang, other, kind, np.random.default_rng(number))
        if kind.is_alone:
            senses, tables = _only(lexicon, lexicon.words.is_in(ENGLISH, other)), listed
        else:
            others = ~lexicon.words.is_in(lang)[lexicon.tables.member_words]
            senses = _without(lexicon, lang)
            tables = lexicon.tables.with_members(others).followed_by(listed)
        hidden = lexicon.restricted(senses, tables, lexicon.titles.chosen(np.zeros(0, int)))
        taken = _training_set(lexicon, TargetLanguage(hidden, lang), with_senses=False)
        return replace(taken, missing_pair_weight=_WITH_ONE_LIST) if kind.is_alone else taken

    for number, lang in enumerate(languages):
        yield partial(whole, lang)
        yield partial(small, 2 * number, lang)
        yield partial(small, 2 * number + 1, lang)


def _only(lexicon: Lexicon, words: Array) -> Matrix:
    return where(lexicon.senses, words[rows_of(lexicon.senses)])


def _without(lexicon: Lexicon, lang: str) -> Matrix:
    return _only(lexicon, ~lexicon.words.is_in(lang))


def _training_set(whole: Lexicon, target: TargetLanguage, *, with_senses: bool) -> TrainingSet:
    """Wordnets are incomplete, so a pair counts as wrong only if this one has its word and synset.

    But a word that no dictionary, title or wordnet has may well have no synset at all, and
    without some of those the ranker would trust every chance likeness of spelling.
    """
    gold, numbers = _only(whole, target.own), whole.words.find_all(target.lang, target.keys)
    has_senses = (numbers >= 0) & (np.diff(gold.indptr)[numbers] > 0)
    draws = np.random.default_rng(0).random(len(numbers)) * max(1, has_senses.sum() / _WORDS_A_SET)
    judged = draws < np.where(has_senses, 1, _UNKNOWN_WORDS * (numbers < 0))
    if with_senses:
        keys = set(compress(target.keys, judged))
        target.senses = judged_senses(whole, target.lang, keys=keys, unaided=True)
    found = features.gather(target, only=(judged, column_sums(gold) > 0))
    is_gold = values_at(gold, np.maximum(numbers, 0)[found.words], found.synsets) > 0
    return TrainingSet(found, is_gold & has_senses[found.words])


def _as_list(
    lexicon: Lexicon, lang: str, other: str, kind: _ListKind, rng: np.random.Generator
) -> TranslationSets:
    """Some of the tables that both languages are in, as a list between just those two."""
    tables = lexicon.tables
    ours, theirs = (lexicon.words.is_in(each)[tables.member_words] for each in (lang, other))
    shared = np.intersect1d(tables.member_sets[ours], tables.member_sets[theirs])
    kept = tables.with_members(ours | theirs).chosen(np.sort(rng.permutation(shared)[: kind.size]))
    heads, at = np.zeros_like(kept.heads), lexicon.words.is_in(other)[kept.member_words]
    heads[kept.member_sets[at]] = kept.member_words[at]
    no_texts = np.full_like(kept.glosses, NO_TEXT)
    return replace(
        kept,
        heads=heads,
        pos=kept.pos if kind.has_pos else np.full_like(kept.pos, ANY_POS),
        glosses=kept.glosses if kind.has_glosses else no_texts,
        definitions=no_texts,
    )
