"""One language's words, and what evidence about them is made from."""

from functools import cached_property

import numpy as np

from wngraph.corpus.aligned.alignment import Alignment, align
from wngraph.corpus.aligned.english import English
from wngraph.corpus.aligned.knowledge import ANY_POS, Knowledge, Sets
from wngraph.corpus.aligned.matrices import Array, Matrix, marks, matrix, where
from wngraph.mapping.matrices import Matrices
from wngraph.text import morphology
from wngraph.text.languages import ENGLISH
from wngraph.text.sounds import in_script_of
from wngraph.text.spelling import match_key


class Target:
    """Its words are those of its dictionaries, titles, texts and lemmatiser, numbered by `rows`.

    `corpus` holds its pages' lemmas and other languages' synsets.
    """

    def __init__(
        self, knowledge: Knowledge, english: English, lang: str, corpus: Matrices | None
    ) -> None:
        self.knowledge, self.english, self.lang, self.corpus = knowledge, english, lang, corpus
        self.own = knowledge.is_in(lang)
        """Marks the language's words in the numbering of all languages."""
        has_senses = np.flatnonzero(np.diff(knowledge.senses.indptr))
        known = np.concatenate(
            [knowledge.tables.member_words, knowledge.titles.member_words, has_senses]
        )
        numbers = np.unique(known[self.own[known]])
        self.lemmas = {match_key(lemma, lang): lemma for lemma in morphology.known_lemmas(lang)}
        """The lemmatiser's, by key."""
        keys = [knowledge.words.keys[number] for number in numbers.tolist()]
        # Texts and lemma lists quote other languages, which would pass for perfect cognates.
        others = in_script_of(keys, [*(corpus.words if corpus else ()), *self.lemmas])
        self.keys = list(dict.fromkeys([*keys, *others]))
        self.rows = {key: row for row, key in enumerate(self.keys)}
        self.shape = (len(self.keys), knowledge.senses.shape[1])
        self.selection = matrix(np.arange(len(numbers)), numbers, (len(self.keys), len(self.own)))
        """Its words x all words."""

    @cached_property
    def tables(self) -> Alignment:
        return align(self.knowledge, self.english, self.knowledge.tables)

    @cached_property
    def titles(self) -> Alignment:
        return align(self.knowledge, self.english, self.knowledge.titles)

    @cached_property
    def in_tables(self) -> Matrix:
        return self.membership(self.knowledge.tables)

    def membership(self, sets: Sets) -> Matrix:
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
        shared = self.in_tables @ self.tables.members
        return marks(where(shared, ~self.own[shared.indices]))

    @cached_property
    def english_translations(self) -> Matrix:
        return where(self.translations, self.knowledge.is_in(ENGLISH)[self.translations.indices])

    @cached_property
    def pos_counts(self) -> Array:
        """Words x parts of speech: in how many tables."""
        pos = self.knowledge.tables.pos
        return (
            self.in_tables @ matrix(np.arange(len(pos)), pos, (len(pos), ANY_POS + 1))
        ).toarray()[:, :ANY_POS]

    @cached_property
    def pos_by_ending(self) -> Array:
        """From the dictionary's other words that end alike. Longer endings refine shorter ones."""
        listed = self.pos_counts / np.maximum(self.pos_counts.sum(axis=1, keepdims=True), 1)
        chances = np.full(listed.shape, 1 / ANY_POS)
        for length in (1, 2, 3, 4):
            numbers: dict[str, int] = {}
            endings = np.array(
                [numbers.setdefault(key[-length:], len(numbers)) for key in self.keys], int
            )
            others = (
                np.stack([np.bincount(endings, column) for column in listed.T], 1)[endings] - listed
            )
            chances = (others + 2 * chances) / (others.sum(axis=1, keepdims=True) + 2)
        return chances

    @cached_property
    def pos_chances(self) -> Array:
        return np.where(self.pos_counts > 0, 1, self.pos_by_ending)
