"""A classifier's answers for the words of Wikipages that it knows."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from wngraph.classifier.contexts import KeywordContext
from wngraph.classifier.synsets import SynsetModel
from wngraph.corpus.lexicon import Lexicon
from wngraph.store.page_texts import page_texts
from wngraph.store.pages import Page
from wngraph.wsd.method import Word

Senses = dict[Word, tuple[int, float]]
"""Each word's synset and score."""

_USES_A_PAGE = 10


class PageClassifier:
    def __init__(self, model: Path, lexicon: Lexicon) -> None:
        self._lexicon, self._model = lexicon, SynsetModel(model, lexicon)
        self.lang = self._model.lang

    def overrule(self, pages: Sequence[Page], found: Sequence[Senses]) -> None:
        """Put its answers in place of the graph's, from each word's first uses on its page."""
        ids = [page.id for page in pages]
        texts = page_texts(self._lexicon.db, ids, self._lexicon.page_sources, self.lang)
        asked = [
            (senses, (self.lang, key), group)
            for page, senses in zip(pages, found, strict=True)
            for key, group in self._uses(texts[page.id], page.bags.get(self.lang, {}), senses)
        ]
        answers = self._model.choose([group for _, _, group in asked])
        for (senses, word, _), answer in zip(asked, answers, strict=True):
            if answer:
                senses[word] = answer

    def _uses(
        self, text: str, bag: Mapping[str, int], senses: Senses
    ) -> Iterator[tuple[str, tuple[str, list[KeywordContext]]]]:
        words, places = self._model.analyst.words(text), defaultdict(list)
        for at, word in enumerate(words):
            for key in dict.fromkeys([word.lemma, word.form]):
                places[key].append(at)
        for key in (key for key in places if key in bag):
            synset, _ = senses.get((self.lang, key), (None, 0))
            if name := self._model.word_for(key, synset):
                yield key, (name, [KeywordContext(words, at) for at in places[key][:_USES_A_PAGE]])
