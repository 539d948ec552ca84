"""Chinese thesauri: the HowNet glossary and Cilin (Tongyici Cilin, extended edition)."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from wngraph.errors import InputError
from wngraph.readers.lines import is_utf8, read_lines
from wngraph.readers.records import Document

_LONGEST_LINE = 20_000
_MOST_STRAY_LINES = 100
_HOWNET = re.compile(r"([^\t/]+?)[\s/]+([A-Za-z]{1,8})[\s/]+(\S*[|{].*)")
_CILIN = re.compile(r"([A-Za-z]{2}\d\d[A-Za-z]\d\d) ?[=#@]\s*(\S.*)")
_SEMEME = re.compile(r"(?<![A-Za-z])([A-Za-z]+)\|")
_CAPITAL = re.compile("(?<=[a-z])(?=[A-Z])")


class WordClass(NamedTuple):
    """Words that share one meaning: a HowNet DEF, or a line of Cilin."""

    id: str
    words: list[str]
    english: list[str]
    """The English names of a DEF's sememes."""


def read(document: Document) -> list[WordClass]:
    words: dict[str, list[str]] = defaultdict(list)
    for number, line in _lines(document):
        if entry := _CILIN.fullmatch(line):
            words[entry[1]] += entry[2].split()
        elif entry := _HOWNET.fullmatch(line):
            words[f"{entry[2].upper()} {entry[3].replace(' ', '')}"].append(entry[1])
        elif line:
            document.skip("lines that are neither HowNet's nor Cilin's", number)
        if not words and number > _MOST_STRAY_LINES:
            break
    if not words:
        cause = "expected a HowNet glossary (word, part of speech, DEF) or Cilin (Aa01A01= words)"
        raise InputError(document.path, cause)
    return [
        WordClass(name, list(dict.fromkeys(each)), _sememes(name)) for name, each in words.items()
    ]


def _sememes(definition: str) -> list[str]:
    return [_CAPITAL.sub(" ", name).lower() for name in _SEMEME.findall(definition)]


def _lines(document: Document) -> Iterator[tuple[int, str]]:
    """Both are published in GBK, and copied as UTF-8."""
    encoding = None if is_utf8(document.path) else "gb18030"
    for number, line in read_lines(document.path, _LONGEST_LINE, encoding):
        yield number, " ".join(line.replace('"', "").split())
