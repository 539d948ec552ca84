"""The synsets that a bilingual dictionary allows for each word."""

from collections import defaultdict
from typing import NamedTuple

from wngraph.corpus.lexicon import Lexicon, Sense
from wngraph.readers.records import UNKNOWN_POS
from wngraph.text.languages import ENGLISH


class Candidate(NamedTuple):
    key: str
    written: str
    pos: str
    synset: int


def candidates(lexicon: Lexicon, lang: str) -> dict[Candidate, list[str]]:
    """Each word and synset that share an English word, and the words that they share.

    The part of speech must agree where the dictionary gives one. So must the letter case, where
    WordNet has the word as the dictionary writes it: `pavo` is a turkey, never Turkey.
    """
    english: dict[str, list[Sense]] = defaultdict(list)
    for key, sense in lexicon.written_senses(ENGLISH):
        english[key].append(sense)
    ids = lexicon.wordnet.ids
    found: dict[Candidate, list[str]] = defaultdict(list)
    for word in lexicon.translations(lang):
        senses = english.get(word.english_key, [])
        senses = [sense for sense in senses if word.pos in (ids[sense.synset][-1], UNKNOWN_POS)]
        for sense in [sense for sense in senses if sense.written == word.english] or senses:
            shared = found[Candidate(word.key, word.written, word.pos, sense.synset)]
            if word.english not in shared:
                shared.append(word.english)
    # One dictionary's word without a part of speech is the other's noun, not a second word.
    return {
        candidate: shared
        for candidate, shared in sorted(found.items())
        if candidate.pos != UNKNOWN_POS
        or candidate._replace(pos=ids[candidate.synset][-1]) not in found
    }
