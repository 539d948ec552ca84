"""Generators that the paper lacks, for the linear learners."""

from dataclasses import dataclass
from functools import lru_cache

import regex

from wngraph.classifier.contexts import WIDEST_WINDOW, ContextWord, KeywordContext
from wngraph.classifier.features.generator import FeatureGenerator, Values
from wngraph.settings import between
from wngraph.text.tokens import is_word

_IDEOGRAPH = regex.compile(r"\p{Han}")
# Round values. The spans are those of Lee and Ng (2002) that cover several words.
_LETTERS_A_RUN = 4
_FADING_POWER = -0.5
_COLLOCATION_SPANS = [(-2, -1), (-1, 1), (1, 2), (-3, -1), (-2, 1), (-1, 2), (1, 3)]
_COLLOCATION_REACH = max(last for _, last in _COLLOCATION_SPANS)


@dataclass(frozen=True)
class Nearby(FeatureGenerator):
    """Lemmas, each weighted by how near it comes to the keyword."""

    name = "nearby"
    window: int = between(1, WIDEST_WINDOW, default=50)

    def values(self, context: KeywordContext) -> Values:
        return {
            word.lemma: abs(offset) ** _FADING_POWER
            for offset, word in _nearest_last(context, self)
        }


@dataclass(frozen=True)
class Letters(Nearby):
    """Runs of four letters, or single ideographs. They match words that share a root."""

    name = "letters"

    def values(self, context: KeywordContext) -> Values:
        values: Values = {}
        for offset, word in _nearest_last(context, self):
            values.update(dict.fromkeys(_runs(word.form), abs(offset) ** _FADING_POWER))
        return values


@dataclass(frozen=True)
class Collocations(FeatureGenerator):
    """The lemmas of each stretch of two to four words that holds or touches the keyword."""

    name = "collocations"

    def values(self, context: KeywordContext) -> Values:
        lemmas = {offset: word.lemma for offset, word in context.around(_COLLOCATION_REACH)}
        return {
            " ".join([f"{first:+}", *(lemmas.get(n, "_") for n in range(first, last + 1))]): 1.0
            for first, last in _COLLOCATION_SPANS
        }


@dataclass(frozen=True)
class Shapes(FeatureGenerator):
    """The shape at each position, which a text has whether or not it is tagged."""

    name = "shapes"
    window: int = between(1, WIDEST_WINDOW, default=3)

    def values(self, context: KeywordContext) -> Values:
        return {
            f"{w.shape}{offset:+}": 1 / abs(offset) for offset, w in context.around(self.window)
        }


def _nearest_last(context: KeywordContext, generator: Nearby) -> list[tuple[int, ContextWord]]:
    return sorted(context.around(generator.window), key=lambda pair: -abs(pair[0]))


@lru_cache(maxsize=100_000)
def _runs(form: str) -> tuple[str, ...]:
    if not is_word(form):
        return ()
    if _IDEOGRAPH.search(form):
        return tuple(form)
    form, size = f"<{form}>", _LETTERS_A_RUN
    return tuple(form[n : n + size] for n in range(max(len(form) - size + 1, 1)))
