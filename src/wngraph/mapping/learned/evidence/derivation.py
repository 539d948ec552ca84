"""Words of one family: their synsets are derived from each other or, for aspect pairs, the same."""

from collections import defaultdict

import numpy as np

from wngraph.lexicon.matrices import (
    Matrix,
    marks,
    matrix,
    row_shares,
    rows_of,
    where,
    with_values,
)
from wngraph.lexicon.wordnet import POS_NUMBERS
from wngraph.mapping.learned.evidence.base import Cutoff, Evidence
from wngraph.mapping.learned.forms import FormKind
from wngraph.mapping.learned.target import TargetLanguage

# Chosen on the development words of docs/results.md.
_LIKELY_GUESS, _LEAST_SHARED = 0.1, 0.05
_MAIN_STEMS = Cutoff(0.3)
_PROPOSED, _PROPOSED_BY_STEM = Cutoff(0.5, 0.15), Cutoff(0.7, 0.15)
_SUREST_GUESS = 0.4
_SHORTEST_STEM = 4
_LONGEST_ENDING = 4
_LONGEST_PREFIX = 3
_LARGEST_FAMILY = 12


def gather(target: TargetLanguage, guess: Matrix) -> Evidence:
    likely = where(guess, guess.data > _LIKELY_GUESS)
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
    derived = theirs @ target.lexicon.wordnet.derived
    same = where(theirs, theirs.data > _LEAST_SHARED)
    spelt = _english_family(target, same)
    by_stem, both = _by_part_of_speech(target, spelt), _by_part_of_speech(target, same + derived)
    named = {kind: _by_part_of_speech(target, x) for kind, x in _named(target, likely).items()}
    proposed = _PROPOSED_BY_STEM(by_stem)
    for each in (both, *named.values()):
        proposed = proposed + _PROPOSED(each)
    return Evidence(
        {
            **{f"named {kind.value}": pairs for kind, pairs in named.items()},
            "derived": derived,
            "derived share": theirs @ row_shares(target.lexicon.wordnet.derived),
            "same": theirs,
            "English family": by_stem,
            "agreeing": both,
            "prefixed": marks(_joining(target, prefixed, 1)) @ likely,
        },
        proposals=proposed,
        guess=with_values(both, _SUREST_GUESS * both.data / (1 + both.data)),
        reason="agreeing",
    )


def _named(target: TargetLanguage, likely: Matrix) -> dict[FormKind, Matrix]:
    """The synsets of the word that an entry says this one is formed from."""
    rows, lexicon, found = target.rows, target.lexicon, {}
    for kind in (FormKind.SYNONYM, FormKind.VOICE, FormKind.PARTICIPLE, FormKind.DERIVED):
        pairs = [(rows[form], rows[base]) for form, base in target.forms[kind] if base in rows]
        found[kind] = row_shares(_joining(target, pairs, 1)) @ likely
    # A participle is an adjective, with the stem of the verb's English word.
    spelt = _english_family(target, found[FormKind.PARTICIPLE])
    found[FormKind.PARTICIPLE] = where(
        spelt, lexicon.wordnet.pos[spelt.indices] == POS_NUMBERS["a"]
    )
    return found


def _english_family(target: TargetLanguage, pairs: Matrix) -> Matrix:
    """The synsets whose English words have the main stems of each word's synsets."""
    stems = target.lexicon.lemmas.stems
    family: Matrix = _MAIN_STEMS(pairs @ row_shares(stems)) @ stems.T.tocsr()
    return family


def _by_part_of_speech(target: TargetLanguage, pairs: Matrix) -> Matrix:
    """Each value times the chance that the word has the synset's part of speech."""
    chances = target.pos_chances[rows_of(pairs), target.lexicon.wordnet.pos[pairs.indices]]
    return with_values(pairs, pairs.data * chances)


def _joining(target: TargetLanguage, pairs: list[tuple[int, int]], weight: float) -> Matrix:
    rows, others = np.array(pairs, int).reshape(-1, 2).T
    return matrix(rows, others, (target.shape[0], target.shape[0]), weight)


def _stems(key: str) -> list[str]:
    return [
        key[:end] for end in range(max(_SHORTEST_STEM, len(key) - _LONGEST_ENDING), len(key) + 1)
    ]
