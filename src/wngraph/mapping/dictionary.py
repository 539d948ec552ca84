"""The synsets that a bilingual dictionary allows for each word."""

from collections import Counter, defaultdict
from typing import NamedTuple

from wngraph.lexicon.lexicon import EnglishTranslation, Lexicon
from wngraph.lexicon.senses import WordnetSense
from wngraph.readers.records import UNKNOWN_POS
from wngraph.store.links import Link
from wngraph.text.languages import ENGLISH


class _AllowedSense(NamedTuple):
    key: str
    written: str
    pos: str
    synset: int


class AllowedSynsets:
    def __init__(self, lexicon: Lexicon, lang: str) -> None:
        self._ids = lexicon.wordnet.ids
        self.translations = lexicon.translations(lang)
        self._via = _candidates(lexicon, self.translations)
        self.by_key: dict[str, dict[int, list[_AllowedSense]]] = {}
        """Each word's synsets, and the ways that it is written for each."""
        for candidate in self._via:
            synsets = self.by_key.setdefault(candidate.key, {})
            synsets.setdefault(candidate.synset, []).append(candidate)

    def synsets(self, key: str) -> list[int]:
        return list(self.by_key.get(key, ()))

    def links(self, key: str, synset: int, confidence: float) -> list[Link]:
        """None unless the dictionary allows it."""
        return [
            Link(each.written, each.pos, self._ids[synset], round(confidence, 6), self._via[each])
            for each in self.by_key.get(key, {}).get(synset, ())
        ]

    def links_by_share(self, choices: Counter[tuple[str, int]]) -> list[Link]:
        """From how often each word was given each synset."""
        totals: Counter[str] = Counter()
        for (key, _), count in choices.items():
            totals[key] += count
        shares = ((key, synset, count / totals[key]) for (key, synset), count in choices.items())
        return [link for share in sorted(shares) for link in self.links(*share)]


def _candidates(
    lexicon: Lexicon, translations: list[EnglishTranslation]
) -> dict[_AllowedSense, list[str]]:
    """Each word and synset that share an English word, and the words that they share.

    The part of speech must agree where the dictionary gives one. So must the letter case, where
    WordNet has the word as the dictionary writes it: `pavo` is a turkey, never Turkey.
    """
    english: dict[str, list[WordnetSense]] = defaultdict(list)
    for sense in lexicon.senses_in(ENGLISH):
        english[sense.key].append(sense)
    ids = lexicon.wordnet.ids
    found: dict[_AllowedSense, list[str]] = defaultdict(list)
    for word in translations:
        senses = english.get(word.english_key, [])
        senses = [sense for sense in senses if word.pos in (ids[sense.synset][-1], UNKNOWN_POS)]
        for sense in [sense for sense in senses if sense.written == word.english] or senses:
            shared = found[_AllowedSense(word.key, word.written, word.pos, sense.synset)]
            if word.english not in shared:
                shared.append(word.english)
    # One dictionary's word without a part of speech is the other's noun, not a second word.
    return {
        candidate: shared
        for candidate, shared in sorted(found.items())
        if candidate.pos != UNKNOWN_POS
        or candidate._replace(pos=ids[candidate.synset][-1]) not in found
    }
