"""Synonyms from HowNet, Cilin and a dictionary.

Neither thesaurus has English headwords. A class of words is tied to a translation by how near
the sentence encoder puts it to the words' dictionary glosses and to the DEF's sememes.
"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment
from scipy.special import softmax

from wngraph.encoder.cache import sentence_vectors
from wngraph.encoder.model import default_encoder
from wngraph.readers import thesauri
from wngraph.readers.thesauri import WordClass
from wngraph.text.spelling import match_key
from wngraph.translate.reading import reading
from wngraph.translate.synonyms.dictionary import BilingualDictionary
from wngraph.translate.synonyms.sets import Synonym, SynonymSet, phrase, strongest

Similarities = NDArray[np.float64]
"""A cosine for each translation."""

# These were chosen on the training part of SemEval-2007 Task 5.
_MOST_GLOSSES = 8
_LEAST_SIMILARITY = 0.35
_TEMPERATURE = 0.05
_LEAST_SHARE = 0.1
_SIMILARITY_POWER = 2
# A class is judged by its nearest third of words, and by three at least.
_NEAREST_PART = _FEWEST_NEAREST = 3
# Shorter parts of an English phrase are mostly function words.
_SHORTEST_PART = 4


class Thesaurus:
    def __init__(self, path: Path, lang: str) -> None:
        self._lang = lang
        self._classes: dict[str, list[WordClass]] = defaultdict(list)
        with reading(path) as document:
            classes = thesauri.read(document)
        self.has_english = any(each.english for each in classes)
        for each in classes:
            for word in each.words:
                self._classes[match_key(word, lang)].append(each)

    def classes_of(self, word: str) -> list[WordClass]:
        return self._classes.get(match_key(word, self._lang), [])


class ListedSynonyms:
    def __init__(
        self, books: Sequence[Thesaurus], dictionary: BilingualDictionary, lang: str
    ) -> None:
        self._books, self._dictionary, self._lang = books, dictionary, lang

    def sets(self, word: str, translations: Sequence[str], graded: bool) -> list[SynonymSet]:
        key = match_key(word, self._lang)

        def others(words: Sequence[str]) -> list[str]:
            return [other for other in words if match_key(other, self._lang) != key]

        books = [
            [each._replace(words=others(each.words)) for each in book.classes_of(word)]
            for book in self._books
        ]
        classes = [each for book in books for each in book]
        words = [w for each in classes for w in each.words]
        words += others(self._from_dictionary(word, translations)) if graded else []
        names = [name for each in classes for name in each.english]
        measure = _TranslationSimilarity(
            translations, {w: self._dictionary.glosses(w) for w in words}, names
        )
        tied: list[list[WordClass]] = [[] for _ in translations]
        for book in filter(None, books):
            similarity = np.array([measure.of_class(each) for each in book]).T
            for row, column in zip(*linear_sum_assignment(similarity, maximize=True), strict=True):
                if similarity[row, column] >= _LEAST_SIMILARITY:
                    tied[row].append(book[column])
        if graded:
            found = self._graded(measure, classes, words)
        else:
            members = [[w for c in each for w in c.words] for each in tied]
            if not books:
                members = [others(self._dictionary.words_for(each)) for each in translations]
            found = [
                [Synonym(w, 1.0, self._senses(w)) for w in dict.fromkeys(each)] for each in members
            ]
        return [
            SynonymSet(translation, synonyms, [each.id for each in own])
            for translation, synonyms, own in zip(translations, found, tied, strict=True)
        ]

    def _from_dictionary(self, word: str, translations: Sequence[str]) -> list[str]:
        """Words for a translation, for a part of one, or for any of the word's own glosses."""
        parts = [
            part
            for each in translations
            for part in phrase(each).split()
            if len(part) >= _SHORTEST_PART
        ]
        english = [*translations, *parts, *self._dictionary.glosses(word)]
        return [other for each in english for other in self._dictionary.words_for(each)]

    def _graded(
        self, measure: _TranslationSimilarity, classes: Sequence[WordClass], words: Sequence[str]
    ) -> list[list[Synonym]]:
        """Share out every candidate among the translations, by its similarity and its class's."""
        similarity: dict[str, Similarities] = {}
        for each in classes:
            shared = measure.of_class(each)
            for word in each.words:
                blend = (shared + measure.of_word.get(word, shared)) / 2
                similarity[word] = np.maximum(similarity.get(word, blend), blend)
        found: list[list[Synonym]] = [[] for _ in range(measure.size)]
        for word in dict.fromkeys(words):
            cosines = similarity[word] if word in similarity else measure.of_word[word]
            shares = softmax(cosines / _TEMPERATURE)
            meanings = len(self._dictionary.glosses(word)) or 1
            for row in np.flatnonzero((shares > _LEAST_SHARE) & (cosines >= _LEAST_SIMILARITY)):
                weight = float(shares[row] * cosines[row] ** _SIMILARITY_POWER / meanings)
                found[row].append(Synonym(word, weight, self._senses(word)))
        return list(map(strongest, found))

    def _senses(self, word: str) -> int:
        listed = max((len(book.classes_of(word)) for book in self._books), default=0)
        return listed or len(self._dictionary.glosses(word))


class _TranslationSimilarity:
    """Measures words and classes against one word's translations."""

    def __init__(
        self, translations: Sequence[str], glosses: dict[str, list[str]], names: Sequence[str]
    ) -> None:
        self.size = len(translations)
        texts = list({*names, *(g for each in glosses.values() for g in each[:_MOST_GLOSSES])})
        vectors = sentence_vectors(default_encoder(), [*map(phrase, translations), *texts])
        cosines = vectors[self.size :].astype(np.float64) @ vectors[: self.size].T
        self._of_text = dict(zip(texts, cosines, strict=True))
        self.of_word = {
            word: self._nearest(each[:_MOST_GLOSSES]) for word, each in glosses.items() if each
        }

    def of_class(self, words: WordClass) -> Similarities:
        """The mean of its nearest third of words, and of its nearest sememe."""
        known = [self.of_word[word] for word in words.words if word in self.of_word]
        rows = list(np.sort(known, axis=0)[-max(_FEWEST_NEAREST, len(known) // _NEAREST_PART) :])
        rows += [self._nearest(words.english)] if words.english else []
        return np.mean(rows, axis=0) if rows else np.zeros(self.size)

    def _nearest(self, texts: Sequence[str]) -> Similarities:
        return np.asarray(np.max([self._of_text[text] for text in texts], axis=0))
