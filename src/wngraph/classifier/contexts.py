"""An instance as the feature generators see it: the words around it, with lemmas and tags."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from os.path import commonprefix
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wngraph.errors import WngraphError
from wngraph.readers.instances import Instance, Token
from wngraph.text import morphology
from wngraph.text.spelling import folded, match_key
from wngraph.text.stop_words import default_stop_words
from wngraph.text.tokens import is_word, tokenise

TokenTagger = Callable[[str], Sequence[Token]]
"""From a text to its tokens, with lemmas and tags."""

WIDEST_WINDOW = 100
_LONGEST_WORD = 100


class ContextWord(NamedTuple):
    written: str
    form: str
    """As it is matched: without case."""
    lemma: str
    tag: str | None
    shape: str
    """What stands in for a tag: a stop word or mark itself, or else its case or its ending."""
    is_content: bool


@dataclass(slots=True)
class KeywordContext:
    words: Sequence[ContextWord]
    at: int
    vectors: NDArray[np.float16] | None = None
    """The encoder's view of it, once a method has asked for that."""

    @property
    def keyword(self) -> ContextWord:
        return self.words[self.at]

    def around(self, window: int) -> Iterator[tuple[int, ContextWord]]:
        """The other words, each with its offset from the keyword."""
        first = max(self.at - window, 0)
        near = enumerate(self.words[first : self.at + window + 1], first - self.at)
        return (pair for pair in near if pair[0])


class ContextAnalyser:
    """Lemmas and tags come from the corpus, or else the tagger, or else `wngraph.text`."""

    def __init__(self, lang: str, tagger: TokenTagger | None = None) -> None:
        self._lang, self._tagger = lang, tagger
        self._lemmatise = morphology.lemmatiser(lang) or morphology.stemmer(lang)
        self._stop_words = default_stop_words(lang, set())
        self.word = lru_cache(maxsize=300_000)(self._analyse)
        self._last: tuple[Sequence[Token], list[ContextWord]] = ((), [])

    def context(self, instance: Instance) -> KeywordContext:
        text, start, end = instance.text, instance.start, instance.end
        tokens = instance.tokens
        if self._tagger and not any(token.tag for token in tokens):
            tokens = self._tagger(text)
        if not tokens:
            before, after = self.words(text[:start]), self.words(text[end:])
            return joined(before + after, len(before), len(before), self.word(instance.head))
        # The instances of running text share their tokens, and so can share their words.
        if tokens is not self._last[0]:
            self._last = tokens, [self.word(text[t.start : t.end], t.lemma, t.tag) for t in tokens]
        words = self._last[1]
        first = bisect_right(tokens, start, key=lambda token: token.end)
        stop = bisect_left(tokens, end, key=lambda token: token.start)
        if stop == first + 1:
            return KeywordContext(words, first)
        keyword = self.word(instance.head, None, words[first].tag if first < stop else None)
        return joined(words, first, stop, keyword)

    def words(self, text: str) -> list[ContextWord]:
        return list(map(self.word, tokenise(text, self._lang)))

    def _analyse(
        self, written: str, lemma: str | None = None, tag: str | None = None
    ) -> ContextWord:
        written = written[:_LONGEST_WORD]
        form = folded(written, self._lang) or written
        if not lemma and self._lemmatise and is_word(form):
            lemma = self._lemmatise(written) or self._lemmatise(form)
        lemma = folded(lemma, self._lang) if lemma else form
        is_content = is_word(form) and match_key(form, self._lang) not in self._stop_words
        if not is_content:
            shape = form
        elif written[0].isdigit() or written[0].isupper():
            shape = "0" if written[0].isdigit() else "A"
        else:
            shape = "-" + form[len(commonprefix([form, lemma])) :]  # noqa: RUF071
        return ContextWord(written, form, lemma, tag, shape, is_content)


def joined(
    words: Sequence[ContextWord], first: int, end: int, keyword: ContextWord
) -> KeywordContext:
    """The context of a keyword that takes the place of words `first` to before `end`."""
    before = words[max(first - WIDEST_WINDOW, 0) : first]
    return KeywordContext([*before, keyword, *words[end : end + WIDEST_WINDOW]], len(before))


def spacy_tagger(name: str) -> TokenTagger:
    """The spaCy pipeline of that name, or in that folder."""
    try:
        pipeline = import_module("spacy").load(name, exclude=["parser", "ner"])
    except ImportError as error:
        raise WngraphError("--tagger needs spaCy: pip install 'wngraph[tagger]'") from error
    except (OSError, ValueError) as error:
        cause = f"spaCy cannot load {name}; try `python -m spacy download {name}`"
        raise WngraphError(cause) from error

    def tag(text: str) -> list[Token]:
        return [
            Token(
                token.idx,
                token.idx + len(token),
                token.lemma_ or None,
                f"{token.pos_ or token.tag_}|{token.morph}".strip("|") or None,
            )
            for token in pipeline(text)
            if not token.is_space
        ]

    return tag
