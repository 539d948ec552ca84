"""The sentence encoder's vectors as features."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wngraph.classifier.contexts import KeywordContext
from wngraph.classifier.features.generator import FeatureGenerator
from wngraph.encoder.model import default_encoder, unit
from wngraph.progress import task
from wngraph.settings import between

_SENTENCE_ENDS = frozenset(".?!。？！")
# So that the keyword lies within the word pieces that the encoder reads.
_MOST_WORDS_A_SIDE = 40
_NEIGHBOURS = 3


@dataclass(frozen=True)
class Encoded(FeatureGenerator):
    """Unit vectors of the keyword in its sentence, of three words on each side, and of it all."""

    name = "encoder"
    length: float = between(0.01, 100, default=1.0)
    """That of the keyword's vector."""
    sides: float = between(0, 100, default=0.3)
    sentence: float = between(0, 100, default=0.3)

    def matrix(
        self, contexts: Sequence[KeywordContext]
    ) -> tuple[list[str], sparse.csr_array[np.float64]]:
        encode(contexts)
        lengths = np.array([self.length, self.sides, self.sides, self.sentence])
        vectors = np.array([context.vectors for context in contexts], np.float64)
        rows = (vectors * lengths[:, None]).reshape(len(contexts), -1)
        return [f"{number:05}" for number in range(rows.shape[1])], sparse.csr_array(rows)


def encode(contexts: Iterable[KeywordContext]) -> None:
    """Give their vectors to the contexts that lack them. Those of one sentence share the work."""
    waiting: dict[tuple[str, ...], list[tuple[KeywordContext, int]]] = defaultdict(list)
    for context in contexts:
        if context.vectors is None:
            sentence, at = _sentence(context)
            waiting[sentence].append((context, at))
    if not waiting:
        return
    encoder = default_encoder()

    def fill(sentence: tuple[str, ...]) -> None:
        whole, words = encoder.words(sentence)
        for context, at in waiting[sentence]:
            sides = words[max(at - _NEIGHBOURS, 0) : at], words[at + 1 : at + 1 + _NEIGHBOURS]
            parts = [words[at], *(unit(side.sum(axis=0)) for side in sides), whole]
            context.vectors = np.array(parts, np.float16)

    with task("Encoding", len(waiting), "sentences") as advance:
        for _ in encoder.each(fill, list(waiting)):
            advance(1)


def _sentence(context: KeywordContext) -> tuple[tuple[str, ...], int]:
    """The words of the keyword's sentence, and its place among them."""
    words, first, last = context.words, context.at, context.at
    while first > max(context.at - _MOST_WORDS_A_SIDE, 0):
        if words[first - 1].form in _SENTENCE_ENDS:
            break
        first -= 1
    while last < min(context.at + _MOST_WORDS_A_SIDE, len(words) - 1):
        last += 1
        if words[last].form in _SENTENCE_ENDS:
            break
    return tuple(word.written for word in words[first : last + 1]), context.at - first
