"""Licences, which every source words in its own way."""

import re

# How sources spell licences, and what people call them.
_SPELLINGS = {
    r"creative ?commons(\.org/licenses)?": "cc",
    r"attribution": "by",
    r"share.?alike": "sa",
    r"non.?commercial": "nc",
    r"no.?deriv\w*": "nd",
    r"free documentation licen[cs]e": "gfdl",
    r"(lesser|library|affero) general public licen[cs]e": r"\1-licence",
    r"(general|gnu) public licen[cs]e": "gpl",
    r"(?<![a-z])lgpl": "lesser-licence",
    r"(?<![a-z])agpl": "affero-licence",
    r"gnu.?gpl": "gnu gpl",
    r"(version|ver|v)[. ]*(?=[0-9])": "",
}
_WELL_KNOWN = re.compile(r" (?:cc (by(?: nc)?(?: sa| nd)?)(?: (\d) (\d))?|(gpl|gfdl))(?= )")


def licence_words(licence: str) -> str:
    """Its words, in their short forms, each between spaces."""
    licence = licence.lower()
    for spelling, short in _SPELLINGS.items():
        licence = re.sub(spelling, f" {short} ", licence)
    return f" {' '.join(re.findall(r'[a-z]+|[0-9]+', licence))} "


def short_licence(licence: str) -> str:
    """The well-known licences that a statement names, or else the statement."""
    names = [
        (other or f"cc {terms.replace(' ', '-')} {major}.{minor}").upper().rstrip(" .")
        for terms, major, minor, other in _WELL_KNOWN.findall(licence_words(licence))
    ]
    return " and ".join(dict.fromkeys(names)) or licence
