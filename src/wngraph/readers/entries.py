"""The parts of a dictionary entry that every dictionary format shares."""

import re

from wngraph.readers.records import FUNCTION_WORD, UNKNOWN_POS
from wngraph.text.spelling import written_form

_POS_LABELS = {
    "n": "n noun nouns prop pn name propn proper-noun m f nt masc fem neut pl subst "
    "sustantivo substantivo nombre nom nomina",
    "v": "v verb verbs vb vt vi vr vti verbo verbe verba",
    "a": "a s adj adjective adjectives adjetivo adjectif adjektiva",
    "r": "r adv adverb adverbs adverbio advérbio adverbe adverbia",
    FUNCTION_WORD: "x prep preposition postp postposition adp pron pronoun conj conjunction art "
    "article det determiner particle contraction prefix suffix affix",
}
_POS_OF_LABEL = {label: pos for pos, labels in _POS_LABELS.items() for label in labels.split()}

_BRACKET = re.compile(r"[\[\](){}<>（）]")
_BETWEEN_WORDS = re.compile(r"[;、，；،]|,(?!\d)|(?<!\d),| / ")
# People also type line breaks, slashes, and the commas and semicolons of their own scripts.
_BETWEEN_TYPED_WORDS = re.compile(r"[\n~\u037e､﹐﹑﹔؛⁏⹁՝߸፣፤፥၊᠂᠈꓾꘍꛵꛶]|(?<=\w\w\w)/(?=\w\w\w)")


def part_of_speech(label: str) -> str:
    """wngraph's letter for a label such as `adj`, `Noun` or `n, masc`."""
    first = label.partition(",")[0].strip(" .").lower().replace(" ", "-")
    return _POS_OF_LABEL.get(first, UNKNOWN_POS)


def without_notes(text: str) -> str:
    """The text outside brackets of any kind. An unclosed note runs to the end."""
    kept, depth, position = [], 0, 0
    for bracket in _BRACKET.finditer(text):
        if depth == 0:
            kept.append(text[position : bracket.start()])
        depth = depth + 1 if bracket[0] in "[({<（" else max(depth - 1, 0)
        position = bracket.end()
    return "".join(kept) + ("" if depth else text[position:])


def split_words(text: str, lang: str) -> list[str]:
    """The distinct words of a list such as `barque {f} (small), bateau`."""
    words = (written_form(part, lang) for part in _BETWEEN_WORDS.split(without_notes(text)))
    return list(dict.fromkeys(word for word in words if any(map(str.isalnum, word))))


def split_typed_words(text: str, lang: str) -> list[str]:
    """The same, for a cell or a field that a person filled."""
    return split_words(_BETWEEN_TYPED_WORDS.sub(";", text), lang)


def confidence_of(text: str) -> float | None:
    """A number from 0 to 1, with a decimal point or comma, if the text is one."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if 0 <= number <= 1 else None
