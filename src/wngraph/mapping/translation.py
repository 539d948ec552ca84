"""The Translation Based mapping, the thesis's baseline (Haziyev 2019, sections 4.1 and 5.5.1)."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence

from wngraph.corpus.bags import ensure_bags
from wngraph.corpus.outlines import OutlineReader
from wngraph.mapping.dictionary import Dictionary
from wngraph.mapping.method import Mapping
from wngraph.store import pages
from wngraph.store.links import Link
from wngraph.store.pages import Reading
from wngraph.store.runs import Run
from wngraph.text.languages import ENGLISH
from wngraph.wsd.batching import over_batches


class Translation(Mapping):
    """An English word's synset passes to those of its translations that the other article has.

    After the Bilingual method, a title's passes to the other title, and a word is looked for in
    the part of the page that it came from. Confidence is the share of the word's pages.
    """

    def link(self, wsd: Run | None) -> list[Link]:
        assert wsd
        lexicon, ids = self.lexicon, self.shared_pages(wsd)
        dictionary = Dictionary(lexicon, self.lang)
        translations = defaultdict(set)
        for word in lexicon.translations(self.lang):
            translations[word.english_key].add(word.key)
        titles: dict[tuple[str, str], Link] = {}

        def found_in(keys: Collection[str], english: str, synset: str) -> list[tuple[str, int]]:
            number = lexicon.wordnet.number[synset]
            return [(key, number) for key in translations.get(english, ()) if key in keys]

        def in_text(batch: Sequence[str]) -> Iterator[tuple[str, int]]:
            read = pages.read_pages(lexicon.db, batch, lexicon.page_sources, [self.lang])
            for page, reading in zip(
                read, pages.read_readings(lexicon.db, wsd, batch), strict=True
            ):
                for english, synset in _english(reading):
                    yield from found_in(page.bags[self.lang], english, synset)

        def in_outline(batch: Sequence[str]) -> Iterator[tuple[str, int]]:
            theirs, ours = (reader.read(batch) for reader in readers)
            for reading in pages.read_readings(lexicon.db, wsd, batch):
                source, target = theirs[reading.page], ours[reading.page]
                for english, synset in _english(reading):
                    if english == source.name_key:
                        link = Link(target.name, synset[-1], synset, 1.0, [source.name])
                        titles[target.name_key, synset] = link
                    elif english in source.name_words:
                        yield from found_in(target.name_words, english, synset)
                    if english in source.linked_words:
                        yield from found_in(target.linked_words, english, synset)

        if wsd.method == "bilingual":
            readers, find = [OutlineReader(lexicon, x) for x in (ENGLISH, self.lang)], in_outline
        else:
            ensure_bags(lexicon, [self.lang])
            find = in_text
        choices: Counter[tuple[str, int]] = Counter()
        over_batches(
            "Translating", ids, lambda batch: list(find(batch)), lambda found: choices.update(found)
        )
        for key, synset in titles:
            del choices[key, lexicon.wordnet.number[synset]]
        return dictionary.links_by_share(choices) + sorted(titles.values())


def _english(reading: Reading) -> Iterator[tuple[str, str]]:
    for lang, word, synset in zip(reading.langs, reading.words, reading.synsets, strict=True):
        if lang == ENGLISH:
            yield word, synset
