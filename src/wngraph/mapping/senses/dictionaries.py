"""A language's dictionaries, linked sense by sense, and the links of words that follow."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property

from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.senses import reasons
from wngraph.mapping.senses.judged import THRESHOLD, JudgedSense, dictionaries_of, judged_senses
from wngraph.mapping.senses.linker import Judgement
from wngraph.mapping.senses.ranking import Ranked
from wngraph.readers.dictionaries.equivalents import likely_pos
from wngraph.store import lexical
from wngraph.store.links import LEAST_STORED, Link
from wngraph.store.sense_choices import Outcome, ScoredSynset, SenseChoice
from wngraph.store.sources import Source
from wngraph.text.spelling import match_key

SENSES = "senses"
"""The kind of evidence that its links have."""
_RIVALS_SHOWN = 3
# The title `Crane (bird)` gives a little to every sense of `crane`, the writers too.
_LIKELY_TITLE = 0.3
# With this many of a language's words in other dictionaries or a wordnet, its own dictionary is
# one voice among many. With fewer, the others only add to it.
_WORDS_OF_A_LARGE_LANGUAGE = 5000

type Linked = tuple[list[Link], list[SenseChoice]]


class Dictionaries:
    """The sources that have senses of the language's headwords."""

    def __init__(self, lexicon: Lexicon, lang: str) -> None:
        self._lexicon, self._lang, self.sources = lexicon, lang, dictionaries_of(lexicon, lang)

    @property
    def other_sources(self) -> list[Source]:
        """Those that have words of the language in any other way."""
        every = self._lexicon.sources_of("wordnet", "translations", "wikipages", lang=self._lang)
        # A kaikki file may have translation tables beside its entries.
        return [s for s in every if s not in self.sources or s.rows > s.senses + s.variants]

    @cached_property
    def judged(self) -> list[JudgedSense]:
        return judged_senses(self._lexicon, self._lang, with_range=not self._is_large)

    def beside(self, link_words: Callable[[], list[Link]]) -> Linked:
        """With what the word-level ranker finds, which is run only if it has more to go on."""
        if self._is_large:
            return self._weighed_with(link_words())
        choices = [self._choice(each.node, each.judgement) for each in self.judged]
        needs_pivot = any(each.reason.startswith(reasons.NO_WORDNET) for each in choices)
        pivots = len(self._lexicon.sources_of("translations")) > len(self.sources)
        if not (self.other_sources or (needs_pivot and pivots)):
            return self._links(), choices
        return _surest([*self._links(), *filter(self._adds, link_words())]), choices

    @cached_property
    def _elsewhere(self) -> set[str]:
        return self._lexicon.listed_keys(self.other_sources, self._lang)

    @property
    def _is_large(self) -> bool:
        return len(self._elsewhere) >= _WORDS_OF_A_LARGE_LANGUAGE

    def _links(self) -> list[Link]:
        """A word has each synset as surely as its surest sense has."""
        lexicon, ids = self._lexicon, self._lexicon.wordnet.ids
        gaps = set(lexical.gaps(lexicon.db, lexicon.sources, self._lang))
        found = []
        for _, _, sense, judgement in self.judged:
            for ranked in _stored(judgement):
                named = {judgement.terms[place].lower() for place in ranked.terms}
                via = [lemma for lemma in lexicon.lemmas[ranked.synset] if lemma.lower() in named]
                word, sure = (sense.headword, likely_pos(sense)), ranked.confidence
                found.append(Link(*word, ids[ranked.synset], sure, via, [SENSES], [round(sure, 2)]))
        return _surest(link for link in found if link.synset not in gaps)

    @cached_property
    def _understood(self) -> set[str]:
        """The keys of the words whose glosses a wordnet could be asked about."""
        return {x.key for x in self.judged if not x.judgement.reason.startswith(reasons.NO_WORDNET)}

    def _adds(self, link: Link) -> bool:
        lexicon, key = self._lexicon, match_key(link.word, self._lang)
        if key in self._elsewhere or key not in self._understood:
            return key in lexicon.words.numbers(self._lang) or self._lang in lexicon.text_languages
        # All else that it knows of this word is the bare words of the glosses.
        if link.via:
            return _evidence(link).get("titles", 0) >= _LIKELY_TITLE
        return "titles" in link.evidence or "pages" in link.evidence

    def _weighed_with(self, links: list[Link]) -> Linked:
        """The ranker has heard the senses. Each keeps those of its synsets that were accepted."""
        of_word: dict[str, dict[str, float]] = {}
        for link in links:
            of_word.setdefault(link.word.lower(), {})[link.synset] = link.confidence
        return links, [
            self._weighed(each, of_word.get(each.sense.headword.lower(), {}))
            for each in self.judged
        ]

    def _weighed(self, judged: JudgedSense, confidences: Mapping[str, float]) -> SenseChoice:
        ids, judgement = self._lexicon.wordnet.ids, judged.judgement
        ranked = [
            each._replace(confidence=confidences.get(ids[each.synset], 0))
            for each in _stored(judgement)
        ]
        kept = [each for each in ranked if each.confidence >= THRESHOLD]
        if kept and (kept[0] is not ranked[0] or judgement.outcome != Outcome.LINKED):
            judgement = Judgement(Outcome.LINKED, reasons.CONFIRMED)
        elif not kept and judgement.outcome == Outcome.LINKED:
            judgement = Judgement(Outcome.LEFT_OUT, reasons.UNCONFIRMED)
        ranked.sort(key=lambda each: -each.confidence)
        return self._choice(judged.node, judgement._replace(ranked=ranked))

    def _choice(self, node: str, judgement: Judgement) -> SenseChoice:
        ids = self._lexicon.wordnet.ids
        synsets = [ScoredSynset(ids[each.synset], each.confidence) for each in _stored(judgement)]
        if judgement.outcome == Outcome.LINKED:
            synsets = [each for each in synsets if each.confidence >= THRESHOLD]
        else:
            synsets = synsets[:_RIVALS_SHOWN]
        return SenseChoice(node, judgement.outcome, judgement.reason, synsets, judgement.concept)


def _stored(judgement: Judgement) -> list[Ranked]:
    return [each for each in judgement.ranked if each.confidence >= LEAST_STORED]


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
                sets=first.sets or link.sets,
            )
    return [merged[key] for key in sorted(merged)]


def _evidence(link: Link) -> dict[str, float]:
    return dict(zip(link.evidence, link.strengths, strict=True))
