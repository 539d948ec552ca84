"""Kin terms that are spelt out, such as `mother's brother`, and the English term above each."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wngraph.text.glosses import GlossPart, Term

# The letters that anthropologists use: Z is a sister, G a sibling and E a spouse.
_LETTERS = {
    "father": "F", "mother": "M", "parent": "P", "brother": "B", "sister": "Z", "sibling": "G",
    "son": "S", "daughter": "D", "child": "C", "children": "C", "husband": "H", "wife": "W",
    "spouse": "E",
}  # fmt: skip
_ENGLISH_TERMS = {
    "[FMP](B|[ZG]H)": "uncle",
    "[FMP](Z|[BG]W)": "aunt",
    "[FMP]F": "grandfather",
    "[FMP]M": "grandmother",
    "[FMP]P": "grandparent",
    "[FMP][BZG][SDC]": "cousin",
    "[BZG]S": "nephew",
    "[BZG]D": "niece",
    "[SDC]S": "grandson",
    "[SDC]D": "granddaughter",
    "[SDC]C": "grandchild",
    "[HWE]F": "father-in-law",
    "[HWE]M": "mother-in-law",
    "[HWE]B|[ZG]H|[HWE]ZH": "brother-in-law",
    "[HWE]Z|[BG]W|[HWE]BW": "sister-in-law",
    "[DC]H": "son-in-law",
    "[SC]W": "daughter-in-law",
    "[HWE].+|.+[HWE]": "in-law",
    "..+": "relative",
}
_SAME_AS_ENGLISH = re.compile("[DC]H|[SC]W|P[BZFMP]|G[SD]|C[SDC]|E[FM]")
_AGE = frozenset(["elder", "older", "eldest", "oldest", "younger", "youngest", "big", "little"])
_FILLERS = frozenset(["a", "the", "one", "s", "my", "his", "her", "man", "woman", "ego"])


class _Kin(NamedTuple):
    english: str
    is_narrower: bool


def with_kin_terms(parts: Sequence[GlossPart]) -> list[GlossPart]:
    """`mother's brother` becomes a kind of uncle, unless `father's brother` stands beside it."""
    found = {term: kin for part in parts for term in part.terms if (kin := _kin(term.text))}
    ways = Counter(kin.english for kin in found.values())
    result = []
    for part in parts:
        if others := tuple(term for term in part.terms if term not in found):
            result.append(part._replace(terms=others))
        for term in filter(found.__contains__, part.terms):
            english, is_narrower = found[term]
            is_kind = is_narrower and (ways[english] == 1 or english in ("relative", "in-law"))
            result.append(GlossPart((Term(english),), (term.text, *part.notes), "n", is_kind))
    return result


def _kin(text: str) -> _Kin | None:
    if not (" of " in text or "'" in text or "’" in text):
        return None
    # `brother of mother` goes from the other end.
    words = re.findall("[a-z]+", " ".join(reversed(text.lower().split(" of "))))
    steps = [word for word in words if word not in _FILLERS and word not in _AGE]
    path = "".join(
        _LETTERS.get(word) or _LETTERS.get(word.removesuffix("s"), "?") for word in steps
    )
    english = next((name for way, name in _ENGLISH_TERMS.items() if re.fullmatch(way, path)), None)
    if english is None or "?" in path:
        return None
    return _Kin(english, not (_SAME_AS_ENGLISH.fullmatch(path) and _AGE.isdisjoint(words)))
