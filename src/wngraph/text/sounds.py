"""Comparing spellings across languages and scripts."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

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


def in_script_of(sample: Sequence[str], words: Iterable[str]) -> list[str]:
    """The words that start in a script that a tenth of the sample starts in."""
    scripts = Counter(_script(word[0]) for word in sample)
    return [word for word in words if 10 * scripts[_script(word[0])] >= len(sample)]


@cache
def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
