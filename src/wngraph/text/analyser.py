"""From a text to its bag of lemmas, spelt as the lexicon's keys are."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, compress, count, pairwise
from operator import itemgetter
from typing import NamedTuple

from wngraph.text import morphology
from wngraph.text.spelling import match_key
from wngraph.text.stop_words import default_stop_words
from wngraph.text.tokens import first_tokens, is_lone_letter, is_segmented, is_word, tokenise
from wngraph.text.word_bounds import WordBounds

_LONGEST_TOKEN = 100
_LONGEST_PHRASE = 24
_MOST_REMEMBERED = 1_000_000
# Tibetan dictionaries end a headword as if it were a sentence.
_FINAL_MARKS = "\u0f0b\u0f0c\u0f0d\u0f0e\u0f0f\u0f10\u0f11\u0f12\u0f14 "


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


class _Memo[T](dict[str, T]):
    """It computes what it lacks, and starts afresh when it has grown large."""

    def __init__(self, compute: Callable[[str], T]) -> None:
        self._compute = compute

    def __missing__(self, key: str) -> T:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        self[key] = value = self._compute(key)
        return value


def _by_length(key: str) -> tuple[int, str]:
    return len(key), key


class Analyser:
    """Finds the lemmas of texts in one language.

    The longest multiword lemma at a position wins. A token that is both a headword and a form of
    another (`estado`, of `estar`) counts as both, since nothing here knows its part of speech.
    """

    def __init__(
        self, vocabulary: Vocabulary, starts: Mapping[str, list[str]] | None = None
    ) -> None:
        """`starts` is what `phrases_by_start` gave for the same vocabulary."""
        self._vocabulary = vocabulary
        self._lang = vocabulary.lang
        self._lemmatise = morphology.lemmatiser(self._lang)
        self._stem = morphology.stemmer(self._lang)
        self._stop_words = vocabulary.stop_list
        if self._stop_words is None:
            content_words = vocabulary.words.keys() - vocabulary.function_words
            self._stop_words = default_stop_words(self._lang, content_words)
        self.bounds = WordBounds(self._lang, vocabulary.words, self._stop_words)
        # A phrase that is joined would be one token, and its inflected forms never found.
        self._moves_phrases = self.bounds.moves and not self.bounds.joins
        self._by_stem: dict[str, str] = {}
        if self._stem and not self._lemmatise:
            # Of the words that share a stem, the shortest is most often the base.
            longest_first = sorted(vocabulary.words, key=_by_length, reverse=True)
            self._by_stem = {self._stem(key): key for key in longest_first}
        self._seen = _Memo(self._analyse)
        self._in_text = _Memo(self._meet)
        self._chunks = _Memo(lambda chunk: self._tokens(self._tokenise(chunk)))
        self._phrases: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._phrase_starts: set[tuple[str, ...]] = set()
        # A phrase is analysed only once a text has its first token.
        self._waiting = dict(self.phrases_by_start() if starts is None else starts)

    def phrases_by_start(self) -> dict[str, list[str]]:
        """The keys that may be phrases, by what their first token stands for."""
        found = defaultdict(list)
        for key, first in first_tokens(self._vocabulary.words, self._lang):
            moved = self._phrase_tokens(key)[0] if self._moves_phrases else first
            found[self._seen[moved].base].append(key)
        return found

    def bag(self, text: str) -> Counter[str]:
        """How often each lemma occurs."""
        if is_segmented(self._lang) or self.bounds.joins:
            tokens = self._tokens(self._tokenise(text))
        else:
            # What lies between spaces recurs, and is far quicker to look up than to split again.
            tokens = list(chain.from_iterable(map(self._chunks.__getitem__, text.split())))
        return Counter(chain.from_iterable(self._with_phrases(tokens)[0]))

    def spans(self, tokens: list[str]) -> Iterator[tuple[int, int, tuple[str, ...]]]:
        """The first token, the token after the last, and the lemmas of each content word."""
        lemmas, ends = self._with_phrases(self._tokens(tokens))
        return ((at, ends.get(at, at + 1), each) for at, each in enumerate(lemmas) if each)

    def _tokenise(self, text: str) -> list[str]:
        if not self.bounds.moves:
            return tokenise(text, self._lang)
        return [token for token, _, _ in self.bounds.locate(text)]

    def _tokens(self, tokens: list[str]) -> list[_Token]:
        return list(map(self._in_text.__getitem__, tokens))

    def _with_phrases(self, tokens: list[_Token]) -> tuple[list[tuple[str, ...]], dict[int, int]]:
        """The lemmas at each token, with a phrase's at its first; and where each phrase ends."""
        bases, lemmas = tuple(map(itemgetter(0), tokens)), list(map(itemgetter(1), tokens))
        ends, free = {}, 0
        for start in compress(count(), map(self._phrase_starts.__contains__, pairwise(bases))):
            if start < free:
                continue
            reach = start + 2
            while reach <= len(bases) and (phrase := bases[start:reach]) in self._phrase_starts:
                if phrase in self._phrases:
                    ends[start] = free = reach
                    lemmas[start:reach] = [self._phrases[phrase], *[()] * (len(phrase) - 1)]
                reach += 1
        return lemmas, ends

    def _meet(self, token: str) -> _Token:
        analysed = self._seen[token]
        for key in sorted(self._waiting.pop(analysed.base, ()), key=_by_length):
            self._add_phrase(key)
        return analysed

    def _phrase_tokens(self, key: str) -> list[str]:
        word = self._vocabulary.words[key]
        word = word.rstrip(_FINAL_MARKS) or word
        return self._tokenise(word) if self._moves_phrases else tokenise(word, self._lang)

    def _add_phrase(self, key: str) -> None:
        tokens = self._phrase_tokens(key)
        if not 2 <= len(tokens) <= _LONGEST_PHRASE or key in (self._stop_words or ()):
            return
        analysed = list(map(self._seen.__getitem__, tokens))
        if any(token.lemmas for token in analysed) or is_lone_letter(tokens[0], self._lang):
            phrase = tuple(token.base for token in analysed)
            self._phrases[phrase] = (*self._phrases.get(phrase, ()), key)
            self._phrase_starts.update(phrase[:end] for end in range(2, len(phrase) + 1))

    def _analyse(self, token: str) -> _Token:
        key = match_key(token, self._lang)
        known, stop_words = self._vocabulary.words, self._stop_words or ()
        if not is_word(key) or len(key) > _LONGEST_TOKEN:
            return _Token(key, ())
        if is_lone_letter(key, self._lang):
            return _Token(key, (key,) if key in known and key not in stop_words else ())
        lemma = self._lemma(token, key)
        readings = [word for word in dict.fromkeys([lemma, key]) if word in known] or [lemma]
        kept = [] if key in stop_words else [w for w in readings if w not in stop_words]
        return _Token(lemma, tuple(kept))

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
