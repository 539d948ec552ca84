"""Choosing translations: synonyms from one source, tried in context by one scorer."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wngraph.errors import LanguageError, WngraphError
from wngraph.progress import task
from wngraph.readers import arpa
from wngraph.readers import choices as choice_lists
from wngraph.readers.instances import Instance
from wngraph.readers.senseval import key_field
from wngraph.settings import choose
from wngraph.store.database import Database
from wngraph.text.languages import ENGLISH, language_tag
from wngraph.text.spelling import match_key
from wngraph.translate.contexts import Window, context_of, lemma_keys, marked_word, window_named
from wngraph.translate.decisions import decision_named
from wngraph.translate.ranking import Ranking, rank
from wngraph.translate.reading import existing, reading
from wngraph.translate.scorers.backoff import BackoffModel
from wngraph.translate.scorers.corpus import text_counts, wikipage_counts
from wngraph.translate.scorers.masked import MaskedModel
from wngraph.translate.scorers.scorer import Fits, Scorer
from wngraph.translate.scorers.search import SearchCounts
from wngraph.translate.scorers.table import CountTable
from wngraph.translate.synonyms.dictionary import BilingualDictionary
from wngraph.translate.synonyms.graph import GraphSynonyms
from wngraph.translate.synonyms.sets import FILTERS, SynonymSet, SynonymSource
from wngraph.translate.synonyms.thesaurus import ListedSynonyms, Thesaurus

File = Path | str

_POS_SUFFIX = re.compile(r"[.-][nvar]$")


class Setting(NamedTuple):
    """None stands for what suits the scorer."""

    window: str | None = None
    sets: str = "all"
    decision: str | None = None


class Translator:
    """Ranks the English translations of one language's words. Files are read on first use.

    Synonyms come from `synonyms` and `dictionary` or, without either, from the graph in `db`.
    Probabilities come from one of `ngrams`, `text`, `search`, `masked_lm` and `scorer` or,
    without any, from the Wikipages in `db`.
    """

    def __init__(
        self,
        lang: str,
        *,
        db: Database | None = None,
        choices: File | None = None,
        synonyms: File | Sequence[File] = (),
        dictionary: File | None = None,
        ngrams: File | None = None,
        text: File | None = None,
        search: File | None = None,
        masked_lm: str | None = None,
        scorer: Scorer | None = None,
    ) -> None:
        self.lang = lang = language_tag(lang)
        if lang == ENGLISH:
            raise LanguageError("translations are into English; name the language of the text")
        self._db = db
        self._books = list(map(existing, [synonyms] if isinstance(synonyms, File) else synonyms))
        self._dictionary = existing(dictionary) if dictionary else None
        if (self._books or dictionary) and not choices:
            raise WngraphError("give --choices too; only the graph can do without them")
        self._choices = _read_choices(existing(choices), lang) if choices else None
        if sum(map(bool, (ngrams, text, search, masked_lm, scorer))) > 1:
            raise WngraphError("give just one of --ngrams, --text, --search and --masked-lm")
        self._make_scorer: Callable[[], Scorer]
        if ngrams or text:
            path, read = existing(ngrams or text or ""), _read_ngrams if ngrams else text_counts
            self._make_scorer = lambda: read(path, lang)
        elif masked_lm:
            self._make_scorer = lambda: MaskedModel(masked_lm, lang)
        else:
            ready = SearchCounts(existing(search), lang) if search else scorer
            self._make_scorer = lambda: ready or wikipage_counts(self._database(), lang)
        self._sets = cache(self._find_sets)

    @cached_property
    def scorer(self) -> Scorer:
        return self._make_scorer()

    @cached_property
    def source(self) -> SynonymSource:
        if not (self._books or self._dictionary):
            return GraphSynonyms(self._database(), self.lang)
        books = [Thesaurus(path, self.lang) for path in self._books]
        if not (self._dictionary or all(book.has_english for book in books)):
            raise WngraphError("Cilin has no English in it; give --dictionary too")
        return ListedSynonyms(books, BilingualDictionary(self._dictionary, self.lang), self.lang)

    def load(self) -> None:
        """Read the files now: the synonyms first, since their faults show sooner."""
        _ = self.source, self.scorer

    def sentence(
        self,
        text: str,
        *,
        window: str | None = None,
        sets: str = "all",
        decision: str | None = None,
    ) -> Ranking:
        """Rank the translations of the word in square brackets."""
        instance = marked_word(text)
        if not self._translations(self._lemma(instance)):
            where = "the list of choices" if self._choices else f"the {self.lang} wordnet"
            raise WngraphError(f"{instance.word!r} is not in {where}")
        return self.instances([instance], window=window, sets=sets, decision=decision)[0]

    def instances(
        self,
        instances: Sequence[Instance],
        *,
        window: str | None = None,
        sets: str = "all",
        decision: str | None = None,
    ) -> list[Ranking]:
        """A ranking for each instance, in order. Their senses are not looked at."""
        return self.compare(instances, [Setting(window, sets, decision)])[0]

    def compare(
        self, instances: Sequence[Instance], settings: Sequence[Setting]
    ) -> list[list[Ranking]]:
        """Each setting's rankings. Settings with one window share their probabilities."""
        for window, sets, decision in settings:  # Before any file is read.
            window_named(window or Scorer.window)
            decision_named(decision or Scorer.decision)
            choose("kind of synonym set", sets.lower(), FILTERS)
        places = defaultdict(list)
        for place, instance in enumerate(instances):
            places[self._lemma(instance)].append(place)
        results = [[Ranking(each.word, each.id, []) for each in instances] for _ in settings]
        known = {word: own for word, own in places.items() if self._translations(word)}
        if known:
            self.load()
        with task("Translating", sum(map(len, known.values())), "instances") as advance:
            for word, own in known.items():
                uses = [instances[place] for place in own]
                for result, rankings in zip(results, self._rank(word, uses, settings), strict=True):
                    for place, ranking in zip(own, rankings, strict=True):
                        result[place] = ranking
                advance(len(own))
        return results

    def _rank(
        self, word: str, uses: Sequence[Instance], settings: Sequence[Setting]
    ) -> Iterator[list[Ranking]]:
        scorer, contexts = self.scorer, [context_of(use, self.lang) for use in uses]
        plans, wanted = [], defaultdict[Window, dict[str, None]](dict)
        for setting in settings:
            window = window_named(setting.window or scorer.window)
            decision = decision_named(setting.decision or scorer.decision)
            sets = [
                each._replace(synonyms=list(filter(FILTERS[setting.sets.lower()], each.synonyms)))
                for each in self._sets(word, decision.graded)
            ]
            wanted[window].update((s.word, None) for each in sets for s in each.synonyms)
            plans.append((window, decision, sets))
        nothing = Fits(np.zeros((len(uses), 0)), np.zeros((len(uses), 0), bool))
        fits = {}
        for window, decision, sets in plans:
            words = list(wanted[window])
            if window not in fits:
                fits[window] = scorer.fits(contexts, words, window) if words else nothing
            ranked = rank(sets, words, fits[window], scorer, decision)
            yield [Ranking(use.word, use.id, each) for use, each in zip(uses, ranked, strict=True)]

    def _find_sets(self, word: str, graded: bool) -> list[SynonymSet]:
        return self.source.sets(_POS_SUFFIX.sub("", word), self._translations(word), graded)

    def _lemma(self, instance: Instance) -> str:
        """The first of the instance's names and forms that has translations."""
        forms = [instance.word, _POS_SUFFIX.sub("", instance.word), instance.head]
        keys = [match_key(form, self.lang) for form in forms]
        found = next(filter(self._translations, keys), None)
        return found or lemma_keys(self.lang)(instance.head)

    def _translations(self, key: str) -> list[str]:
        if self._choices is not None:
            return self._choices.get(key, [])
        return self.source.translations(key) if isinstance(self.source, GraphSynonyms) else []

    def _database(self) -> Database:
        if self._db is None:
            raise WngraphError("give db, or both a source of synonyms and one of probabilities")
        return self._db


def _read_choices(path: Path, lang: str) -> dict[str, list[str]]:
    choices: dict[str, dict[str, str]] = defaultdict(dict)
    with reading(path) as document:
        for word, translation in choice_lists.read(document):
            choices[match_key(word, lang)].setdefault(key_field(translation), translation)
    return {key: sorted(each.values()) for key, each in choices.items()}


def _read_ngrams(path: Path, lang: str) -> Scorer:
    return BackoffModel(path, lang) if arpa.is_arpa(path) else CountTable(path, lang)
