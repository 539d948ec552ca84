"""What every disambiguation method is and shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

import numpy as np

from wngraph.errors import LanguageError
from wngraph.lexicon.candidates import Candidates, Floats, Ints
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array
from wngraph.lexicon.words import UNKNOWN
from wngraph.settings import converted
from wngraph.store.pages import Page, Reading
from wngraph.text.languages import ENGLISH, language_tag
from wngraph.wsd.engines import Engine
from wngraph.wsd.graph import Graph


class PageWords(NamedTuple):
    langs: Array
    keys: Array
    numbers: Ints
    """In the lexicon."""

    def at(self, places: Array) -> PageWords:
        return PageWords(self.langs[places], self.keys[places], self.numbers[places])


class ChosenSenses(NamedTuple):
    words: PageWords
    synsets: Ints
    scores: Floats


def _language_list(codes: str) -> str:
    return ",".join(sorted({ENGLISH, *map(language_tag, filter(None, codes.split(",")))}))


@dataclass(frozen=True)
class LanguageSettings:
    languages: str | None = converted(_language_list)
    """The languages to read, if not all. English is always one."""


class Method(ABC):
    """Built once for a run. `read` is then called from several threads."""

    settings_type: ClassVar[type[Any]] = LanguageSettings
    """A frozen dataclass whose fields all have defaults."""
    uses_page_rank: ClassVar[bool] = True
    reads_outlines: ClassVar[bool] = False
    """Whether its words are those of titles, links and categories, and not of the text."""
    is_portable = True
    """Whether `read` needs no database, so that other processes can run it."""
    reads_languages_of: ClassVar[tuple[str, ...]] = ("wordnet",)
    """The kinds of source that make a language of use to it."""

    def __init__(self, lexicon: Lexicon, engine: Engine, settings: Any) -> None:
        self.lexicon, self.engine, self.settings = lexicon, engine, settings
        # These travel to other processes, which have no lexicon.
        self.synset_ids, self.words = lexicon.wordnet.ids, lexicon.words
        self.prior = lexicon.wordnet_prior

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"lexicon": None}

    def candidates_of(self, lang: str, keys: Iterable[str]) -> Candidates:
        return self.prior.look_up(self.words.find_all(lang, keys))[0]

    def words_in(self, lang: str, keys: Collection[str]) -> PageWords:
        named = np.fromiter(keys, object, len(keys))
        return PageWords(np.full(len(keys), lang, object), named, self.words.find_all(lang, keys))

    def listed(self, page: Page, is_listed: Callable[[Ints], Array]) -> PageWords:
        """The page's words that `is_listed` marks by their numbers, with English ones first."""
        languages = [ENGLISH, *sorted(page.bags.keys() - {ENGLISH})]
        parts = (self.words_in(lang, page.bags.get(lang, ())) for lang in languages)
        words = PageWords(*map(np.concatenate, zip(*parts, strict=True)))
        return words.at((words.numbers != UNKNOWN) & is_listed(words.numbers))

    @classmethod
    def languages(cls, lexicon: Lexicon, settings: Any) -> set[str]:
        """The languages whose articles' lemmas it reads."""
        usable = lexicon.text_languages & lexicon.languages_of(*cls.reads_languages_of)
        asked = set(settings.languages.split(",")) if settings.languages else usable
        if lacking := sorted(asked - usable - {ENGLISH}):
            needs = " or ".join(cls.reads_languages_of)
            raise LanguageError(f"{lacking[0]} needs both Wikipage text and a {needs} source")
        return asked & usable

    @classmethod
    def inputs(cls, settings: Any) -> list[str]:
        """Fingerprints of what its results depend on beside sources and settings."""
        return []

    @classmethod  # noqa: B027
    def prepare(cls, lexicon: Lexicon, pages: int) -> None:
        """Begin what reading so many will need, before the method is made."""

    def warm_up(self, pages: int) -> None:  # noqa: B027
        """Compute at once what reading so many would compute bit by bit."""

    @abstractmethod
    def read(self, pages: Sequence[Page]) -> list[Reading]:
        """A reading for each page, empty if none of its words has a candidate."""

    def reading(self, page: Page, words: PageWords, synsets: Ints, scores: Floats) -> Reading:
        chosen = list(map(self.synset_ids.__getitem__, synsets.tolist()))
        return Reading(page.id, words.langs.tolist(), words.keys.tolist(), chosen, scores.tolist())


class PageGraph(NamedTuple):
    """Its vertices are the words, and then the synsets."""

    graph: Graph
    words: PageWords
    synsets: Ints
    candidates: Candidates


class GraphMethod(Method):
    """One that ranks a single graph for each page, which can be drawn."""

    @abstractmethod
    def rank(self, pages: Sequence[Page]) -> list[tuple[PageGraph, Floats]]:
        """Each page's graph, and its vertices' scores."""
