"""The learned mapping, from sources to links."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wngraph import memory
from wngraph.code_versions import MAPPING
from wngraph.encoder.model import default_encoder
from wngraph.errors import LanguageError
from wngraph.lexicon.matrices import Array
from wngraph.mapping.learned import features, training_sets
from wngraph.mapping.learned.spellings import Spellings
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.mapping.method import Mapping
from wngraph.mapping.page_matrices import PageMatrices, read_matrices, shared_pages
from wngraph.mapping.senses.dictionaries import SENSES, Dictionaries
from wngraph.progress import log, task
from wngraph.settings import choose, converted
from wngraph.store import lexical, models, runs
from wngraph.store.links import KNOWN, LEAST_STORED, Link
from wngraph.store.runs import Run
from wngraph.text.languages import ENGLISH

_LEAST_TEACHERS = 3
# Chosen on the development words of docs/results.md.
_MISSING_PAIR_WEIGHT = 0.3


def _kinds(names: str) -> str:
    kinds = {name.strip().lower() for name in names.split(",")}
    return ",".join(
        sorted(
            choose("kind of evidence", k, {x: x for x in (*features.KINDS, SENSES)}) for k in kinds
        )
    )


@dataclass(frozen=True)
class LearnedSettings:
    without: str | None = converted(_kinds)
    """Kinds of evidence to ignore, with commas between."""


class Learned(Mapping):
    settings_type = LearnedSettings
    needs_text = False
    threshold = 0.5

    def check(self) -> None:
        lexicon, lang = self.lexicon, self.lang
        others = lexicon.languages_of("translations", lang=lang) - {lang}
        reachable = lexicon.languages_of("wordnet") | lexicon.languages_of(
            "translations", lang=ENGLISH
        )
        if others & reachable or lang in lexicon.languages_of("wikipages", "wordnet"):
            return
        if others:
            cause = f"its dictionary is into {', '.join(sorted(others))}, which has no wordnet"
            raise LanguageError(
                f"{lang} cannot be mapped: {cause}. Load one, or a list into English."
            )
        ready = ", ".join(sorted(lexicon.languages_of("translations") - {ENGLISH}))
        advice = f"They have dictionaries for: {ready}." if ready else "See `wngraph load --help`."
        raise LanguageError(f"the sources have no dictionary or Wikipage in {lang}. {advice}")

    def inputs(self) -> list[object]:
        return [default_encoder().sentence_fingerprint]

    @property
    def watched_languages(self) -> list[str]:
        own = self._dictionaries
        if not own or own.other_sources:
            return []
        return sorted({lang for source in own.sources for lang in source.languages} - {ENGLISH})

    @property
    def wants_readings(self) -> bool:
        has_others = not self._dictionaries or bool(self._dictionaries.other_sources)
        return has_others and super().wants_readings

    def link(self, wsd: Run | None) -> list[Link]:
        if not (dictionaries := self._dictionaries):
            return self._link_words(wsd)
        self.choices = dictionaries.choices
        return dictionaries.beside(lambda: self._link_words(wsd))

    @cached_property
    def _dictionaries(self) -> Dictionaries | None:
        """If the language has dictionary senses, those are linked one by one."""
        found = Dictionaries(self.lexicon, self.lang, self.threshold)
        is_ignored = SENSES in (self.settings.without or "").split(",")
        return found if found.sources and not is_ignored else None

    def _link_words(self, wsd: Run | None) -> list[Link]:
        model, corpus = self.model(wsd), self.corpus(wsd, self.lang)
        self.pages = corpus.page_synsets.shape[0] if corpus else 0
        return self.link_with(model, TargetLanguage(self.lexicon, self.lang, corpus))

    def corpus(self, wsd: Run | None, lang: str) -> PageMatrices | None:
        """Without the synsets that the language's own wordnet and dictionary put on the pages."""
        ids = shared_pages(self.lexicon, wsd, lang) if wsd else []
        return (
            read_matrices(self.lexicon, wsd, ids, lang, others_only=True) if wsd and ids else None
        )

    def model(self, wsd: Run | None) -> str:
        """The one that these sources teach, which every language shares, or else the default."""
        from wngraph.mapping.learned import ranker

        if len(training_sets.teachers(self.lexicon)) < _LEAST_TEACHERS:
            log.info("Too few wordnets are loaded to learn from; using the default model")
            return ranker.DEFAULT_MODEL.read_text(encoding="utf-8")
        used = [source.content for source in self.lexicon.sources]
        name = runs.digest([MAPPING.version, self.inputs(), used, wsd and [wsd.recipe, wsd.pages]])
        if not (text := models.read(self.lexicon.db, name)):
            memory.release()
            models.save(self.lexicon.db, name, text := self.learn(wsd))
            memory.release()
        return text

    def learn(self, wsd: Run | None, missing_pair_weight: float = _MISSING_PAIR_WEIGHT) -> str:
        """A pair that a wordnet lacks is not surely wrong, so it weighs less than one it has."""
        from wngraph.mapping.learned import ranker

        languages = training_sets.teachers(self.lexicon)
        log.info("Learning from the wordnets of %s (once)", ", ".join(languages))
        planned = list(training_sets.plan(self.lexicon, languages, lambda x: self.corpus(wsd, x)))
        taken = []
        with task("Learning", len(planned), "training sets") as advance:
            for take in planned:
                taken.append(take())
                advance(1)
        memory.release()
        return ranker.train(taken, missing_pair_weight)

    def link_with(self, model: str, target: TargetLanguage) -> list[Link]:
        from wngraph.mapping.learned import ranker

        log.info("Weighing the evidence for %s words", f"{len(target.keys):,}")
        found = features.gather(target, (self.settings.without or "").split(","))
        confidences = ranker.confidences(model, found)
        ids, number = self.lexicon.wordnet.ids, self.lexicon.wordnet.number
        gaps = [number[s] for s in lexical.gaps(self.lexicon.db, self.lexicon.sources, self.lang)]
        kept = np.flatnonzero((confidences >= LEAST_STORED) & ~np.isin(found.synsets, gaps))
        keys = [target.keys[word] for word in found.words[kept].tolist()]
        spellings = Spellings(target, set(keys))
        loaded = self.lexicon.senses_in(self.lang)
        known = {(sense.key, sense.synset) for sense in loaded}
        links = [
            Link(written, ids[synset][-1], ids[synset], 1.0, [], [KNOWN], [1.0])
            for written, synset in sorted({(sense.written, sense.synset) for sense in loaded})
        ]
        rows = zip(
            keys,
            found.synsets[kept].tolist(),
            confidences[kept].round(3).tolist(),
            _reasons(found, kept),
            strict=True,
        )
        ranked = known | set(zip(keys, found.synsets[kept].tolist(), strict=True))
        shared = _SharedWords(target)
        for key, synset, confidence, (kinds, strengths) in rows:
            if (key, synset) not in known and (spellings.base_of(key), synset) not in ranked:
                links += [
                    Link(word, pos, ids[synset], confidence, shared(key, synset), kinds, strengths)
                    for word, pos in spellings.written(key, synset)
                ]
        return links


def _reasons(found: features.Features, rows: Array) -> list[tuple[list[str], list[float]]]:
    """For each row, the kinds of evidence that speak for it and the strength of each."""
    table = np.array([each[rows] for each in found.reasons.values()], float).T.round(2).tolist()
    kinds = list(found.reasons)
    return [
        ([k for k, v in zip(kinds, row, strict=True) if v > 0], [v for v in row if v > 0])
        for row in table
    ]


class _SharedWords:
    """The English translations that a synset shares with a word."""

    def __init__(self, target: TargetLanguage) -> None:
        self._lemmas = target.lexicon.lemmas
        self._english: dict[str, set[str]] = {}
        rows, words = target.english_translations.tocoo().coords
        for row, key in zip(rows.tolist(), target.lexicon.words.keys.take(words), strict=True):
            self._english.setdefault(target.keys[row], set()).add(key)

    def __call__(self, key: str, synset: int) -> list[str]:
        english = self._english.get(key)
        return [word for word in self._lemmas[synset] if word.lower() in english] if english else []
