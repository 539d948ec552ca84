"""The four generators of Kopeć, Młodzki and Przepiórkowski, sections 2.4 to 2.7."""

from collections import Counter
from dataclasses import dataclass

from wngraph.classifier.contexts import WIDEST_WINDOW, ContextWord, KeywordContext
from wngraph.classifier.features.generator import FeatureGenerator, Values, one_of
from wngraph.classifier.features.tags import categories, coarse_pos
from wngraph.settings import between


@dataclass(frozen=True)
class Thematic(FeatureGenerator):
    """The words near the keyword, in any order."""

    name = "thematic"
    window: int = between(1, WIDEST_WINDOW, default=25)
    lemmas: bool = True
    weighting: str = one_of("presence", "tf-idf")
    stop_words: bool = True
    """Whether they and punctuation count, as they do in the paper."""

    @property
    def uses_idf(self) -> bool:
        return self.weighting == "tf-idf"

    def values(self, context: KeywordContext) -> Values:
        words = [
            word.lemma if self.lemmas else word.form
            for _, word in context.around(self.window)
            if self.stop_words or word.is_content
        ]
        return dict(Counter(words)) if self.uses_idf else dict.fromkeys(words, 1.0)


@dataclass(frozen=True)
class _Structural(FeatureGenerator):
    window: int = between(1, WIDEST_WINDOW, default=2)
    weighting: str = one_of("presence", "idf")
    fading: bool = False
    """Whether a value is divided by its distance from the keyword."""

    @property
    def uses_idf(self) -> bool:
        return self.weighting == "idf"

    def values(self, context: KeywordContext) -> Values:
        return {
            f"{name}{offset:+}": 1 / abs(offset) if self.fading else 1.0
            for offset, word in context.around(self.window)
            for name in self.names_of(word)
        }

    def names_of(self, word: ContextWord) -> tuple[str, ...]:
        raise NotImplementedError


@dataclass(frozen=True)
class StructuralWords(_Structural):
    """The word at each position."""

    name = "structural1"
    lemmas: bool = True

    def names_of(self, word: ContextWord) -> tuple[str, ...]:
        return (word.lemma if self.lemmas else word.form,)


@dataclass(frozen=True)
class StructuralTags(_Structural):
    """The tag at each position. A word with no tag gives its shape."""

    name = "structural2"
    tagset: str = one_of("full", "coarse")

    def names_of(self, word: ContextWord) -> tuple[str, ...]:
        if word.tag is None:
            return (word.shape,)
        return (coarse_pos(word.tag), *(categories(word.tag) if self.tagset == "full" else ()))


@dataclass(frozen=True)
class Keyword(FeatureGenerator):
    """The ambiguous word itself."""

    name = "keyword"
    pos: bool = True
    morphology: bool = True
    capitalised: bool = True
    form: bool = True

    def values(self, context: KeywordContext) -> Values:
        word, names = context.keyword, []
        if self.pos and word.tag:
            names.append(coarse_pos(word.tag))
        if self.morphology:
            names += categories(word.tag) if word.tag else [word.shape]
        if self.capitalised and word.written[0].isupper():
            names.append("capitalised")
        if self.form:
            names.append(f"={word.form}")
        return dict.fromkeys(names, 1.0)
