"""From a text to its bag of lemmas, spelt as the lexicon's keys are."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from wngraph.text import morphology
from wngraph.text.spelling import match_key
from wngraph.text.stop_words import default_stop_words
from wngraph.text.tokens import is_lone_letter, is_word, tokenise

_LONGEST_TOKEN = 100
_LONGEST_PHRASE = 24


@dataclass
class Vocabulary:
    """What the loaded sources know of one language."""

    lang: str
    words: dict[str, str] = field(default_factory=dict)
    """Every dictionary and wordnet word: its key, and one way to write it."""
    function_words: set[str] = field(default_factory=set)
    """The keys that some dictionary lists as a preposition, pronoun or the like."""
    lemma_table: dict[str, str] = field(default_factory=dict)
    """The user's own lemmas, key to key. They win over any library's."""
    stop_list: set[str] | None = None
    """The keys of the user's own stop words, in place of the default list."""


class _Token(NamedTuple):
    base: str
    """What the token stands for inside a phrase."""
    lemmas: tuple[str, ...]
    """What it counts as alone: nothing for a stop word or punctuation."""


class Analyser:
    """Finds the lemmas of texts in one language.

    The longest multiword lemma at a position wins. A token that is both a headword and a form of
    another (`estado`, of `estar`) counts as both, since nothing here knows its part of speech.
    """

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._lang = vocabulary.lang
        self._lemmatise = morphology.lemmatiser(self._lang)
        self._stem = morphology.stemmer(self._lang)
        self._stop_words = vocabulary.stop_list
        if self._stop_words is None:
            content_words = vocabulary.words.keys() - vocabulary.function_words
            self._stop_words = default_stop_words(self._lang, content_words)
        # Shortest first: of the words that share a stem, the shortest is most often the base.
        keys = sorted(vocabulary.words, key=lambda key: (len(key), key))
        self._by_stem: dict[str, str] = {}
        if self._stem and not self._lemmatise:
            self._by_stem = {self._stem(key): key for key in reversed(keys)}
        self._seen: dict[str, _Token] = {}
        self._phrases: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._phrase_starts: set[tuple[str, ...]] = set()
        for key in keys:
            self._add_phrase(key)

    def bag(self, text: str) -> Counter[str]:
        """How often each lemma occurs."""
        spans = self.spans(tokenise(text, self._lang))
        return Counter(lemma for _, _, lemmas in spans for lemma in lemmas)

    def spans(self, tokens: list[str]) -> Iterator[tuple[int, int, tuple[str, ...]]]:
        """The first token, the token after the last, and the lemmas of each content word."""
        analysed = [self._seen.get(token) or self._analyse(token) for token in tokens]
        bases = tuple([token.base for token in analysed])
        start = 0
        while start < len(bases):
            end, lemmas = start + 1, analysed[start].lemmas
            reach = start + 2
            while reach <= len(bases) and (phrase := bases[start:reach]) in self._phrase_starts:
                if phrase in self._phrases:
                    end, lemmas = reach, self._phrases[phrase]
                reach += 1
            if lemmas:
                yield start, end, lemmas
            start = end

    def _add_phrase(self, key: str) -> None:
        tokens = tokenise(self._vocabulary.words[key], self._lang)
        if not 2 <= len(tokens) <= _LONGEST_PHRASE or key in (self._stop_words or ()):
            return
        analysed = [self._seen.get(token) or self._analyse(token) for token in tokens]
        if any(token.lemmas for token in analysed) or is_lone_letter(tokens[0], self._lang):
            phrase = tuple(token.base for token in analysed)
            self._phrases[phrase] = (*self._phrases.get(phrase, ()), key)
            self._phrase_starts.update(phrase[:end] for end in range(2, len(phrase) + 1))

    def _analyse(self, token: str) -> _Token:
        key = match_key(token, self._lang)
        known, stop_words = self._vocabulary.words, self._stop_words or ()
        if not is_word(key) or len(key) > _LONGEST_TOKEN:
            result = _Token(key, ())
        elif is_lone_letter(key, self._lang):
            result = _Token(key, (key,) if key in known and key not in stop_words else ())
        else:
            lemma = self._lemma(token, key)
            readings = [word for word in dict.fromkeys([lemma, key]) if word in known] or [lemma]
            kept = [] if key in stop_words else [w for w in readings if w not in stop_words]
            result = _Token(lemma, tuple(kept))
        self._seen[token] = result
        return result

    def _lemma(self, token: str, key: str) -> str:
        if key in self._vocabulary.lemma_table:
            return self._vocabulary.lemma_table[key]
        if self._lemmatise:
            lemma = match_key(self._lemmatise(token) or self._lemmatise(key) or key, self._lang)
            # The lemmatiser's tables have slips, such as `deposite` for `deposited`.
            if (
                self._stem
                and lemma != key
                and self._vocabulary.words.keys().isdisjoint([lemma, key])
            ):
                return stem if (stem := self._stem(key)) in self._vocabulary.words else lemma
            return lemma
        if self._stem and key not in self._vocabulary.words:
            return self._by_stem.get(self._stem(key), key)
        return key
