"""Gathering all the evidence: the candidate pairs, and a row of features for each."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from wngraph.lexicon.matrices import (
    Array,
    Matrix,
    highest,
    marks,
    matrix,
    rows_of,
    values_at,
    where,
    with_values,
)
from wngraph.mapping.learned.evidence import (
    cognates,
    colexification,
    cooccurrence,
    definitions,
    derivation,
    neighbours,
    pivots,
    senses,
    shape,
    synonyms,
    tables,
    titles,
    votes,
)
from wngraph.mapping.learned.evidence.base import Evidence, Measure
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.threads import ahead

_FIRST_PASS = {
    "senses": senses.gather,
    "tables": tables.gather,
    "votes": votes.gather,
    "pivots": pivots.gather,
    "titles": titles.gather,
    "pages": cooccurrence.gather,
    "cognates": cognates.gather,
    "shape": shape.gather,
}
# Each later pass starts from the guesses of all before it.
_SECOND_PASS = {
    "derivation": derivation.gather,
    "synonyms": synonyms.gather,
    "definitions": definitions.gather,
}
_THIRD_PASS = {"colexification": colexification.gather, "neighbours": neighbours.gather}
KINDS = [kind for kind in (*_FIRST_PASS, *_SECOND_PASS, *_THIRD_PASS) if kind != "shape"]

_FAINTEST = 0.01
# No guess is certain, and one that is hardly any is dropped.
_SUREST_GUESS, _LEAST_GUESS = 0.99, 0.01

# These also enter as a share of the word's highest, since a tree cannot compare rows.
_COMPARED = (
    "senses/summed",
    "senses/similarity",
    "tables/probability summed",
    "tables/prior summed",
    "votes/languages",
    "votes/by polysemy",
    "pivots/support",
    "pivots/share of synset's support",
    "pivots/English words",
    "cognates/summed",
    "neighbours/guess",
    "synonyms/mean",
    "derivation/agreeing",
    "definitions/similarity",
    "colexification/summed",
    "colexification/tables",
)


@dataclass(frozen=True)
class Features:
    words: Array
    synsets: Array
    columns: dict[str, Array]
    """By `kind/feature`. A kind with nothing to say has none."""
    reasons: dict[str, Array]
    """For each kind, how strongly it speaks for each pair. Never 0 if it proposed it."""

    def at(self, rows: Array) -> Features:
        columns, reasons = (
            {k: v[rows] for k, v in x.items()} for x in (self.columns, self.reasons)
        )
        return Features(self.words[rows], self.synsets[rows], columns, reasons)

    def table(self, names: list[str], rows: Array | slice) -> Array:
        table = np.zeros((len(self.words[rows]), len(names)), np.float32, order="F")
        for place, name in enumerate(names):
            if name in self.columns:
                table[:, place] = self.columns[name][rows]
        return table


def gather(
    target: TargetLanguage, without: Collection[str] = (), only: tuple[Array, Array] | None = None
) -> Features:
    """`only` marks the words and the synsets whose pairs are wanted."""
    # What several kinds use is made before the threads race to.
    _ = target.english_translations, target.pos_chances, target.capitals, target.lexicon.vectors
    found = _each_kind(_FIRST_PASS, without, target)
    for later in (_SECOND_PASS, _THIRD_PASS):
        found |= _each_kind(later, without, target, _combined_guess(target, found))
    pairs = target.known
    for evidence in found.values():
        if evidence.proposals is not None:
            pairs = pairs + marks(evidence.proposals)
    if only:
        pairs = where(pairs, only[0][rows_of(pairs)])
    pairs.sum_duplicates()
    words, synsets = rows_of(pairs), pairs.indices
    kept = only[1][synsets] if only else slice(None)

    def unread() -> Iterator[tuple[str, Matrix | Measure]]:
        """Each is let go of once it is read, since together they are large."""
        for kind, evidence in found.items():
            while evidence.features:
                name, feature = evidence.features.popitem()
                yield f"{kind}/{name}", feature

    def read(named: tuple[str, Matrix | Measure]) -> dict[str, Array]:
        name, feature = named
        values = (
            feature(words, synsets) if callable(feature) else values_at(feature, words, synsets)
        )
        own = {name: values}
        if name in _COMPARED:
            best = highest(words, values, target.shape[0])[words]
            own[f"{name} beside best"] = values / np.maximum(best, 1e-9)
        return {name: column[kept].astype(np.float32) for name, column in own.items()}

    columns = {name: column for own in ahead(read, unread()) for name, column in own.items()}
    reasons = {
        kind: np.maximum(
            columns[f"{kind}/{each.reason}"],
            _FAINTEST * values_at(marks(each.proposals), words[kept], synsets[kept]),
        )
        for kind, each in found.items()
        if each.proposals is not None
    }
    return Features(words[kept], synsets[kept], columns, reasons)


def _each_kind(
    kinds: Mapping[str, Callable[..., Evidence]], without: Collection[str], *given: object
) -> dict[str, Evidence]:
    wanted = [kind for kind in kinds if kind not in without]
    found = ahead(lambda kind: kinds[kind](*given), wanted, queued=len(wanted))
    return dict(zip(wanted, found, strict=True))


def _combined_guess(target: TargetLanguage, found: dict[str, Evidence]) -> Matrix:
    """The chance that any one guess is right. The target's own wordnet, if loaded, is sure."""
    doubt = matrix([], [], target.shape)
    for guess in [target.known, *(e.guess for e in found.values())]:
        if guess is not None:
            doubt = doubt + with_values(guess, np.log1p(-np.minimum(guess.data, _SUREST_GUESS)))
    combined = with_values(doubt, -np.expm1(doubt.data))
    return where(combined, combined.data > _LEAST_GUESS)
