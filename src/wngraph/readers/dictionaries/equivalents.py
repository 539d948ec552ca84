"""A dictionary sense as plain translations, for the methods that know only words."""

from wngraph.readers.records import UNKNOWN_POS, DictionarySense
from wngraph.text.glosses import bare_words, implied_pos
from wngraph.text.spelling import written_form


def gloss_words(sense: DictionarySense) -> dict[str, list[str]]:
    """By language: the bare words of its gloss, or else of its definition or reversals."""
    return {
        lang: list(
            dict.fromkeys(filter(None, (written_form(x, lang) for x in bare_words(text, lang))))
        )
        for lang, text in _meanings(sense).items()
    }


def likely_pos(sense: DictionarySense) -> str:
    """Where the dictionary gives no part of speech, a gloss such as `to walk` may."""
    if sense.category is not None:
        return sense.pos
    implied = (implied_pos(text, lang) for lang, text in _meanings(sense).items())
    return next((pos for pos in implied if pos != UNKNOWN_POS), UNKNOWN_POS)


def _meanings(sense: DictionarySense) -> dict[str, str]:
    meanings = sense.reversals | sense.definitions | sense.glosses
    meanings.pop(sense.lang, None)
    return meanings
