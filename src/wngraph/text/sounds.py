"""A rough spelling that related words of different languages share."""

import re
from collections.abc import Sequence

from anyascii import anyascii

_DIGRAPHS = [("ph", "f"), ("qu", "c"), ("ts", "c"), ("x", "cs")]
_LETTERS = str.maketrans("kqzyjw-", "ccsiiv ", "h'")
_DOUBLED = re.compile(r"([a-z])\1+")


def skeletons(keys: Sequence[str]) -> list[str]:
    """`philosophy` and `философия` as `filosofi` and `filosofia`."""
    text = "\n".join(map(anyascii, keys)).lower()
    for letters, sound in _DIGRAPHS:
        text = text.replace(letters, sound)
    return _DOUBLED.sub(r"\1", text.translate(_LETTERS)).split("\n") if keys else []
