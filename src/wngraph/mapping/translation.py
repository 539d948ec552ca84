"""The Translation Based mapping, the thesis's baseline (Haziyev 2019, sections 4.1 and 5.5.1)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

from wngraph.corpus.bags import ensure_bags
from wngraph.corpus.outlines import OutlineReader, OutlineWords
from wngraph.mapping.dictionary import AllowedSynsets
from wngraph.mapping.method import Mapping
from wngraph.store import pages
from wngraph.store.links import Link
from wngraph.store.pages import Reading
from wngraph.store.runs import Run
from wngraph.text.languages import ENGLISH
from wngraph.wsd.batching import over_batches
from wngraph.wsd.methods import METHODS


@dataclass(frozen=True)
class _PageParts:
    """Those that were not read are empty."""

    english: OutlineWords = field(default_factory=OutlineWords)
    own: OutlineWords = field(default_factory=OutlineWords)
    text: Collection[str] = ()

    def places_of(self, english: str) -> Iterator[Collection[str]]:
        """The words of each part where that word's translation is looked for."""
        yield self.text
        if english != self.english.name_key and english in self.english.name_words:
            yield self.own.name_words
        if english in self.english.linked_words:
            yield self.own.linked_words


class TranslationBased(Mapping):
    """An English word's synset passes to those of its translations that the other article has.

    After a method that reads outlines, a title's passes to the other title, and a word is looked
    for in the part of the page that it came from. Confidence is the share of the word's pages.
    """

    def link(self, wsd: Run | None) -> list[Link]:
        assert wsd
        lexicon, ids = self.lexicon, self.shared_pages(wsd)
        dictionary, number = AllowedSynsets(lexicon, self.lang), lexicon.wordnet.number
        translations = defaultdict(set)
        for word in dictionary.translations:
            translations[word.english_key].add(word.key)
        parts_of = self._outline_parts() if METHODS[wsd.method].reads_outlines else self._texts()
        titles: dict[tuple[str, str], Link] = {}

        def translate(batch: Sequence[str]) -> list[tuple[str, int]]:
            found = []
            readings = pages.read_readings(lexicon.db, wsd, batch)
            for reading, page in zip(readings, parts_of(batch), strict=True):
                for english, synset in _english(reading):
                    if english == page.english.name_key:
                        link = Link(page.own.name, synset[-1], synset, 1.0, [page.english.name])
                        titles[page.own.name_key, synset] = link
                    found += [
                        (key, number[synset])
                        for keys in page.places_of(english)
                        for key in translations.get(english, ())
                        if key in keys
                    ]
            return found

        choices: Counter[tuple[str, int]] = Counter()
        over_batches("Translating", ids, translate, lambda found: choices.update(found))
        for key, synset in titles:
            del choices[key, number[synset]]
        return dictionary.links_by_share(choices) + sorted(titles.values())

    def _texts(self) -> Callable[[Sequence[str]], list[_PageParts]]:
        db, sources, lang = self.lexicon.db, self.lexicon.page_sources, self.lang
        ensure_bags(self.lexicon, [lang])
        return lambda batch: [
            _PageParts(text=page.bags[lang])
            for page in pages.read_pages(db, batch, sources, [lang])
        ]

    def _outline_parts(self) -> Callable[[Sequence[str]], list[_PageParts]]:
        readers = [OutlineReader(self.lexicon, lang) for lang in (ENGLISH, self.lang)]

        def parts_of(batch: Sequence[str]) -> list[_PageParts]:
            english, own = (reader.read(batch) for reader in readers)
            return [_PageParts(english[page], own[page]) for page in batch]

        return parts_of


def _english(reading: Reading) -> Iterator[tuple[str, str]]:
    for lang, word, synset in zip(reading.langs, reading.words, reading.synsets, strict=True):
        if lang == ENGLISH:
            yield word, synset
