"""Words that say nothing about what a text means."""

from collections.abc import Set

import stopwordsiso

from wngraph.text.languages import ENGLISH, base_language
from wngraph.text.spelling import match_key

# English needs its own list: WordNet has `in` (inch), `he` (helium) and `was` (Washingtons).
_ENGLISH = """
    a about above across after again against all along already also although always am among an and
    another any anyone anything are around as at be because been before behind being below beside
    between beyond both but by can cannot could d did didn do does doesn doing don done down during
    each either else etc even ever every everyone everything few for from had has have having he
    her here hers herself him himself his how however i if in into is isn it its itself just ll m
    many may me might more most much must my myself neither no nor not of off on onto only or other
    our ours out over per re s several shall she should since so some someone something such t than
    that the their theirs them themselves then there these they this those though through
    throughout thus to too toward towards under until up upon us ve very via was wasn we were what
    when where whereas whether which while who whom whose why will with within without would yet
    you your yours
"""


def default_stop_words(lang: str, content_words: Set[str]) -> set[str]:
    """Keys of the published stop list, less those that the lexicon knows only as content words.

    The published lists also hold frequent nouns (Spanish `sal`, Russian `отец`), and a wordnet
    must not lose them.
    """
    if base_language(lang) == ENGLISH:
        return set(_ENGLISH.split())
    listed = stopwordsiso.stopwords(base_language(lang))
    return {match_key(word, lang) for word in listed} - content_words
