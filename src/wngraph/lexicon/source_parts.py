"""A chosen set of sources, and the part of the snapshot that each is read into."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cached_property

import numpy as np

from wngraph.errors import StateError
from wngraph.lexicon.lemmas import SynsetLemmas
from wngraph.lexicon.matrices import Array
from wngraph.lexicon.senses import SourceSenses
from wngraph.lexicon.snapshot import Snapshot
from wngraph.lexicon.titles import PageTitles
from wngraph.lexicon.translation_sets import SourceSets
from wngraph.lexicon.wordnet import WordNet
from wngraph.progress import task
from wngraph.store import decisions, lexical
from wngraph.store.database import Database
from wngraph.store.runs import Run, digest
from wngraph.store.sources import LABEL_FORMATS, LOADED, Source, all_sources
from wngraph.store.tables import owned_id
from wngraph.text.languages import ENGLISH
from wngraph.threads import ahead


class SourceParts:
    """Reads only `sources`, whatever else the database holds, and the mapping `built`."""

    def __init__(self, db: Database, sources: Sequence[Source], built: Run | None = None) -> None:
        self.db, self.built = db, built
        self.sources = sorted(
            (source for source in sources if source.format not in LABEL_FORMATS),
            key=lambda source: source.name,
        )

    def require_english(self) -> None:
        if not any(source.is_english for source in self.sources):
            raise StateError("the sources have no English WordNet; add the wordnet `pwn30`")

    def sources_of(self, *kinds: str, lang: str | None = None) -> list[Source]:
        return [s for s in self.sources if s.kind in kinds and lang in (None, *s.languages)]

    def languages_of(self, *kinds: str, lang: str | None = None) -> set[str]:
        return {each for source in self.sources_of(*kinds, lang=lang) for each in source.languages}

    @cached_property
    def english_sources(self) -> list[Source]:
        return [s for s in self.sources_of("wordnet") if s.is_english or ENGLISH in s.languages]

    @cached_property
    def page_sources(self) -> list[str]:
        return [source.name for source in self.sources_of("wikipages")]

    @cached_property
    def text_languages(self) -> set[str]:
        return {lang for source in self.sources for lang in source.text_languages}

    @cached_property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.db)

    @cached_property
    def dependencies(self) -> tuple[list[Source], list[str], str]:
        """All that the numbering of words follows from."""
        sources = [*self.sources_of("wordnet", "translations"), *self._joined_pages]
        return sources, self.page_sources, self._built_state

    @cached_property
    def wordnet(self) -> WordNet:
        return self.snapshot.part("synsets", WordNet, lambda: WordNet.read(self.db), self._defining)

    @cached_property
    def lemmas(self) -> SynsetLemmas:
        def make() -> SynsetLemmas:
            return SynsetLemmas.of(list(map(self._senses, self.english_sources)), len(self.wordnet))

        return self.snapshot.part("lemmas", SynsetLemmas, make, self.english_sources)

    @cached_property
    def page_titles(self) -> PageTitles:
        def make() -> PageTitles:
            pages = lexical.page_names(self.db, self.sources_of("wikipages"))
            return PageTitles.of(pages, self.wordnets())

        sources = [*self.sources_of("wordnet"), *self._joined_pages]
        return self.snapshot.part("titles", PageTitles, make, sources, self.page_sources)

    @cached_property
    def built_senses(self) -> SourceSenses:
        assert self.built
        if self._built_state != self.built.recipe:
            with self.db.exclusive():
                decisions.apply(self.db, self.built)  # In case an import was stopped before it had.
        return SourceSenses.of(lexical.built_senses(self.db, self.built), self.wordnet)

    def wordnets(self) -> list[SourceSenses]:
        _ = self.wordnet.number  # Before the threads race to read it.
        return _each("wordnets", self._senses, self.sources_of("wordnet"))

    def dictionaries(self) -> list[SourceSets]:
        return _each("dictionaries", self._sets, self.sources_of("translations"))

    def set_ids(self, rows: Array) -> list[str]:
        """The TranslationSet nodes of the dictionaries' `member_rows`."""
        sources = self.sources_of("translations")
        starts = np.cumsum([0, *(len(self._sets(source).heads) for source in sources)])
        owners = np.searchsorted(starts, rows, "right") - 1
        numbers = zip(owners.tolist(), (rows - starts[owners]).tolist(), strict=True)
        return [owned_id(sources[owner].name, number) for owner, number in numbers]

    def listed_keys(self, sources: Sequence[Source], lang: str) -> set[str]:
        """The keys of the language's words in those wordnets and dictionaries."""
        spelt = [self._senses(source).spelt for source in sources if source.kind == "wordnet"]
        spelt += [self._sets(source).spelt for source in sources if source.kind == "translations"]
        start = lang + lexical.SEPARATOR
        return {
            x.split(lexical.SEPARATOR)[1] for each in spelt for x in each if x.startswith(start)
        }

    @cached_property
    def _defining(self) -> list[Source]:
        return [source for source in self.sources if source.is_english]

    @cached_property
    def _joined_pages(self) -> list[Source]:
        """Which records are one page depends on all that are loaded, used here or not."""
        loaded = all_sources(self.db) if self.page_sources else []
        return [source for source in loaded if (source.kind, source.state) == ("wikipages", LOADED)]

    @cached_property
    def _built_state(self) -> str:
        if self.built is None:
            return ""
        decided = list(map(asdict, decisions.read(self.db, str(self.built.lang))))
        return digest([self.built.recipe, decided]) if decided else self.built.recipe

    def _senses(self, source: Source) -> SourceSenses:
        return self.snapshot.part(
            f"senses-{digest(source.name)}",
            SourceSenses,
            lambda: SourceSenses.of(lexical.sense_columns(self.db, source), self.wordnet),
            [*self._defining, source],
        )

    def _sets(self, source: Source) -> SourceSets:
        return self.snapshot.part(
            f"sets-{digest(source.name)}",
            SourceSets,
            lambda: SourceSets.of_dictionary(lexical.set_columns(self.db, source)),
            [source],
        )


def _each[T](what: str, read: Callable[[Source], T], sources: Sequence[Source]) -> list[T]:
    parts = []
    with task(f"Reading {what}", len(sources), "sources") as advance:
        for part in ahead(read, sources):
            parts.append(part)
            advance(1)
    return parts
