"""The lexicon of a chosen set of sources, which every step is handed.

Neo4j is the record. Each part here is read from it, or computed, when first asked for, and is then
kept in the snapshot for every later command.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np
from scipy import sparse

from wngraph.encoder.model import default_encoder
from wngraph.encoder.rows import LazyRows, Rows
from wngraph.lexicon import priors
from wngraph.lexicon.alignment import Alignment, Similarity, align
from wngraph.lexicon.colexification import Colexification
from wngraph.lexicon.gloss_links import MOST_GLOSS_LINKS, gloss_linker
from wngraph.lexicon.matrices import Array, Matrix, joined, matrix, undirected, where
from wngraph.lexicon.merged import MergedSources
from wngraph.lexicon.priors import SensePrior
from wngraph.lexicon.senses import SenseTable, WordnetSense
from wngraph.lexicon.source_parts import SourceParts
from wngraph.lexicon.translation_sets import TranslationSets
from wngraph.lexicon.vectors import SynsetRows, SynsetVectors, kept_rows
from wngraph.lexicon.wordnet import POS_LETTERS
from wngraph.lexicon.words import Words
from wngraph.store.runs import digest
from wngraph.text.languages import ENGLISH


class EnglishTranslation(NamedTuple):
    key: str
    written: str
    pos: str
    english_key: str
    english: str


class Lexicon(SourceParts):
    """Matrices have a row for each of `words` and a column for each synset of `wordnet`."""

    @cached_property
    def words(self) -> Words:
        return self._merged.words

    @cached_property
    def sense_table(self) -> SenseTable:
        return self._merged.sense_table

    @cached_property
    def built_table(self) -> SenseTable:
        """The accepted links of `built`."""
        return self._merged.built_table

    @cached_property
    def senses(self) -> Matrix:
        """1 for each sense of every wordnet."""
        return self._merged.senses

    @cached_property
    def tables(self) -> TranslationSets:
        """The dictionaries' sets of content words."""
        return self._merged.tables

    @cached_property
    def function_words(self) -> TranslationSets:
        return self._merged.function_words

    @cached_property
    def titles(self) -> TranslationSets:
        """A set for each of `page_titles.pages()`."""
        return self._merged.titles

    def senses_in(self, lang: str) -> list[WordnetSense]:
        """All that the language's wordnets give, by word, with first senses first."""
        return self.sense_table.named(self.sense_table.rows(self.words.span(lang)), self.words)

    def senses_of(self, lang: str, key: str) -> list[WordnetSense]:
        word = self.words.find(lang, key)
        return self.sense_table.named(self.sense_table.rows(range(word, word + 1)), self.words)

    def spellings_in_synsets(self, word: int) -> dict[int, list[str]]:
        """By synset, how the wordnets and `built` spell the word."""
        found: dict[int, list[str]] = {}
        for table in (self.sense_table, self.built_table):
            for sense in table.named(table.rows(range(word, word + 1)), self.words):
                found.setdefault(sense.synset, []).append(sense.written)
        return found

    @cached_property
    def wordnet_prior(self) -> SensePrior:
        return self._merged.wordnet_prior

    @cached_property
    def english_prior(self) -> Matrix:
        """Each English sense's share of its word's uses."""
        return self.wordnet_prior.matrix(self.words.span(ENGLISH), len(self.wordnet))

    @cached_property
    def english_ranks(self) -> Matrix:
        table = self.sense_table
        rows = table.distinct(self.words.span(ENGLISH))
        return matrix(table.words[rows], table.synsets[rows], self.senses.shape, table.ranks[rows])

    def page_prior(self, languages: Sequence[str]) -> SensePrior:
        """The wordnets' prior, and for those languages what their tables are aligned with too."""
        if not languages:
            return self.wordnet_prior

        def make() -> SensePrior:
            aligned, is_wanted = self.table_alignment, self.words.is_in(*languages)
            members = where(aligned.members, is_wanted[aligned.members.indices])
            listed = (members.T.tocsr() @ aligned.probability).sorted_indices()
            return priors.blended(self.wordnet_prior, priors.dictionary_prior(listed), ~is_wanted)

        return self._derived("page-prior", SensePrior, make, sorted(languages))

    def built_prior(self, lang: str) -> SensePrior:
        """The wordnets' prior, and for that language what `built` has too."""

        def make() -> SensePrior:
            built = priors.built_prior(self.built_table, self.words, self.lemmas)
            return priors.blended(self.wordnet_prior, built, ~self.words.is_in(lang))

        return self._derived("built-prior", SensePrior, make, lang)

    @cached_property
    def table_alignment(self) -> Alignment:
        return self._derived("table-alignment", Alignment, partial(self._align, self.tables))

    @cached_property
    def title_alignment(self) -> Alignment:
        return self._derived("title-alignment", Alignment, partial(self._align, self.titles))

    @cached_property
    def wordnet_colexification(self) -> Colexification:
        make = partial(Colexification.of_wordnets, self.senses)
        return self._derived("wordnet-colexification", Colexification, make)

    @cached_property
    def table_colexification(self) -> Colexification:
        return self._derived(
            "table-colexification",
            Colexification,
            lambda: Colexification.of_tables(self.table_alignment),
        )

    @cached_property
    def vectors(self) -> SynsetVectors:
        keeping = partial(
            self._keeping, "synset-vectors", also=default_encoder().sentence_fingerprint
        )
        return SynsetVectors(self.wordnet, self.lemmas, keeping)

    @cached_property
    def gloss_links(self) -> LazyRows:
        """For each synset, those that its gloss names, padded with -1."""
        linker = gloss_linker(self.wordnet, self.words, self.wordnet_prior)
        kept = self._keeping("gloss-links", linker)
        return LazyRows(len(self.wordnet), MOST_GLOSS_LINKS, kept, np.int32)

    @cached_property
    def translation_graph(self) -> sparse.csr_array[np.bool_]:
        """An edge between each headword and each of its translations."""
        both = (self.tables, self.function_words)
        heads = joined([sets.heads[sets.member_sets] for sets in both])
        members = joined([sets.member_words for sets in both])
        return undirected(len(self.words), heads[heads != members], members[heads != members])

    def translations(self, lang: str) -> list[EnglishTranslation]:
        """The language's words and their English translations, whichever is the headword."""
        sets, words = self.tables, self.words
        # A table's first member is its head.
        heads = sets.member_spellings[np.searchsorted(sets.member_sets, sets.member_sets)]
        pairs = np.array([heads, sets.member_spellings])
        own, english = np.concatenate([pairs, pairs[::-1]], axis=1)
        kept = words.is_in(lang)[words.word_of[own]] & words.is_in(ENGLISH)[words.word_of[english]]
        own, english, pos = own[kept], english[kept], np.tile(sets.pos[sets.member_sets], 2)[kept]
        columns = (
            words.keys.take(words.word_of[own]),
            words.spellings.take(own),
            [POS_LETTERS[each] for each in pos.tolist()],
            words.keys.take(words.word_of[english]),
            words.spellings.take(english),
        )
        return sorted(set(map(EnglishTranslation, *columns, strict=True)))

    def restricted(
        self, senses: Matrix, tables: TranslationSets, titles: TranslationSets
    ) -> Lexicon:
        """As if the sources had only these, which must be made from its own. For training."""
        return _Restricted(self, senses, tables, titles)

    @cached_property
    def _merged(self) -> MergedSources:
        def make() -> MergedSources:
            titles = [self.page_titles.sets] if self.page_sources else []
            built = [self.built_senses] if self.built else []
            return MergedSources.of(
                self.wordnets(), built, self.dictionaries(), titles, self.lemmas
            )

        return self.snapshot.part("words", MergedSources, make, *self.dependencies)

    def _derived[T](self, name: str, kind: type[T], make: Callable[[], T], *also: object) -> T:
        encoder = default_encoder().sentence_fingerprint
        return self.snapshot.part(name, kind, make, *self.dependencies, encoder, *also)

    def _similarity(self, sets: TranslationSets) -> Similarity:
        return lambda texts, synsets: self.vectors.similarity(sets.texts, texts, synsets)

    def _align(self, sets: TranslationSets) -> Alignment:
        known = (self.words, self.senses, self.english_prior, self.wordnet, self.lemmas)
        return align(sets, *known, self._similarity(sets))

    def _keeping(
        self, name: str, compute: Callable[[Rows], Array], also: str = ""
    ) -> Callable[[Rows], Array]:
        def keep(piece: SynsetRows) -> None:
            label = digest(piece.synsets.tolist())
            self.snapshot.add_piece(name, label, piece, self.english_sources, also)

        pieces = self.snapshot.pieces(name, SynsetRows, self.english_sources, also)
        return kept_rows(compute, pieces, keep)


class _Restricted(Lexicon):
    """It shares what English alone decides, and keeps nothing in the snapshot."""

    _SHARED = ("words", "wordnet", "lemmas", "english_prior", "english_ranks", "vectors")

    def __init__(
        self, whole: Lexicon, senses: Matrix, tables: TranslationSets, titles: TranslationSets
    ) -> None:
        super().__init__(whole.db, whole.sources)
        vars(self).update({name: getattr(whole, name) for name in self._SHARED})
        self._whole, self.senses, self.tables, self.titles = whole, senses, tables, titles

    def _derived[T](self, name: str, kind: type[T], make: Callable[[], T], *also: object) -> T:
        return make()

    def _similarity(self, sets: TranslationSets) -> Similarity:
        whole, compute = self._whole, super()._similarity(sets)
        if sets is self.titles:
            return whole.title_alignment.similarity_from(whole.titles, compute)
        return whole.table_alignment.similarity_from(whole.tables, compute)
