"""Synset ids such as `02084071-n`."""

import re

_ID = re.compile(r"(?:[a-z]+[-:]?(?:3[01][-:])?)?(\d{8})-([nvasr])", re.IGNORECASE | re.ASCII)


def synset_id(offset: str, pos: str) -> str:
    """Satellites are `s` in some files and `a` in others, so both become `a`."""
    return f"{offset}-{'a' if pos == 's' else pos}"


def parse_synset_id(text: str) -> str | None:
    match = _ID.fullmatch(text)
    return synset_id(match[1], match[2].lower()) if match else None
