"""What an analyser of text needs to know of a language."""

from dataclasses import dataclass

import numpy as np

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array, joined
from wngraph.lexicon.strings import StringLists, Strings
from wngraph.store import lexical
from wngraph.store.sources import Source
from wngraph.text.analyser import Analyser, Vocabulary


def vocabulary_sources(lexicon: Lexicon, lang: str) -> list[Source]:
    return lexicon.sources_of("wordnet", "translations", "lemmas", "stopwords", lang=lang)


def vocabulary_of(lexicon: Lexicon, lang: str, spellings: Array | None = None) -> Vocabulary:
    """Of those spellings, or else of all that the wordnets and dictionaries have."""
    words, function_words = lexicon.words, lexicon.function_words
    if spellings is None:
        listed = [sets.member_spellings for sets in (lexicon.tables, function_words)]
        spellings = joined([lexicon.sense_table.spellings, *listed])
    is_own, span = words.is_in(lang), words.span(lang)
    is_used = np.zeros(len(words.word_of), bool)
    is_used[spellings] = True
    used = np.flatnonzero(is_used & is_own[words.word_of])
    keys = words.keys.between(span.start, span.stop)

    def keys_of(numbers: Array) -> list[str]:
        return [keys[number] for number in (numbers - span.start).tolist()]

    vocabulary = Vocabulary(
        lang,
        dict(zip(keys_of(words.word_of[used]), words.spellings.take(used), strict=True)),
        set(keys_of(function_words.member_words[is_own[function_words.member_words]])),
    )
    for source in lexicon.sources_of("lemmas", lang=lang):
        vocabulary.lemma_table.update(lexical.word_forms(lexicon.db, source))
    for source in lexicon.sources_of("stopwords", lang=lang):
        stop_words = {form for form, _ in lexical.word_forms(lexicon.db, source)}
        vocabulary.stop_list = stop_words | (vocabulary.stop_list or set())
    return vocabulary


@dataclass(frozen=True, eq=False)
class _PhraseStarts:
    starts: Strings
    keys: StringLists


def sense_analyser(lexicon: Lexicon, lang: str) -> Analyser:
    """For the words that have senses. A dictionary's other phrases would hide some of those."""
    spellings = joined([lexicon.sense_table.spellings, lexicon.built_table.spellings])
    vocabulary = vocabulary_of(lexicon, lang, spellings)

    def make() -> _PhraseStarts:
        found = Analyser(vocabulary, {}).phrases_by_start()
        return _PhraseStarts(Strings.of(list(found)), StringLists.of(list(found.values())))

    sources, *also = lexicon.dependencies
    sources = [*sources, *lexicon.sources_of("lemmas", "stopwords", lang=lang)]
    kept = lexicon.snapshot.part("phrase-starts", _PhraseStarts, make, sources, *also, lang)
    return Analyser(vocabulary, dict(zip(kept.starts, kept.keys, strict=True)))
