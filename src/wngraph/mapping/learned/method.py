"""The learned mapping, from sources to links."""

from dataclasses import dataclass
from functools import cached_property

from wngraph import memory
from wngraph.code_versions import MAPPING
from wngraph.encoder.model import default_encoder
from wngraph.errors import LanguageError
from wngraph.lexicon.matrices import Array, values_at
from wngraph.mapping.learned import features, second_pass, training_sets
from wngraph.mapping.learned.features import Features
from wngraph.mapping.learned.links import links_of
from wngraph.mapping.learned.own_wordnet import hidden_halves, reranked
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.mapping.method import Mapping
from wngraph.mapping.page_matrices import PageMatrices, read_matrices, shared_pages
from wngraph.mapping.senses.dictionaries import SENSES, Dictionaries
from wngraph.mapping.senses.judged import THRESHOLD, dictionaries_of, variants_of
from wngraph.progress import log, task
from wngraph.settings import choose, converted
from wngraph.store import models, runs
from wngraph.store.links import Link
from wngraph.store.runs import Run
from wngraph.text.languages import ENGLISH

_LEAST_TEACHERS = 3


def _kinds(names: str) -> str:
    kinds = {name.strip().lower() for name in names.split(",")}
    known = {kind: kind for kind in features.KINDS}
    return ",".join(sorted(choose("kind of evidence", kind, known) for kind in kinds))


@dataclass(frozen=True)
class LearnedSettings:
    without: str | None = converted(_kinds)
    """Kinds of evidence to ignore, with commas between."""


class Learned(Mapping):
    settings_type = LearnedSettings
    needs_text = False
    threshold = THRESHOLD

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
        return has_others and "pages" not in self._without and super().wants_readings

    def link(self, wsd: Run | None) -> list[Link]:
        if not (dictionaries := self._dictionaries):
            return self._link_words(wsd)
        links, self.choices = dictionaries.beside(lambda: self._link_words(wsd))
        return links

    @property
    def _without(self) -> list[str]:
        return (self.settings.without or "").split(",")

    @cached_property
    def _dictionaries(self) -> Dictionaries | None:
        """If the language has dictionary senses, those are linked one by one."""
        found = Dictionaries(self.lexicon, self.lang)
        return found if found.sources and SENSES not in self._without else None

    def _link_words(self, wsd: Run | None) -> list[Link]:
        model, target = self.model(), self.target(wsd)
        self.pages = target.corpus.page_synsets.shape[0] if target.corpus else 0
        return self.link_with(model, target)

    def target(self, wsd: Run | None) -> TargetLanguage:
        senses = self._dictionaries.judged if self._dictionaries else ()
        variants = variants_of(self.lexicon, self.lang)
        return TargetLanguage(self.lexicon, self.lang, self._corpus(wsd), senses, variants)

    def _corpus(self, wsd: Run | None) -> PageMatrices | None:
        """Without the synsets that the language's own words were given on the pages."""
        if "pages" in self._without:
            return None
        if not (wsd and (ids := shared_pages(self.lexicon, wsd, self.lang))):
            return None
        return read_matrices(self.lexicon, wsd, ids, self.lang, others_only=True)

    def model(self) -> str:
        """The one that these sources teach, which every language shares, or else the default."""
        from wngraph.mapping.learned import ranker

        lexicon, teachers = self.lexicon, training_sets.teachers(self.lexicon)
        lacks_senses = self._dictionaries and not any(dictionaries_of(lexicon, x) for x in teachers)
        if len(teachers) < _LEAST_TEACHERS or lacks_senses:
            log.info("Too little is loaded to learn from; using the default model")
            return ranker.DEFAULT_MODEL.read_text(encoding="utf-8")
        name = runs.digest([MAPPING.version, self.inputs(), [x.content for x in lexicon.sources]])
        if not (text := models.read(lexicon.db, name)):
            memory.release()
            models.save(lexicon.db, name, text := self.learn(teachers))
            memory.release()
        return text

    def learn(self, teachers: list[str]) -> str:
        from wngraph.mapping.learned import ranker

        log.info("Learning from the wordnets of %s (once)", ", ".join(teachers))
        planned, taken = list(training_sets.plan(self.lexicon, teachers)), []
        with task("Learning", len(planned), "training sets") as advance:
            for take in planned:
                taken.append(take())
                advance(1)
        memory.release()
        return ranker.train(taken)

    def link_with(self, model: str, target: TargetLanguage) -> list[Link]:
        from wngraph.mapping.learned import audit, ranker

        def weighed(target: TargetLanguage, found: Features, adapted: str = model) -> Array:
            chances = ranker.confidences(model, found)
            is_known = values_at(target.known, found.words, found.synsets) > 0
            if adapted != model:
                chances = reranked(found, chances, ranker.confidences(adapted, found), is_known)
            chances[is_known] = 1
            return second_pass.confidences(self.lexicon, found, chances, has_voters=has_voters)

        adapted, has_voters = model, len(training_sets.teachers(self.lexicon)) >= _LEAST_TEACHERS
        if halves := hidden_halves(target, self._without):
            # By the shared model, since the adapted one has seen the links that are checked.
            self.doubts = audit.doubts(
                target, halves, [weighed(x.target, x.features) for x in halves]
            )
            adapted = ranker.adapted(model, [half.training_set() for half in halves])
            del halves
        log.info("Weighing the evidence for %s words", f"{len(target.keys):,}")
        found = features.gather(target, self._without)
        return links_of(target, found, weighed(target, found, adapted))
