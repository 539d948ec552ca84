"""The Bilingual method (Haziyev 2019, section 4.1): titles, links and categories, not text."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from wngraph.corpus.outlines import OutlineReader, OutlineWords
from wngraph.encoder import word_vectors
from wngraph.encoder.cache import sentence_vectors
from wngraph.encoder.model import Vectors, default_encoder, unit
from wngraph.encoder.rows import LazyRows, Rows
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import marks
from wngraph.settings import converted
from wngraph.store.pages import Page, Reading
from wngraph.text.languages import ENGLISH
from wngraph.text.tokens import is_word, tokenise
from wngraph.wsd.engines import Engine
from wngraph.wsd.method import Method


@dataclass(frozen=True)
class BilingualSettings:
    vectors: str | None = converted(lambda path: str(Path(path).resolve()))
    """A fastText or word2vec text file, in place of the sentence encoder."""


class Bilingual(Method):
    """A word takes the synset whose context has the mean word vector nearest to the page's."""

    settings_type = BilingualSettings
    uses_page_rank = False
    reads_outlines = True
    is_portable = False

    @classmethod
    def languages(cls, lexicon: Lexicon, settings: BilingualSettings) -> set[str]:
        return set()

    @classmethod
    def inputs(cls, settings: BilingualSettings) -> list[str]:
        if settings.vectors:
            return [word_vectors.fingerprint(Path(settings.vectors))]
        return [default_encoder().sentence_fingerprint]

    def __init__(self, lexicon: Lexicon, engine: Engine, settings: BilingualSettings) -> None:
        super().__init__(lexicon, engine, settings)
        self._outlines = OutlineReader(lexicon, ENGLISH)
        self._number: dict[str, int] = {}
        pairs = [
            (sense.synset, self._number.setdefault(token, len(self._number)))
            for sense in lexicon.senses_in(ENGLISH)
            for token in filter(is_word, tokenise(sense.key, ENGLISH))
        ]
        shape = (len(lexicon.wordnet), len(self._number))
        self._synset_words = sparse.csr_array((np.ones(len(pairs)), np.array(pairs).T), shape=shape)
        self._up = lexicon.wordnet.hypernyms
        self._down = lexicon.wordnet.hyponyms
        holonyms = lexicon.wordnet.related("MEMBER_HOLONYM", "PART_HOLONYM", "SUBSTANCE_HOLONYM")
        self._beside = (sparse.eye_array(shape[0]) + self._up + self._down + holonyms.T).tocsr()
        self._word_vectors = self._open_vectors(list(self._number))
        self._synset_vectors = LazyRows(shape[0], self._word_vectors.width, self._context_vectors)

    def _open_vectors(self, words: list[str]) -> LazyRows:
        if self.settings.vectors:
            table = word_vectors.read(Path(self.settings.vectors), self._number)
            return LazyRows(len(table), table.shape[1], lambda rows: table[rows])
        encoder = default_encoder()
        return LazyRows(
            len(words),
            encoder.width,
            lambda rows: sentence_vectors(encoder, [words[r] for r in rows]),
        )

    def synset_contexts(self, synsets: Rows) -> sparse.csr_array[np.float64]:
        """The words of each synset and of its hypernyms, hyponyms, sisters and meronyms."""
        related = self._beside[synsets] + self._up[synsets] @ self._down
        return marks(related @ self._synset_words)

    def _context_vectors(self, synsets: Rows) -> Vectors:
        return unit(self._word_vectors.weighted_sums(self.synset_contexts(synsets)))

    def read(self, pages: Sequence[Page]) -> list[Reading]:
        outlines = self._outlines.read([page.id for page in pages])
        return [self._read(page, outlines[page.id]) for page in pages]

    def _read(self, page: Page, outline: OutlineWords) -> Reading:
        is_lemma = len(self.candidates_of(ENGLISH, [outline.name_key]).synsets) > 0
        named = [outline.name_key] if is_lemma else outline.name_words
        words = self.words_in(ENGLISH, dict.fromkeys([*named, *outline.linked_words]))
        candidates, _ = self.prior.look_up(words.numbers)
        context = {
            self._number[token]
            for key in [*outline.linked_words, *outline.explanation_words]
            for token in tokenise(key, ENGLISH)
            if token in self._number
        }
        page_vector = unit(self._word_vectors[np.array(sorted(context), np.int64)].sum(axis=0))
        cosines = (self._synset_vectors[candidates.synsets] @ page_vector).astype(np.float64)
        best = candidates.best(cosines)
        chosen = words.at(candidates.owners[best])
        return self.reading(page, chosen, candidates.synsets[best], cosines[best])
