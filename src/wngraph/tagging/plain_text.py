"""Finding the sentences and content words of plain text."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from wngraph.errors import InputError
from wngraph.readers.lines import read_lines
from wngraph.tagging.sentences import MOST_TOKENS, Mention, Sentence
from wngraph.text.analyser import Analyser
from wngraph.text.languages import ENGLISH

MOST_CHARACTERS = 20_000_000
# Without this in it, a paragraph is one sentence.
_INNER_STOP = re.compile(r"[.?!].", re.DOTALL)
# NLTK's splitter gives up on a match after five seconds, so it gets this many characters at a time.
_WINDOW = 5000
_LAST_GAP = re.compile(r".*[\s。！？།]", re.DOTALL)
_ABBREVIATIONS = {"dr", "mr", "mrs", "ms", "prof", "st", "vs", "e.g", "i.e", "cf", "sr", "sra"}
# What an English word can be after these. It spares a tagger of parts of speech.
_POS_AFTER = {
    **dict.fromkeys(["a", "an", "the", "my", "your", "his", "its", "our", "their", "every"], "nar"),
    **dict.fromkeys(
        ["i", "we", "they", "he", "she", "cannot", "could", "would", "should", "shall"], "vr"
    ),
}


class Span(NamedTuple):
    """Characters `start` to before `end` of the text."""

    start: int
    end: int
    token: str


def read_text(path: Path) -> str:
    """The text, with every line end as one newline."""
    lines, size = [], 0
    for number, line in read_lines(path, MOST_CHARACTERS):
        size += len(line) + 1
        if size > MOST_CHARACTERS:
            raise InputError(path, f"it is over {MOST_CHARACTERS:,} characters; split it", number)
        lines.append(line)
    return "\n".join(lines)


def sentences_of(text: str, lang: str, analyser: Analyser) -> Iterator[Sentence]:
    for offset, sentence in _split(text):
        located = analyser.bounds.locate(sentence)
        for part in range(0, len(located), MOST_TOKENS):
            tokens, starts, ends = zip(*located[part : part + MOST_TOKENS], strict=True)
            mentions = []
            for first, end, keys in analyser.spans(list(tokens)):
                start, stop = offset + starts[first], offset + ends[end - 1]
                pos = (
                    _POS_AFTER.get(tokens[first - 1].lower()) if first and lang == ENGLISH else None
                )
                mentions.append(Mention(first, end, keys, pos, Span(start, stop, text[start:stop])))
            yield Sentence(list(tokens), mentions)


def _split(text: str) -> Iterator[tuple[int, str]]:
    """Each sentence and where it starts. None runs past an empty line."""
    offset = 0
    for _, lines in groupby(text.split("\n"), lambda line: not line.strip()):
        paragraph = "\n".join(lines)
        for start, end in _sentence_spans(paragraph):
            yield offset + start, paragraph[start:end]
        offset += len(paragraph) + 1


def _sentence_spans(paragraph: str) -> Iterator[tuple[int, int]]:
    at = 0
    while at < len(paragraph):
        window = paragraph[at : at + _WINDOW]
        is_last = at + _WINDOW >= len(paragraph)
        if not is_last and (gap := _LAST_GAP.match(window)):
            window = gap[0]
        spans = [(0, len(window))]
        if _INNER_STOP.search(window.rstrip()):
            spans = list(_splitter().span_tokenize(window))
        # The last sentence may go on, and is read again with what follows.
        is_open = not is_last and spans[-1][0] > len(window) // 2
        step = spans.pop()[0] if is_open else len(window)
        yield from ((at + start, at + end) for start, end in spans)
        at += step


@cache
def _splitter() -> Any:
    # Imported here, since NLTK takes a second to load.
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

    parameters = PunktParameters()
    parameters.abbrev_types = _ABBREVIATIONS
    return PunktSentenceTokenizer(parameters)
