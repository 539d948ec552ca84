"""What every mapping method is."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from wngraph.errors import LanguageError
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.page_matrices import shared_pages
from wngraph.store.audit import Doubt
from wngraph.store.links import Link
from wngraph.store.runs import Run
from wngraph.store.sense_choices import SenseChoice
from wngraph.text.languages import ENGLISH


@dataclass(frozen=True)
class NoSettings:
    pass


class Mapping(ABC):
    """Links one language's words to synsets."""

    settings_type: ClassVar[type[Any]] = NoSettings
    uses_readings: ClassVar[bool] = True
    needs_text: ClassVar[bool] = True
    """If not, it uses readings only where the sources have text."""
    threshold: ClassVar[float] = 0
    """The least confidence of the links that it accepts."""

    def __init__(self, lexicon: Lexicon, lang: str, settings: Any, engine: str = "gds") -> None:
        self.lexicon, self.lang, self.settings, self.engine = lexicon, lang, settings, engine
        self.pages = 0
        """How many pages `link` used."""
        self.choices: list[SenseChoice] = []
        """What `link` made of each dictionary sense, if it goes sense by sense."""
        self.doubts: list[Doubt] = []
        """What `link` found against the links of the language's own wordnet."""

    def check(self) -> None:
        """Fail unless the sources have what it needs: here, a dictionary and text."""
        translated = self.lexicon.languages_of("translations", lang=ENGLISH) - {ENGLISH}
        ready = ", ".join(sorted(translated & self.lexicon.text_languages))
        others = f"They are enough for: {ready}." if ready else "See `wngraph load --help`."
        if self.lang not in translated:
            lacking = f"dictionary between {self.lang} and English"
            raise LanguageError(f"the sources have no {lacking}. {others}")
        if self.lang not in self.lexicon.text_languages:
            raise LanguageError(f"the sources have no Wikipage text in {self.lang}. {others}")

    def inputs(self) -> list[object]:
        """What its results depend on beside sources, readings, settings and code."""
        return []

    @property
    def wants_readings(self) -> bool:
        return self.uses_readings and (self.needs_text or ENGLISH in self.lexicon.text_languages)

    @property
    def watched_languages(self) -> list[str]:
        """If it names any, a source in none of them cannot change its results."""
        return []

    @abstractmethod
    def link(self, wsd: Run | None) -> list[Link]:
        """`wsd` is the disambiguation to use, for a method that uses one."""

    def shared_pages(self, wsd: Run | None) -> list[str]:
        found = shared_pages(self.lexicon, wsd, self.lang)
        if not found:
            raise LanguageError(f"no page that was read has text in both {self.lang} and English")
        self.pages = len(found)
        return found
