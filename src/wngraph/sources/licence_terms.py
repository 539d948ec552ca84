"""What well-known licences ask of a work that is made from theirs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wngraph.text.licences import licence_words

RESERVED = "All rights reserved"

_PUBLIC_DOMAIN, _CREDIT = "cc0", "by"
_CREATIVE_COMMONS = re.compile(r" cc (by(?: nc)?(?: sa| nd)?)(?: (\d) (\d))?(?= )")
_GNU = re.compile(r" (gpl|gfdl|fdl|lesser licence)(?: (\d)(?: (\d))?)?(?= )")
_GNU_FAMILIES = {"fdl": "gfdl", "lesser licence": "lgpl"}
_OTHERS = {
    r"cc 0|cc zero|public ?domain": _PUBLIC_DOMAIN,
    r"odbl": "odbl",
    r"cecill(?! [bc] )": "cecill",
    r"all rights reserved(?= $)": "reserved",
    r"wordnet|mit|apache|bsd|odc by|cecill b": _CREDIT,
}
_ADDRESSES = {
    r"cc (0|zero)( 1 0)?": "https://creativecommons.org/publicdomain/zero/1.0/",
    r"mit": "https://opensource.org/license/mit",
    r"apache 2( 0)?": "https://www.apache.org/licenses/LICENSE-2.0",
    r"odbl( 1 0)?": "https://opendatacommons.org/licenses/odbl/1-0/",
    r"odc by( 1 0)?": "https://opendatacommons.org/licenses/by/1-0/",
    r"(gnu )?gpl 2( 0)?": "https://www.gnu.org/licenses/old-licenses/gpl-2.0.html",
    r"(gnu )?gpl 3( 0)?": "https://www.gnu.org/licenses/gpl-3.0.html",
    r"wordnet": "https://wordnet.princeton.edu/license-and-commercial-use",
    r"all rights reserved": RESERVED,
}
_CC_VERSIONS = ("1.0", "2.0", "2.5", "3.0", "4.0")


class Terms(NamedTuple):
    family: str
    """As in `by-sa` or `gpl`. Every licence that asks only for credit is `by`."""
    version: str = ""


def licence_address(name: str) -> str | None:
    """That of a licence that is named in full, as in `CC BY-SA 4.0`."""
    words = re.sub(r" (licen[cs]e|international)(?= )", "", licence_words(name))
    found = _CREATIVE_COMMONS.match(words)
    if found and words[found.end() :].isspace() and f"{found[2]}.{found[3]}" in _CC_VERSIONS:
        terms = found[1].replace(" ", "-")
        return f"https://creativecommons.org/licenses/{terms}/{found[2]}.{found[3]}/"
    return next(
        (to for known, to in _ADDRESSES.items() if re.fullmatch(known, words.strip())), None
    )


def terms_of(statement: str) -> list[Terms]:
    """Those of the licences that it names. A source that names several offers a choice."""
    words = licence_words(statement)
    return list(_named(words)) or list(_others(words))


def _named(words: str) -> Iterator[Terms]:
    for family, major, minor in _CREATIVE_COMMONS.findall(words):
        yield Terms(family.replace(" ", "-"), f"{major}.{minor}" if major else "")
    for family, major, _ in _GNU.findall(words):
        yield Terms(_GNU_FAMILIES.get(family, family), major)


def _others(words: str) -> Iterator[Terms]:
    found = (family for known, family in _OTHERS.items() if re.search(f" (?:{known}) ", words))
    if family := next(found, None):
        yield Terms(family)


def asks_more_than_credit(terms: Terms) -> bool:
    return terms.family not in (_PUBLIC_DOMAIN, _CREDIT)


def allows(source: Terms, chosen: Terms) -> bool:
    """Whether a work that adapts the source may be put under the chosen licence."""
    is_as_late = not chosen.version or chosen.version >= source.version
    match source.family:
        case "cc0":
            return True
        case "by":
            return chosen.family != _PUBLIC_DOMAIN
        case "by-nc":
            return chosen.family.startswith("by-nc") or chosen.family == "reserved"
        case "by-sa" if chosen == Terms("gpl", "3"):
            return source.version == "4.0"
        case "lgpl" | "cecill" if chosen.family == "gpl":
            return True
        case "by-nd" | "by-nc-nd" | "reserved":
            return False
    return chosen.family == source.family and is_as_late
