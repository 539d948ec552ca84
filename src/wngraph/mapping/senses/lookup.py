"""Finding a gloss's terms in the wordnets."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.wordnet import POS_LETTERS
from wngraph.readers.records import UNKNOWN_POS
from wngraph.text import morphology
from wngraph.text.glosses import MOST_WORDS_A_LEMMA, Term
from wngraph.text.languages import ENGLISH, base_language
from wngraph.text.spelling import closest_spellings, match_key

# Glosses in a local Malay are served by the Indonesian wordnet, and the other way round.
_STAND_INS = {"ms": "id", "id": "ms"}
_SHORTEST_CONTENT_WORD = 3
_ELDER, _YOUNGER = (re.compile(rf"^{age}(?= (brother|sister)$)") for age in ("[eo]lder", "younger"))
# Words that change how much or how, but not what, in `very smelly` and `feel cold`.
_DEGREE = re.compile(
    r"^(?:very|really|extremely|completely|totally|quite|rather|too|slightly|somewhat|a bit"
    r"|a little|feel|be|being|all) | (?:very much|a lot|completely|one's|oneself)(?= |$)"
)

# WordNet has a British spelling for only some of the words that have one.
_BRITISH = [
    (re.compile(british), american)
    for british, american in {
        r"(?<=\w\w)our(?=(?:s|ed|ing|able|ite|ful|less|hood|ly)?\b)": "or",
        r"(?<=\w{3}[iy])s(?=(?:e|ed|ing|ation|er)\b)": "z",
        r"(?<=\w[tb])re\b": "er",
        r"(?<=[cf]en)ce\b": "se",
    }.items()
]
# A shorter word with one letter doubled is often another word.
_SHORTEST_MISSPELT, _LONGEST = 6, 20
# Numbers of WordNet's lexicographer files.
LIVING = ANIMALS, PLANTS = 5, 20


class Route(IntEnum):
    """How a synset came to be a candidate, from the surest way down."""

    LATIN_NAME = 0
    FULLER_FORM = 1
    LEMMA = 2
    BASE_FORM = 3
    OTHER_LANGUAGE = 4
    HEAD = 5
    """By the head of a phrase that no wordnet has whole."""
    MODIFIER = 6
    NOTE = 7
    DEFINITION = 8


class TermMatch(NamedTuple):
    word: int
    route: Route
    pos: str = UNKNOWN_POS
    """The only part of speech in which the word can be meant, if there is one."""
    synset: int = -1
    """Likewise the only synset."""
    other_words: tuple[int, ...] = ()
    """The spellings that share its key and are not the gloss's, as нёбо for небо."""


class Lookup:
    """Only words that a wordnet has are found."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._has_senses = np.diff(lexicon.senses.indptr) > 0
        self.matches = cache(self._matches)
        self.in_english = cache(self._in_english)
        self.wordnet_language = cache(self._wordnet_language)
        self.usual_pos = cache(self._usual_pos)
        self.parts_of_speech = cache(self._parts_of_speech)

    def word(self, lang: str, text: str) -> int | None:
        """With hyphens and spaces as the wordnet writes them."""
        key, numbers = match_key(text, lang), self._lexicon.words.numbers(lang)
        pieces = key.replace("-", " ").split()
        for spelling in (key, *(gap.join(pieces) for gap in (" ", "-", "") if len(pieces) > 1)):
            if (word := numbers.get(spelling)) is not None and self._has_senses[word]:
                return word
        return None

    def synsets(self, word: int) -> list[int]:
        senses = self._lexicon.senses
        return list(senses.indices[senses.indptr[word] : senses.indptr[word + 1]].tolist())

    def binomial(self, name: str) -> int | None:
        """WordNet gives a species its Latin name as a lemma, beside its English ones."""
        word = self.word(ENGLISH, name)
        lemmas = [self._lexicon.lemmas[s] for s in self.synsets(word)] if word is not None else []
        return word if any(name in each and each[-1].islower() for each in lemmas) else None

    def _species(self, text: str) -> Iterator[TermMatch]:
        """`kapok tree` is that synset of `kapok` which is a tree."""
        name, _, last = text.rpartition(" ")
        word, class_word = self.word(ENGLISH, name), self.word(ENGLISH, last)
        if word is not None and class_word is not None:
            for match in self.living(TermMatch(word, Route.BASE_FORM, "n")):
                if not self.ancestors([match.synset]).isdisjoint(self.synsets(class_word)):
                    yield match

    def living(self, match: TermMatch) -> list[TermMatch]:
        """One for each of its synsets that is an animal or a plant, or a part of one."""
        synsets = self.synsets(match.word) if match.synset < 0 else [match.synset]
        lexfiles = self._lexicon.wordnet.lexfiles
        return [match._replace(synset=each) for each in synsets if lexfiles[each] in LIVING]

    def ancestors(self, synsets: list[int]) -> set[int]:
        """All that any of them is a kind or instance of."""
        hypernyms, found, waiting = self._lexicon.wordnet.hypernyms, set[int](), [*synsets]
        for synset in waiting:
            start, end = hypernyms.indptr[synset : synset + 2]
            waiting += (above := set(hypernyms.indices[start:end].tolist()) - found)
            found |= above
        return found

    def _usual_pos(self, word: int) -> str:
        shares = self._lexicon.wordnet_prior.of_word(word)
        pos = self._lexicon.wordnet.pos[list(shares)]
        return POS_LETTERS[np.bincount(pos, list(shares.values())).argmax()]

    def usual_lexfile(self, term: Term) -> int:
        """That of the English term's most used noun synset."""
        wordnet, prior = self._lexicon.wordnet, self._lexicon.wordnet_prior
        shares = [
            x for match in self.matches(ENGLISH, term) for x in prior.of_word(match.word).items()
        ]
        nouns = [
            (share, synset) for synset, share in shares if POS_LETTERS[wordnet.pos[synset]] == "n"
        ]
        return int(wordnet.lexfiles[max(nouns)[1]]) if nouns else -1

    def _in_english(self, lang: str, text: str) -> str:
        """The most used lemma of the word's most used synset."""
        word, lemmas = self.word(lang, text.strip(",.")), self._lexicon.lemmas
        if word is None or len(text) < _SHORTEST_CONTENT_WORD:
            return ""
        return next(iter(lemmas[max(self.synsets(word), key=lemmas.tag_counts.__getitem__)]), "")

    def _matches(self, lang: str, term: Term) -> tuple[TermMatch, ...]:
        forms = [(variant, Route.FULLER_FORM, UNKNOWN_POS) for variant in term.variants]
        if term.text.count(" ") <= MOST_WORDS_A_LEMMA:
            forms.append((term.text, Route.LEMMA, UNKNOWN_POS))
            text, is_known = term.text.lower(), self.word(lang, term.text) is not None
            if lang == ENGLISH:
                forms += [(form, Route.BASE_FORM, pos) for form, pos in _base_forms(text, is_known)]
            elif not is_known and text.endswith("s"):
                # A lemmatiser for each gloss language would cost seconds, and most add this.
                forms += [(text[:-n], Route.BASE_FORM, UNKNOWN_POS) for n in (1, 2)]
        found: dict[int, TermMatch] = {}
        for form, route, pos in forms:
            if (word := self.word(lang, form)) is not None and word not in found:
                if lang == ENGLISH:
                    found[word] = TermMatch(word, route, pos)
                else:
                    others = self._other_words(lang, form, word)
                    found[word] = TermMatch(word, Route.OTHER_LANGUAGE, pos, other_words=others)
        if not found and lang == ENGLISH:
            meant = (self.word(lang, each) for each in _respelt(term.text))
            near = [TermMatch(word, Route.BASE_FORM) for word in meant if word is not None]
            return tuple(near[:1] or self._species(term.text))
        return tuple(found.values())

    def _other_words(self, lang: str, form: str, word: int) -> tuple[int, ...]:
        words = self._lexicon.words
        spelt = {words.spellings[each]: each for each in words.spellings_of(word)}
        closest = closest_spellings(form, spelt, lang)
        return tuple(number for each, number in spelt.items() if each not in closest)

    def _wordnet_language(self, lang: str) -> str | None:
        """The language of the wordnet in which to look up glosses of that one."""
        words, base = self._lexicon.words, base_language(lang)
        for each in (lang, base, _STAND_INS.get(base, base)):
            span = words.span(each)
            if self._has_senses[span.start : span.stop].any():
                return each
        return None

    def _parts_of_speech(self, word: int) -> frozenset[str]:
        return frozenset(POS_LETTERS[pos] for pos in self._lexicon.wordnet.pos[self.synsets(word)])


def _base_forms(text: str, is_known: bool) -> Iterator[tuple[str, str]]:
    """Other forms under which WordNet may have it, each with the part of speech that it needs."""
    words = text.split()
    if not is_known:
        yield _DEGREE.sub("", text), UNKNOWN_POS
        if len(words) == 1:  # `hightide`
            cuts = range(_SHORTEST_CONTENT_WORD, len(text) - _SHORTEST_CONTENT_WORD + 1)
            yield from ((f"{text[:cut]} {text[cut:]}", UNKNOWN_POS) for cut in cuts)
        yield from ((british.sub(american, text), UNKNOWN_POS) for british, american in _BRITISH)
        yield _ELDER.sub("big", _YOUNGER.sub("little", text)), "n"
    # A noun phrase is inflected at its end, and a verb phrase at its start.
    if text.endswith("s") or not (is_known or text.endswith(("ing", "ed"))):
        yield " ".join([*words[:-1], "leaf" if words[-1] == "leaves" else _lemma(words[-1])]), "n"
    if not is_known or words[0].endswith(("ing", "ed", "s")):
        yield " ".join([_lemma(words[0]), *words[1:]]), "v"


def _respelt(word: str) -> Iterator[str]:
    """With one consonant doubled or single, for `posess` and `untill`. Names stay as they are."""
    is_plain = word.isalpha() and word.islower() and _SHORTEST_MISSPELT <= len(word) <= _LONGEST
    for at in range(1, len(word)) if is_plain else ():
        if word[at] not in "aeiou":
            yield word[:at] + ("" if word[at] == word[at - 1] else word[at] * 2) + word[at + 1 :]


@cache
def _lemma(word: str) -> str:
    lemmatise = morphology.lemmatiser(ENGLISH)
    return (lemmatise and lemmatise(word)) or word
