"""A language's stored dictionary senses, each with what the linker makes of it."""

from collections.abc import Container
from typing import NamedTuple

from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.senses.linker import Judgement, SenseLinker
from wngraph.readers.records import DictionarySense, Variant
from wngraph.store import dictionary_senses
from wngraph.store.sources import Source
from wngraph.text.spelling import match_key

THRESHOLD = 0.5
"""The least confidence of an accepted link, in every language."""


class JudgedSense(NamedTuple):
    node: str
    """The id of its TranslationSet."""
    key: str
    """Its headword's."""
    sense: DictionarySense
    judgement: Judgement


def dictionaries_of(lexicon: Lexicon, lang: str) -> list[Source]:
    """The sources that have senses of the language's headwords."""
    return [source for source in lexicon.sources if lang in source.headword_languages]


def judged_senses(
    lexicon: Lexicon,
    lang: str,
    *,
    keys: Container[str] | None = None,
    with_range: bool = False,
    unaided: bool = False,
) -> list[JudgedSense]:
    """In the dictionaries' order: all, or those of the words with these `keys`."""
    judged: list[JudgedSense] = []
    if not (sources := dictionaries_of(lexicon, lang)):
        return judged
    # The wordnets alone, so that an edit to a dictionary outdates nothing in the snapshot.
    wordnets = Lexicon(lexicon.db, lexicon.sources_of("wordnet"))
    linker = SenseLinker(wordnets, THRESHOLD, unaided=unaided)
    for source in sources:
        stored = [
            (node, key, sense)
            for node, sense in dictionary_senses.senses(lexicon.db, source)
            if sense.lang == lang
            for key in [match_key(sense.headword, lang)]
            if keys is None or key in keys
        ]
        judgements = linker.judge([sense for *_, sense in stored], with_range=with_range)
        judged += [JudgedSense(*x, found) for x, found in zip(stored, judgements, strict=True)]
    return judged


def variants_of(lexicon: Lexicon, lang: str) -> list[Variant]:
    return [
        variant
        for source in dictionaries_of(lexicon, lang)
        for variant in dictionary_senses.variants(lexicon.db, source)
        if variant.lang == lang
    ]
