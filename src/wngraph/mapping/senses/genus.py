"""The genus of a description: `hut` in `small hut for storing yams`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wngraph.mapping.senses.lookup import Lookup
from wngraph.text.glosses import MOST_WORDS_A_LEMMA, UNKNOWN, Term
from wngraph.text.languages import ENGLISH
from wngraph.text.stop_words import default_stop_words

_STOP_WORDS = default_stop_words(ENGLISH, set())
# What ends a noun phrase.
_AFTER_HEAD = frozenset(
    [
        "about",
        "above",
        "after",
        "against",
        "along",
        "among",
        "around",
        "as",
        "at",
        "before",
        "behind",
        "below",
        "beside",
        "between",
        "by",
        "during",
        "for",
        "from",
        "in",
        "inside",
        "into",
        "like",
        "near",
        "next",
        "of",
        "off",
        "on",
        "onto",
        "outside",
        "over",
        "that",
        "through",
        "to",
        "towards",
        "under",
        "used",
        "when",
        "where",
        "which",
        "while",
        "who",
        "whom",
        "whose",
        "with",
        "within",
        "without",
        "made",
        "worn",
        "found",
        "called",
        "named",
        "close",
        "similar",
        "eaten",
        "given",
        "put",
        "held",
        "sung",
        "built",
        "grown",
        "kept",
    ]
)
_PARTICLES = frozenset(["up", "down", "off", "out", "away", "back", "over", "apart", "together"])
_DETERMINERS = frozenset(["a", "an", "the", "one's", "his", "her", "its", "their"])
# Verbs that say too little to be the nearest hypernym of anything.
_LIGHT_VERBS = frozenset(
    [
        "be",
        "have",
        "do",
        "get",
        "become",
        "cause",
        "let",
        "not",
        "can",
        "keep",
        "go",
        "take",
        "give",
        "feel",
    ]
)
_LIGHT_VERB_FORM = re.compile(rf"{'|'.join(sorted(_LIGHT_VERBS))}|(?:be|hav|do|gett|go|tak|giv)ing")
_LIGHT_NOUNS = frozenset(["thing", "things", "one", "ones", "stuff", "something"])
_NAME = re.compile(r"^(?:(?:proper |the )?name (?:of|for) (?:an? |the )?)|(?<=\w) name$")
_QUANTIFIER = re.compile(r"^(?:(?:one|any|each|all|some) of (?:the )?|all |any )")
_LAST_OF_COMPOUND = re.compile(r"in-law|[^-]+")
_PARTICIPLE = re.compile(r"\w{3,}(?:ing|ed)")


class Genus(NamedTuple):
    term: Term
    pos: str
    is_of_name: bool = False
    """The description says that the word is the name of one such thing."""


def find_genus(text: str, lang: str, pos: str, lookup: Lookup) -> Genus | None:
    """`pos` is `n`, `v`, or `u` if the first word must tell. Only those two have hypernyms."""
    text, is_of_name = _NAME.subn("", text.lower()) if lang == ENGLISH else (text, 0)
    words = _QUANTIFIER.sub("", text).replace(",", " ").split()
    words = words[1:] if words[:1] and words[0] in _DETERMINERS else words
    if not words or pos not in "nvu":
        return None
    if pos == "u":
        pos = "v" if _is_verb_phrase(words, lang, lookup) else "n"
    if lang != ENGLISH:  # The gloss languages that have conventions here put the head first.
        phrases: Iterator[list[str]] = _prefixes(words)
    else:
        phrases = _noun_heads(words) if pos == "n" else _verb_heads(words)
    for phrase in filter(None, phrases):
        term = Term(" ".join(phrase))
        found = [x.word for x in lookup.matches(lang, term) if x.pos in (pos, UNKNOWN)]
        # `wild` in `wild pana` is no head, though WordNet has such a noun.
        is_modifier = pos == "n" and phrase == words[:1] != words and _is_adjective(found, lookup)
        if not is_modifier and any(pos in lookup.parts_of_speech(word) for word in found):
            return Genus(term, pos, bool(is_of_name))
    return None


def _is_adjective(words: list[int], lookup: Lookup) -> bool:
    return any(lookup.usual_pos(word) == "a" for word in words)


def _is_verb_phrase(words: list[str], lang: str, lookup: Lookup) -> bool:
    if words[0].endswith("ing") and lang == ENGLISH:  # But `sleeping mat` is a noun.
        return len(words) > 2 or not _STOP_WORDS.isdisjoint(words[1:])
    first = lookup.word(lang, words[0])
    has_object = not (_DETERMINERS | _PARTICLES).isdisjoint(words[1:2])
    return first is not None and (has_object or lookup.usual_pos(first) == "v")


def content_words(words: list[str]) -> list[str]:
    return [word for word in words if word not in _STOP_WORDS and word not in _LIGHT_VERBS]


def _prefixes(words: list[str]) -> Iterator[list[str]]:
    return (words[:size] for size in range(min(len(words), MOST_WORDS_A_LEMMA), 0, -1))


def _noun_heads(words: list[str]) -> Iterator[list[str]]:
    """The longest first. A last word that WordNet lacks is often the language's own."""
    if words[0] in _STOP_WORDS - {"someone", "very"}:
        return
    end = next((n for n in range(1, len(words)) if _ends_phrase(words, n)), len(words))
    if words[:end] in (["someone"], ["somebody"], ["one"]) and words[end:][:1] != ["of"]:
        yield ["person"]
        return
    if words[end - 1] in _LIGHT_NOUNS or "and" in words[end - 2 : end]:
        return
    if "-" in words[end - 1]:  # `cross-cousin`
        yield words[end - 1 : end]
        yield _LAST_OF_COMPOUND.findall(words[end - 1])[-1:]
    for last in (end, end - 1):
        for size in range(MOST_WORDS_A_LEMMA, 0, -1):
            for start in range(max(last - size, 0), min(last, len(words) - size + 1)):
                phrase = words[start : start + size]
                if phrase[0] not in _STOP_WORDS and phrase[-1] not in _STOP_WORDS:
                    yield phrase


def _ends_phrase(words: list[str], place: int) -> bool:
    following = words[place + 1] if place + 1 < len(words) else ""
    return words[place] in _AFTER_HEAD | _DETERMINERS or bool(
        _PARTICIPLE.fullmatch(words[place]) and following in _AFTER_HEAD - {"of"} | _DETERMINERS
    )


def _verb_heads(words: list[str]) -> Iterator[list[str]]:
    while len(words) > 1 and words[0].endswith("ly"):
        words = words[1:]
    *longer, first = _prefixes(words)
    yield from (phrase for phrase in longer if phrase[-1] not in _AFTER_HEAD - _PARTICLES)
    yield from ([*first, word] for word in words[2:4] if word in _PARTICLES)
    if not _LIGHT_VERB_FORM.fullmatch(first[0]):
        yield first
