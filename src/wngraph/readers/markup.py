"""Tags in SGML, or in XML that a parser would refuse."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

_TAG = re.compile(r"<(/?)([a-z]\w{0,30})\b([^<>]*)>", re.I)
_ATTRIBUTE = re.compile(r"""(\w{0,30})\s?=\s?(?:"([^"]*)"|'([^']*)'|([^\s"'/]+))""")


class MarkupTag(NamedTuple):
    before: str
    """The text since the last tag."""
    closes: bool
    name: str
    attributes: dict[str, str]


def tags(text: str) -> Iterator[MarkupTag]:
    done = 0
    for tag in _TAG.finditer(text):
        before, done = html.unescape(text[done : tag.start()]), tag.end()
        yield MarkupTag(before, bool(tag[1]), tag[2].lower(), attributes_of(tag[3]))


def attributes_of(text: str) -> dict[str, str]:
    return {
        name.lower(): html.unescape("".join(values)).strip()
        for name, *values in _ATTRIBUTE.findall(text)
    }
