"""Synonyms from the graph: the other words of the synsets that a word shares with a translation."""

from collections.abc import Sequence
from functools import cache

from wngraph.errors import LanguageError
from wngraph.store import runs, synonyms
from wngraph.store.database import Database
from wngraph.store.freshness import whole_mapping
from wngraph.store.sources import whole_sources
from wngraph.store.synonyms import LinkedSense, SynsetMember
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import match_key
from wngraph.translate.contexts import lemma_keys
from wngraph.translate.synonyms.dictionary import english_key
from wngraph.translate.synonyms.sets import Synonym, SynonymSet, phrase, strongest

_RELATED_WEIGHT = 0.2
_COMPOUND_WEIGHT = 0.01
_PRIOR_POWER = 0.5


class GraphSynonyms:
    def __init__(self, db: Database, lang: str) -> None:
        self._db, self._lang = db, lang
        loaded = any(s.kind == "wordnet" and lang in s.languages for s in whole_sources(db))
        run = runs.latest_mapping(db, lang)
        if not (run or loaded):
            raise LanguageError(
                f"{lang} has no wordnet; run `wngraph build {lang}`, or give --synonyms"
            )
        self._run = whole_mapping(db, lang).id if run else None
        self._senses = cache(self._read_senses)

    def translations(self, word: str) -> list[str]:
        """One English word for each synset: the most used of those that it was mapped through."""

        def label(sense: LinkedSense) -> str:
            via = {each.lower() for each in sense.via}
            return str(min(sense.english, key=lambda e: (e[0].lower() not in via, -e[1], e[0]))[0])

        return list(dict.fromkeys(label(sense) for sense in self._senses(word) if sense.english))

    def sets(self, word: str, translations: Sequence[str], graded: bool) -> list[SynonymSet]:
        senses, keys = self._senses(word), self._keys(word)
        members = synonyms.members_of(self._db, self._lang, self._run, [s.synset for s in senses])
        members = [m for m in members if m.key not in keys and (graded or not m.related)]
        found = []
        for translation in translations:
            shared = _shared(senses, phrase(translation))
            strengths = {sense.synset: _strength(sense) for sense in shared}
            own = _weighted(members, strengths, keys)
            names, prior = [sense.name for sense in shared], sum(strengths.values()) ** _PRIOR_POWER
            found.append(SynonymSet(translation, strongest(own) if graded else own, names, prior))
        return found

    def _read_senses(self, word: str) -> list[LinkedSense]:
        each = (synonyms.senses_of(self._db, self._lang, self._run, k) for k in self._keys(word))
        return list({sense.synset: sense for senses in each for sense in senses}.values())

    def _keys(self, word: str) -> list[str]:
        """A form may be a headword too (`estado`, of `estar`), and then it counts as both."""
        return list(dict.fromkeys([lemma_keys(self._lang)(word), match_key(word, self._lang)]))


def _shared(senses: Sequence[LinkedSense], english: str) -> list[LinkedSense]:
    """The senses that have this English word or, failing that, another form of it."""
    for form in (str.lower, lemma_keys(ENGLISH), english_key):
        if found := [s for s in senses if any(form(w) == form(english) for w, _ in s.english)]:
            return found
    return []


def _strength(sense: LinkedSense) -> float:
    return float((sense.confidence + 0.01) * (1 + sum(n for _, n in sense.english)) ** 0.5)


def _weighted(
    members: Sequence[SynsetMember], strengths: dict[str, float], keys: Sequence[str]
) -> list[Synonym]:
    best: dict[str, Synonym] = {}
    for each in members:
        if each.synset in strengths:
            weight = strengths[each.synset] * (each.confidence + 0.01) / each.senses
            weight *= _RELATED_WEIGHT if each.related else 1
            # `banco de arena` fits wherever `banco` does, whatever that means there.
            weight *= 1 if set(keys).isdisjoint(each.key.split()) else _COMPOUND_WEIGHT
            if each.key not in best or weight > best[each.key].weight:
                best[each.key] = Synonym(each.word, weight, each.senses)
    return list(best.values())
