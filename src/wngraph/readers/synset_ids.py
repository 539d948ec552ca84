"""Synset ids such as `02084071-n`."""

import hashlib
import re
from collections.abc import Collection

from wngraph.errors import InputError
from wngraph.readers.records import Document

_ID = re.compile(r"(?:[a-z]+[-:]?(?:3[01][-:])?)?(\d{8})-([nvasr])", re.IGNORECASE | re.ASCII)
# In two parts, so that nothing can take eight of its digits for an offset.
_OWN_ID = re.compile(r"(?:^|-)(x[0-9a-f]{6}_[0-9a-f]{6}-[nvar])$")
NO_WORD_YET = "no word found yet"
"""The note on an exported hypernym that has no word. It does not say that the language has none."""
_PRINCETON_30_SYNSETS = 117_659
_PRINCETON_30_IDS = "8d62785575cb94e0"


def synset_id(offset: str, pos: str) -> str:
    """Satellites are `s` in some files and `a` in others, so both become `a`."""
    return f"{offset}-{'a' if pos == 's' else pos}"


def parse_synset_id(text: str) -> str | None:
    match = _ID.fullmatch(text)
    return synset_id(match[1], match[2].lower()) if match else None


def own_synset_id(text: str) -> str | None:
    """That of a language's own synset, as in `wngraph-kgv-x3f9a1c_07b2e4-n`."""
    match = _OWN_ID.search(text)
    return match[1] if match else None


def refuse_renumbered(document: Document, ids: Collection[str]) -> None:
    """Its ids would name other synsets in every file that it met, and in every export."""
    if document.release == "3.0" and len(ids) == _PRINCETON_30_SYNSETS and not princeton_ilis(ids):
        raise InputError(
            document.path,
            "it says WordNet 3.0 but has other offsets than Princeton's, as Debian's copy has. "
            "Use `wngraph load wordnet pwn30`.",
        )


def princeton_ilis(ids: Collection[str]) -> dict[str, str]:
    """If these are Princeton 3.0's synsets, their ILI ids: the index began by numbering them."""
    if len(ids) != _PRINCETON_30_SYNSETS:
        return {}
    if hashlib.sha256(" ".join(sorted(ids)).encode()).hexdigest()[:16] != _PRINCETON_30_IDS:
        return {}
    ordered = sorted(ids, key=lambda synset: ("arvn".index(synset[-1]), synset))
    return {synset: f"i{number}" for number, synset in enumerate(ordered, 1)}
