"""A classifier's answers for the words of Wikipages that it knows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from wngraph.classifier.contexts import KeywordContext
from wngraph.classifier.synsets import SynsetModel
from wngraph.lexicon.lexicon import Lexicon
from wngraph.store.page_texts import page_texts
from wngraph.store.pages import Page
from wngraph.wsd.method import ChosenSenses, PageWords

_USES_A_PAGE = 10


type _ByWord = dict[tuple[str, str], tuple[int, float]]
"""By language and key, a synset and its score."""


def _by_word(chosen: ChosenSenses) -> _ByWord:
    words = zip(chosen.words.langs, chosen.words.keys, strict=True)
    senses = zip(chosen.synsets.tolist(), chosen.scores.tolist(), strict=True)
    return dict(zip(words, senses, strict=True))


class PageClassifier:
    def __init__(self, model: Path, lexicon: Lexicon) -> None:
        self._lexicon, self._model = lexicon, SynsetModel(model, lexicon)
        self.lang = self._model.lang

    def overruled(self, pages: Sequence[Page], found: Sequence[ChosenSenses]) -> list[ChosenSenses]:
        """With its answers in place of the graph's, from each word's first uses on its page."""
        ids, tables = [page.id for page in pages], list(map(_by_word, found))
        texts = page_texts(self._lexicon.db, ids, self._lexicon.page_sources, self.lang)
        asked = [
            (senses, (self.lang, key), group)
            for page, senses in zip(pages, tables, strict=True)
            for key, group in self._uses(texts[page.id], page.bags.get(self.lang, {}), senses)
        ]
        answers = self._model.choose([group for _, _, group in asked])
        for (senses, word, _), answer in zip(asked, answers, strict=True):
            if answer:
                senses[word] = answer
        return list(map(self._as_arrays, tables))

    def _as_arrays(self, senses: _ByWord) -> ChosenSenses:
        langs, keys = np.array(list(senses), object).reshape(-1, 2).T
        numbers = np.array([self._lexicon.words.find(*word) for word in senses], np.int64)
        synsets, scores = np.array(list(senses.values())).reshape(-1, 2).T
        return ChosenSenses(PageWords(langs, keys, numbers), synsets.astype(np.int64), scores)

    def _uses(
        self, text: str, bag: Mapping[str, int], senses: _ByWord
    ) -> Iterator[tuple[str, tuple[str, list[KeywordContext]]]]:
        words, places = self._model.analyst.words(text), defaultdict(list)
        for at, word in enumerate(words):
            for key in dict.fromkeys([word.lemma, word.form]):
                places[key].append(at)
        for key in (key for key in places if key in bag):
            synset, _ = senses.get((self.lang, key), (None, 0))
            if name := self._model.word_for(key, synset):
                yield key, (name, [KeywordContext(words, at) for at in places[key][:_USES_A_PAGE]])
