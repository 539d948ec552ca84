"""Words of one family: their synsets are derived from each other or, for aspect pairs, the same."""

from collections import defaultdict

import numpy as np

from wngraph.mapping.learned.evidence.base import Evidence
from wngraph.mapping.learned.matrices import Matrix, marks, matrix, near_best, row_shares, where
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
    square = (target.shape[0], target.shape[0])
    # Two words share more stems the closer they are, and so count for more.
    relatives = matrix(*np.array(pairs, int).reshape(-1, 2).T, square) / (_LONGEST_ENDING + 1)
    theirs = relatives @ likely
    derived = theirs @ target.english.derived
    return Evidence(
        {
            "derived": derived,
            "derived share": theirs @ row_shares(target.english.derived),
            "same": theirs,
            "prefixed": marks(matrix(*np.array(prefixed, int).reshape(-1, 2).T, square)) @ likely,
        },
        proposals=near_best(derived, 0.6, 0.4) + near_best(theirs, 0.6, 0.4),
        reason="derived",
    )


def _stems(key: str) -> list[str]:
    return [
        key[:end] for end in range(max(_SHORTEST_STEM, len(key) - _LONGEST_ENDING), len(key) + 1)
    ]
