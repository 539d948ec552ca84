"""Splitting text into words and punctuation."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

import regex

from wngraph.text.languages import base_language

type Located = tuple[str, int, int]

APOSTROPHES = "'’‘`"
"""As people type them. Unicode's ʻ and ʼ are letters."""
_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_LETTER = rf"[[\p{{L}}\p{{N}}]--{_UNSPACED}]"
_LETTERS = rf"{_LETTER}[{_LETTER}\p{{M}}\u200c\u200d\u00ad]*"
# Hyphens and Tibetan's dots between syllables only separate, so `ice-cream` meets `ice cream`.
_GAPS = r"\s\-\u2010\u2011_\u200b\u0f0b\u0f0c"
# A script without spaces comes out a letter at a time, and the lexicon joins the letters again.
_TOKEN = regex.compile(
    rf"{_LETTERS}(?:[{APOSTROPHES}]{_LETTERS})*|[^{_GAPS}{APOSTROPHES}]\p{{M}}*", regex.VERSION1
)
_ELIDED_TOKEN = regex.compile(rf"{_LETTERS}|[^{_GAPS}'’]\p{{M}}*", regex.VERSION1)
# In these an apostrophe stands between two words, or a word and its ending: `l'été`, `Ankara'da`.
# In the rest it is a letter: `o'qituvchi`, `ng'ombe`. `und` is a text of unknown language.
_ELIDING = """
    af an ast az br ca co cy da de el en eo es et fi fr fur fy ga gd gl gv ht it ko kw la lb lij lmo
    mt nap nb nl nn no oc pl pms pt rm ro sc scn sq sv tr und vec wa
""".split()  # noqa: SIM905
_LONE_LETTER = regex.compile(rf"{_UNSPACED}\p{{M}}*")
_SEGMENTED = ("zh", "ja")


def tokenise(text: str, lang: str) -> list[str]:
    """Words and punctuation marks in order. Japanese words come in their dictionary form."""
    match base_language(lang):
        case "zh":
            return [token for token in _chinese()(text) if token.strip()]
        case "ja":
            return [form for form, _ in _japanese()(text)]
        case _:
            return _pattern(lang).findall(text)


def elides(lang: str) -> bool:
    """Whether the language's apostrophes part words."""
    return base_language(lang) in _ELIDING


@cache
def _pattern(lang: str) -> regex.Pattern[str]:
    return _ELIDED_TOKEN if elides(lang) else _TOKEN


def is_segmented(lang: str) -> bool:
    """Whether a segmenter, which heeds the context, cuts the language's text."""
    return base_language(lang) in _SEGMENTED


def first_tokens(words: Mapping[str, str], lang: str) -> Iterator[tuple[str, str]]:
    """From written forms by key: the key and first token of those that may have several."""
    if is_segmented(lang):
        cut = ((key, tokenise(word, lang)) for key, word in words.items())
        return ((key, tokens[0]) for key, tokens in cut if len(tokens) > 1)
    longer = ((key, word) for key, word in words.items() if not (word.isascii() and word.isalnum()))
    found = ((key, word, _pattern(lang).search(word)) for key, word in longer)
    return ((key, first[0]) for key, word, first in found if first and first.end() < len(word))


def locate(text: str, lang: str) -> list[Located]:
    """Each token, with where it starts and ends."""
    if base_language(lang) == "ja":
        written = _japanese()(text)
    else:
        written = [(token, token) for token in tokenise(text, lang)]
    located, end = [], 0
    for token, surface in written:
        start = text.index(surface, end)
        end = start + len(surface)
        located.append((token, start, end))
    return located


def is_word(token: str) -> bool:
    return token.removeprefix("'")[:1].isalnum()


def is_lone_letter(token: str, lang: str) -> bool:
    """Whether the token is one letter of an unspaced script that no segmenter has seen."""
    return not is_segmented(lang) and bool(_LONE_LETTER.fullmatch(token))


@cache
def _chinese() -> Callable[[str], list[str]]:
    import rjieba

    return lambda text: list(rjieba.cut(text))


@cache
def _japanese() -> Callable[[str], list[tuple[str, str]]]:
    import fugashi
    import ipadic

    tagger = fugashi.GenericTagger(ipadic.MECAB_ARGS)
    dictionary_form = 6

    def segment(text: str) -> list[tuple[str, str]]:
        return [
            (word.surface if (form := word.feature[dictionary_form]) == "*" else form, word.surface)
            for word in tagger(text)
        ]

    return segment
