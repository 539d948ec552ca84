"""From wikitext to running text, links and categories, in time linear in its length.

Templates and tables are dropped, not expanded. No pattern here can backtrack, and markup that is
never closed costs only itself.
"""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from wngraph.readers.wikipedia.articles import CATEGORY, FILE, NAMESPACES, clean_title

_DEEPEST_LINK = 4
_HIDDEN = (
    "ref|references|math|chem|ce|gallery|imagemap|timeline|score|graph|mapframe|maplink|hiero|"
    "syntaxhighlight|source|pre|table|templatedata|includeonly|style|script"
)
_OPENER = re.compile(rf"<(?:!--|({_HIDDEN})(?=[\s/>])([^<>]*+)>)", re.IGNORECASE | re.ASCII)
_CLOSERS = {
    tag: re.compile(rf"</{tag}\s*+>", re.IGNORECASE) for tag in _HIDDEN.split("|")
} | {"": re.compile("-->")}  # fmt: skip
_PLAIN_TEMPLATE = re.compile(r"\{\{(?:\{[^{}]*+\}|[^{}]*+)\}\}")
_TEMPLATE_MARK = re.compile(r"\{\{|\}\}")
_TABLE_MARK = re.compile(r"\n[ :]*+\{\||\n *+\|\}")
_WEB_LINK = re.compile(r"\[(?:https?:|ftp:)?//[^\s\[\]]*+ ?((?:[^\[\]\n]++|\[\[[^\[\]]*+\]\])*+)\]")
_LINK = re.compile(r"\[\[([^\[\]]*+(?:(?:\[(?!\[)|\](?!\]))[^\[\]]*+){0,8}+)\]\]([a-z]*+)")
_MEDIA = re.compile(r"\.(?:jpe?g|png|svg|gif|tiff?|webp|og[gva]|webm|mp3|wav|flac|pdf|djvu)$", re.I)
_EDITION = re.compile(r"[a-z]{2,3}(?:-[a-z]++)*+|simple")
_BREAK = re.compile(r"<[bB][rR][^<>]*+>")
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
# French and Italian put an apostrophe straight before bold or italics.
_ELISION = re.compile(r"'''(?<=\w''')(?:'(?=\w)|(?=\w[^']*+''(?!')))")
_STYLE = re.compile(r"''++|__[A-Z]++__|\[\[|\]\]|\{\{|\}\}")
# Chinese Wikipedia marks words that differ between its scripts.
_VARIANTS = re.compile(r"-\{(?:[A-Za-z]\|)?(?:zh[a-z-]*+:)?([^{};]*+)[^{}]*+\}-")
_EMPTY_BRACKETS = re.compile(r"\([\s,;]*+\)|（）")
_SPACES = re.compile(r"  ++")
_ENTITY = re.compile(r"&#?\w{1,10};")


@dataclass
class ArticleText:
    text: str = ""
    links: list[tuple[str, str]] = field(default_factory=list)
    """The target and anchor of each link to an article."""
    categories: list[str] = field(default_factory=list)
    editions: list[tuple[str, str]] = field(default_factory=list)
    """The Wikipedia and title of each link to another language, which older pages have."""

    @property
    def targets(self) -> list[str]:
        return list(dict.fromkeys(target for target, _ in self.links))


def clean(wikitext: str, namespaces: Mapping[str, int] = NAMESPACES) -> ArticleText:
    """`namespaces` has the number of each prefix, in lower case."""
    text = _PLAIN_TEMPLATE.sub("", _without_hidden(wikitext))
    text = _without_pairs(_PLAIN_TEMPLATE.sub("", text), _TEMPLATE_MARK, "{{")
    text = _without_pairs("\n" + text, _TABLE_MARK, "{|")
    text = _WEB_LINK.sub(r"\1", text)
    links = _Links(namespaces)
    for _ in range(_DEEPEST_LINK):
        if "[[" in text:
            text = _LINK.sub(links.shown, text)
    text = _EMPTY_BRACKETS.sub("", _plain(text))
    lines = (line.lstrip("=*#:; ").rstrip("= ") for line in _SPACES.sub(" ", text).split("\n"))
    links.found.text = "\n".join(
        x for x in lines if x and not x.startswith(("|", "!", "{|", "---"))
    )
    return links.found


def link_target(target: str) -> str:
    """The title that a link leads to."""
    target = clean_title(_unescaped(target).partition("#")[0])
    return target[:1].upper() + target[1:]


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def _plain(text: str) -> str:
    if "<" in text:
        text = _TAG.sub("", _BREAK.sub(" ", text))
    if "-{" in text:
        text = _VARIANTS.sub(r"\1", text)
    return _unescaped(_STYLE.sub("", _ELISION.sub("'", text)))


def _without_hidden(text: str) -> str:
    """Without comments, notes, formulas and the like."""
    kept, position, unclosed = [], 0, set()
    while opener := _OPENER.search(text, position):
        kept.append(text[position : opener.start()])
        position, tag = opener.end(), (opener[1] or "").lower()
        if tag in unclosed or (tag and opener[2].endswith("/")):
            continue
        if closer := _CLOSERS[tag].search(text, position):
            position = closer.end()
        else:
            unclosed.add(tag)
    return "".join(kept) + text[position:]


def _without_pairs(text: str, marks: re.Pattern[str], opening: str) -> str:
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for mark in marks.finditer(text) if opening in text else ():
        if mark[0].endswith(opening):
            opened.append(mark.start())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, mark.end()))
    ends = [0, *(end for _, end in spans)]
    starts = [*(start for start, _ in spans), len(text)]
    return "".join(text[end:start] for end, start in zip(ends, starts, strict=True))


class _Links:
    def __init__(self, namespaces: Mapping[str, int]) -> None:
        self._namespaces = namespaces
        self.found = ArticleText()

    def shown(self, link: re.Match[str]) -> str:
        """Note the link, and give the text that a reader sees of it."""
        target, bar, label = link[1].partition("|")
        if ":" in target and (shown := self._prefixed(link, target.strip(), label)) is not None:
            return shown + link[2]
        anchor = (label if bar and label else target.lstrip(":")) + link[2]
        if title := link_target(target.lstrip(": ")):
            self.found.links.append((title, anchor if anchor.isalnum() else _plain(anchor).strip()))
        return anchor

    def _prefixed(self, link: re.Match[str], target: str, label: str) -> str | None:
        """None for an article whose title only holds a colon."""
        prefix, colon, name = target.lstrip(":").partition(":")
        namespace = self._namespaces.get(clean_title(prefix).lower())
        is_edition = bool(_EDITION.fullmatch(prefix))
        if not colon:
            return None
        if target.startswith(":"):
            return label or name if namespace or prefix.islower() else None
        if namespace == FILE or _MEDIA.search(name):
            return ""
        # A wiki's header lists no other names for its namespaces, and some files have no header.
        apart = link.string[link.start() - 1] in "\n]" and not name.startswith(" ")
        apart &= link.string[link.end() : link.end() + 1] in "\n["
        if is_edition and namespace is None and not label:
            self.found.editions.append((prefix, name))
        elif namespace == CATEGORY or (namespace is None and apart and not prefix.islower()):
            self.found.categories += filter(None, [link_target(name)])
        else:
            return label or name if namespace or (prefix.isascii() and prefix.islower()) else None
        return ""
