"""A language's dictionaries, linked sense by sense, and the links of words that follow."""

from collections.abc import Callable, Iterable
from functools import cached_property

from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.senses.linker import Judgement, SenseLinker
from wngraph.mapping.senses.reasons import NO_WORDNET
from wngraph.readers.dictionaries.equivalents import likely_pos
from wngraph.readers.records import DictionarySense
from wngraph.store import dictionary_senses, lexical
from wngraph.store.links import Link
from wngraph.store.sense_choices import Outcome, ScoredSynset, SenseChoice
from wngraph.store.sources import Source
from wngraph.text.spelling import match_key

SENSES = "senses"
"""The kind of evidence that its links have."""
_RIVALS_SHOWN = 3
# The title `Crane (bird)` gives a little to every sense of `crane`, the writers too.
_LIKELY_TITLE = 0.3


class Dictionaries:
    """The sources that have senses of the language's headwords."""

    def __init__(self, lexicon: Lexicon, lang: str, threshold: float) -> None:
        self._lexicon, self._lang, self._threshold = lexicon, lang, threshold
        self.sources = [source for source in lexicon.sources if lang in source.headword_languages]

    @property
    def other_sources(self) -> list[Source]:
        """Those that have words of the language in any other way."""
        every = self._lexicon.sources_of("wordnet", "translations", "wikipages", lang=self._lang)
        # A kaikki file may have translation tables beside its entries.
        return [s for s in every if s not in self.sources or s.rows > s.senses + s.variants]

    @cached_property
    def choices(self) -> list[SenseChoice]:
        return [self._choice(node, judgement) for node, _, judgement in self._judged]

    @cached_property
    def links(self) -> list[Link]:
        """A word has each synset as surely as its surest sense has."""
        lexicon, ids = self._lexicon, self._lexicon.wordnet.ids
        gaps = set(lexical.gaps(lexicon.db, lexicon.sources, self._lang))
        found = []
        for _, sense, judgement in self._judged:
            for ranked in judgement.ranked:
                named = {judgement.terms[place].lower() for place in ranked.terms}
                via = [lemma for lemma in lexicon.lemmas[ranked.synset] if lemma.lower() in named]
                word, sure = (sense.headword, likely_pos(sense)), ranked.confidence
                found.append(Link(*word, ids[ranked.synset], sure, via, [SENSES], [round(sure, 2)]))
        return _surest(link for link in found if link.synset not in gaps)

    @cached_property
    def _understood(self) -> set[str]:
        """The keys of the words whose glosses a wordnet could be asked about."""
        return {
            match_key(sense.headword, self._lang)
            for _, sense, judgement in self._judged
            if not judgement.reason.startswith(NO_WORDNET)
        }

    def beside(self, link_words: Callable[[], list[Link]]) -> list[Link]:
        """With what the word-level ranker finds, which is run only if it has more to go on."""
        needs_pivot = any(each.reason.startswith(NO_WORDNET) for each in self.choices)
        pivots = len(self._lexicon.sources_of("translations")) > len(self.sources)
        if not (self.other_sources or (needs_pivot and pivots)):
            return self.links
        lexicon, lang = self._lexicon, self._lang
        elsewhere = lexicon.listed_keys(self.other_sources, lang)
        known, has_text = lexicon.words.numbers(lang), lang in lexicon.text_languages

        def adds(link: Link) -> bool:
            key = match_key(link.word, lang)
            if key in elsewhere or key not in self._understood:
                return key in known or has_text
            # All else that it knows of this word is the bare words of the glosses.
            if link.via:
                return _evidence(link).get("titles", 0) >= _LIKELY_TITLE
            return "titles" in link.evidence or "pages" in link.evidence

        return _surest([*self.links, *filter(adds, link_words())])

    @cached_property
    def _judged(self) -> list[tuple[str, DictionarySense, Judgement]]:
        db = self._lexicon.db
        # The wordnets alone, so that an edit to a dictionary outdates nothing in the snapshot.
        linker = SenseLinker(Lexicon(db, self._lexicon.sources_of("wordnet")), self._threshold)
        judged = []
        for source in self.sources:
            stored = [x for x in dictionary_senses.senses(db, source) if x.sense.lang == self._lang]
            judgements = linker.judge([each.sense for each in stored])
            judged += [(*each, found) for each, found in zip(stored, judgements, strict=True)]
        return judged

    def _choice(self, node: str, judgement: Judgement) -> SenseChoice:
        ids = self._lexicon.wordnet.ids
        synsets = [ScoredSynset(ids[each.synset], each.confidence) for each in judgement.ranked]
        if judgement.outcome == Outcome.LINKED:
            synsets = [each for each in synsets if each.confidence >= self._threshold]
        else:
            synsets = synsets[:_RIVALS_SHOWN]
        return SenseChoice(node, judgement.outcome, judgement.reason, synsets, judgement.concept)


def _surest(links: Iterable[Link]) -> list[Link]:
    """One for each word and synset, with every kind of evidence at its strongest."""
    merged: dict[tuple[str, str], Link] = {}
    for link in sorted(links, key=lambda link: (-link.confidence, link.pos)):
        first = merged.setdefault((link.word, link.synset), link)
        if first is not link:
            strengths = _evidence(link) | _evidence(first)
            merged[link.word, link.synset] = first._replace(
                via=list(dict.fromkeys([*first.via, *link.via])),
                evidence=list(strengths),
                strengths=list(strengths.values()),
            )
    return [merged[key] for key in sorted(merged)]


def _evidence(link: Link) -> dict[str, float]:
    return dict(zip(link.evidence, link.strengths, strict=True))
