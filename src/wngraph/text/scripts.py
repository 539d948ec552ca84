"""The scripts that words are written in, by their ISO 15924 codes."""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache

import langcodes
import regex
from langcodes.data_dicts import ALL_SCRIPTS

from wngraph.text.languages import base_language, stated_script

LATIN, HAN, SIMPLIFIED, TRADITIONAL = "Latn", "Hani", "Hans", "Hant"
# Writing systems that use several of Unicode's scripts at once, or one form of one.
_PARTS = {
    "Jpan": {HAN, "Hira", "Kana"},
    "Kore": {HAN, "Hang"},
    "Hrkt": {"Hira", "Kana"},
    SIMPLIFIED: {HAN},
    TRADITIONAL: {HAN},
}
_WRITING_SYSTEM = {"Hira": "Jpan", "Kana": "Jpan", "Hang": "Kore"}
_NO_SCRIPTS = {"Zinh", "Zyyy", "Zzzz"}
# The Unicode locales take every Chinese language of the mainland to be written simplified.
_USUAL = dict.fromkeys(["hak", "lzh", "nan"], TRADITIONAL)
# The usual script gives way to one with this many times its words.
_OUTNUMBERED = 2
# A script with a smaller share of the words is not one that the language is written in.
_LEAST_SHARE = 0.1
# OpenCC takes under 0.5% of CC-CEDICT's words for the other form, so fewer show no mixture.
_LEAST_OF_OTHER_FORM = 0.01


def is_in_script(word: str, script: str) -> bool:
    """`IP-адрес` is Cyrillic and `β-carotene` is Latin. A word without letters is in any."""
    letters = [found for found in map(_script_of_letter, word) if found]
    if script == LATIN:
        return 2 * letters.count(LATIN) >= len(letters)
    if letters and _PARTS.get(script, {script}).isdisjoint(letters):
        return False
    return script not in (SIMPLIFIED, TRADITIONAL) or _han_form(word) in (script, None)


def scripts_of(lang: str, words: Iterable[str]) -> list[str]:
    """Those that the words are written in. The first is the one to export."""
    words = set(words)
    usual, least = _usual_script(lang), _LEAST_SHARE * len(words)
    family = HAN if usual in (SIMPLIFIED, TRADITIONAL) else _WRITING_SYSTEM.get(usual, usual)
    kinds = Counter(frozenset(map(_script_of_letter, word)) - {""} for word in words)
    counts = Counter[str]()
    for kind, count in kinds.items():
        counts.update(dict.fromkeys({_WRITING_SYSTEM.get(each, each) for each in kind}, count))
    # Beside kana or hangul, Han is a part of the same writing.
    if host := next((x for x in ("Jpan", "Kore") if x == family or counts[x] > least), None):
        counts[host] += counts.pop(HAN, 0)
    found = _ranked(counts, family, least)
    if HAN in found:
        forms, least = Counter(map(_han_form, words)), _LEAST_OF_OTHER_FORM * counts[HAN]
        both = _ranked({form: forms[form] for form in (SIMPLIFIED, TRADITIONAL)}, usual, least)
        found[found.index(HAN) : found.index(HAN) + 1] = both if len(both) == 2 else [HAN]
    return with_first(found, lang)


def with_first(scripts: list[str], code: str) -> list[str]:
    """With the script that the code states, if Unicode can tell it, in front."""
    stated = stated_script(code)
    if not stated or stated not in {*_PARTS, *_letters().groupindex}:
        return scripts
    return [stated, *(each for each in scripts if each != stated)]


def script_name(script: str) -> str:
    name = langcodes.Language.make(script=script).script_name()
    return f"{name} Han" if script in (SIMPLIFIED, TRADITIONAL) else name


def _ranked(counts: dict[str, int], usual: str, least: float) -> list[str]:
    def weight(script: str) -> float:
        return counts[script] * (_OUTNUMBERED if script == usual else 1) + (script == usual) / 2

    ranked = sorted(sorted(counts), key=weight, reverse=True)
    return [script for script in ranked if counts[script] >= max(least, 1)]


def _usual_script(lang: str) -> str:
    likely = langcodes.Language.get(lang, normalize=False).maximize().script
    return _USUAL.get(base_language(lang)) or likely or LATIN


@cache
def _script_of_letter(letter: str) -> str:
    if letter.isascii():
        return LATIN * letter.isalpha()
    found = _letters().match(letter)
    return str(found.lastgroup) if found and letter.isalpha() else ""


@cache
def _letters() -> regex.Pattern[str]:
    """With a group for each script that Unicode has."""
    groups = []
    for code in sorted(ALL_SCRIPTS - _NO_SCRIPTS - _PARTS.keys()):
        with suppress(regex.error):
            groups.append(regex.compile(rf"(?P<{code}>\p{{Script={code}}})").pattern)
    return regex.compile("|".join(groups))


def _han_form(word: str) -> str | None:
    """None for a word that both forms write alike."""
    if _converter("t2s")(word) != word:
        return TRADITIONAL
    # Taiwan and Hong Kong each keep some characters that the other standards replace.
    is_kept = any(_converter(name)(word) == word for name in ("s2tw", "s2hk", "s2t"))
    return None if is_kept else SIMPLIFIED


@cache
def _converter(name: str) -> Callable[[str], str]:
    import opencc

    convert: Callable[[str], str] = opencc.OpenCC(name).convert
    return convert
