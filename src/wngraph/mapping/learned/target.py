"""One language's words, and what evidence about them is made from."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from functools import cache, cached_property

import numpy as np

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array, Matrix, marks, matrix, where
from wngraph.lexicon.translation_sets import TranslationSets
from wngraph.lexicon.wordnet import ANY_POS
from wngraph.mapping.learned.forms import FormKind, form_kind
from wngraph.mapping.page_matrices import PageMatrices
from wngraph.mapping.senses.judged import JudgedSense
from wngraph.readers.records import Variant
from wngraph.text import morphology
from wngraph.text.languages import ENGLISH
from wngraph.text.sounds import in_script_of
from wngraph.text.spelling import match_key

# Chosen on the development words of docs/results.md.
_LONGEST_ENDING = 4
# An ending's own words weigh as much as the shorter ending's when there are so many.
_ENDING_SMOOTHING = 2
# With more than this share of its words capitalised, a language gives common nouns one too.
_MOST_CAPITALS = 0.4


class TargetLanguage:
    """The rows of the evidence: the lexicon's words in a language, and then those that only its
    texts and its lemmatiser have.

    `corpus` holds its pages' lemmas and other languages' synsets.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        lang: str,
        corpus: PageMatrices | None = None,
        senses: Sequence[JudgedSense] = (),
        variants: Sequence[Variant] = (),
    ) -> None:
        self.lexicon, self.lang, self.corpus = lexicon, lang, corpus
        self.senses, self.forms = senses, defaultdict[FormKind, set[tuple[str, str]]](set)
        """The keys of each kind of form and of its headword."""
        kind_of = cache(form_kind)
        for each in variants:
            form, headword = match_key(each.form, lang), match_key(each.headword, lang)
            if form != headword:
                self.forms[kind_of(each.kind)].add((form, headword))
        self.own = lexicon.words.is_in(lang)
        """Marks the language's words among the lexicon's."""
        is_listed = np.diff(lexicon.senses.indptr) > 0
        is_listed[lexicon.tables.member_words] = is_listed[lexicon.titles.member_words] = True
        numbers = np.flatnonzero(is_listed & self.own)
        self.lemmas = morphology.known_lemmas(lang)
        """The lemmatiser's, by key."""
        keys = lexicon.words.keys.take(numbers)
        # Texts and lemma lists quote other languages, which would pass for perfect cognates.
        others = in_script_of(keys, [*(corpus.words if corpus else ()), *self.lemmas])
        derived = (x for kind, own in self.forms.items() if kind != FormKind.SAME_WORD for x in own)
        self.keys = list(dict.fromkeys([*keys, *others, *sorted(form for form, _ in derived)]))
        self.rows = {key: row for row, key in enumerate(self.keys)}
        self.shape = (len(self.keys), len(lexicon.wordnet))
        self.selection = matrix(np.arange(len(numbers)), numbers, (len(self.keys), len(self.own)))
        """Its rows x the lexicon's words."""

    def seen_through(self, lexicon: Lexicon) -> TargetLanguage:
        """The same rows, with a lexicon that has the same tables and fewer senses."""
        other = copy(self)
        other.lexicon = lexicon
        return other

    @property
    def known(self) -> Matrix:
        """The links of the language's own wordnet."""
        return self.selection @ self.lexicon.senses

    @cached_property
    def in_tables(self) -> Matrix:
        return self.membership(self.lexicon.tables)

    def membership(self, sets: TranslationSets) -> Matrix:
        """Words x sets, with the weight of the surest naming."""
        at = np.flatnonzero(self.own[sets.member_words])
        at = at[np.argsort(-sets.member_weights[at], kind="stable")]
        words, numbers = sets.member_words[at], sets.member_sets[at]
        once = np.unique(words.astype(np.int64) * len(sets.heads) + numbers, return_index=True)[1]
        shape = (len(self.own), len(sets.heads))
        return self.selection @ matrix(
            words[once], numbers[once], shape, sets.member_weights[at][once]
        )

    @cached_property
    def translations(self) -> Matrix:
        """Words x other languages' words: 1 where they share a table."""
        shared = self.in_tables @ self.lexicon.table_alignment.members
        return marks(where(shared, ~self.own[shared.indices]))

    @cached_property
    def english_translations(self) -> Matrix:
        return where(
            self.translations, self.lexicon.words.is_in(ENGLISH)[self.translations.indices]
        )

    @cached_property
    def pos_counts(self) -> Array:
        """Words x parts of speech: in how many tables."""
        pos = self.lexicon.tables.pos
        return (
            self.in_tables @ matrix(np.arange(len(pos)), pos, (len(pos), ANY_POS + 1))
        ).toarray()[:, :ANY_POS]

    @cached_property
    def pos_by_ending(self) -> Array:
        """From the dictionary's other words that end alike. Longer endings refine shorter ones."""
        listed = self.pos_counts / np.maximum(self.pos_counts.sum(axis=1, keepdims=True), 1)
        chances = np.full(listed.shape, 1 / ANY_POS)
        for length in range(1, _LONGEST_ENDING + 1):
            numbers: dict[str, int] = {}
            endings = np.array(
                [numbers.setdefault(key[-length:], len(numbers)) for key in self.keys], int
            )
            others = (
                np.stack([np.bincount(endings, column) for column in listed.T], 1)[endings] - listed
            )
            total = others.sum(axis=1, keepdims=True) + _ENDING_SMOOTHING
            chances = (others + _ENDING_SMOOTHING * chances) / total
        return chances

    @cached_property
    def capitals(self) -> Array:
        """The share of a word's entries that give it a capital, or -1 where that says nothing."""
        tables, words = self.lexicon.tables, self.lexicon.words
        at = np.flatnonzero(self.own[tables.member_words])
        spellings, places = np.unique(tables.member_spellings[at], return_inverse=True)
        is_capital = np.array([x[0].isupper() for x in words.spellings.take(spellings)], bool)
        capitals, listed = (
            self.selection @ np.bincount(tables.member_words[at], weights, len(self.own))
            for weights in (is_capital[places], None)
        )
        if not 0 < is_capital.sum() < _MOST_CAPITALS * len(is_capital):
            return np.full(self.shape[0], -1)
        return np.where(listed > 0, capitals / np.maximum(listed, 1), -1)

    @cached_property
    def pos_chances(self) -> Array:
        return np.where(self.pos_counts > 0, 1, self.pos_by_ending)
