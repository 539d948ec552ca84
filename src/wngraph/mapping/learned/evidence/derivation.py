"""Words of one family: their synsets are derived from each other or, for aspect pairs, the same."""

from collections import defaultdict

import numpy as np

from wngraph.corpus.aligned.matrices import (
    Matrix,
    marks,
    matrix,
    near_best,
    row_shares,
    rows_of,
    where,
    with_values,
)
from wngraph.mapping.learned.evidence.base import Evidence
from wngraph.mapping.learned.target import Target

_SHORTEST_STEM = 4
_LONGEST_ENDING = 4
_LONGEST_PREFIX = 3
_LARGEST_FAMILY = 12


def gather(target: Target, guess: Matrix) -> Evidence:
    likely = where(guess, guess.data > 0.1)
    has_senses = (np.diff(likely.indptr) > 0).tolist()
    stems = defaultdict(list)
    prefixed = []
    for row, key in enumerate(target.keys):
        if " " in key or len(key) < _SHORTEST_STEM:
            continue
        if has_senses[row]:
            for stem in _stems(key):
                stems[stem].append(row)
        for cut in range(1, min(_LONGEST_PREFIX, len(key) - _SHORTEST_STEM) + 1):
            if (base := target.rows.get(key[cut:])) is not None:
                prefixed += [(row, base), (base, row)]
    pairs = [
        (row, other)
        for row, key in enumerate(target.keys)
        if " " not in key
        for stem in _stems(key)
        if len(family := stems.get(stem, ())) <= _LARGEST_FAMILY
        for other in family
        if other != row
    ]
    # Two words share more stems the closer they are, and so count for more.
    relatives = _joining(target, pairs, 1 / (_LONGEST_ENDING + 1))
    theirs = relatives @ likely
    derived = theirs @ target.english.derived
    same = where(theirs, theirs.data > 0.05)
    of_stem = row_shares(target.english.stems)
    spelt = near_best(same @ of_stem, 0.3) @ target.english.stems.T.tocsr()
    fitting, both = _by_part_of_speech(target, spelt), _by_part_of_speech(target, same + derived)
    return Evidence(
        {
            "derived": derived,
            "derived share": theirs @ row_shares(target.english.derived),
            "same": theirs,
            "English family": fitting,
            "fitting": both,
            "prefixed": marks(_joining(target, prefixed, 1)) @ likely,
        },
        proposals=near_best(both, 0.5, 0.15) + near_best(fitting, 0.7, 0.15),
        guess=with_values(both, 0.4 * both.data / (1 + both.data)),
        reason="fitting",
    )


def _by_part_of_speech(target: Target, pairs: Matrix) -> Matrix:
    """Each value times the chance that the word has the synset's part of speech."""
    chances = target.pos_chances[rows_of(pairs), target.english.pos[pairs.indices]]
    return with_values(pairs, pairs.data * chances)


def _joining(target: Target, pairs: list[tuple[int, int]], weight: float) -> Matrix:
    rows, others = np.array(pairs, int).reshape(-1, 2).T
    return matrix(rows, others, (target.shape[0], target.shape[0]), weight)


def _stems(key: str) -> list[str]:
    return [
        key[:end] for end in range(max(_SHORTEST_STEM, len(key) - _LONGEST_ENDING), len(key) + 1)
    ]
