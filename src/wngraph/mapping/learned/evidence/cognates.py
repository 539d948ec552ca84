"""Words that are spelt like a word of another wordnet, but for their endings.

Which endings correspond (`-ție`, `-tion`), and how reliably, is learnt from the dictionaries.
"""

from collections import Counter, defaultdict
from os.path import commonprefix

import numpy as np

from wngraph.lexicon.matrices import (
    Array,
    Matrix,
    Paths,
    matrix,
    row_shares,
    rows_of,
    values_at,
    where,
    with_values,
)
from wngraph.mapping.learned.evidence.base import Cutoff, Evidence
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.text.languages import ENGLISH
from wngraph.text.sounds import skeletons

# Chosen on the development words of docs/results.md.
_PROPOSED = Cutoff(0.1, 0.03)
# The guess rises towards the first, and is half way there when the evidence is the second.
_SUREST_GUESS, _HALF_WAY = 0.6, 0.7
# As if every rule had been tried twice more, and held this often.
_PRIOR_HITS, _PRIOR_TRIES = 0.3, 2
# Rules are judged apart for longer stems, which agree by chance less.
_SHORT_STEM = 5
_SHORTEST_STEM = 4
_LONGEST_ENDING = 5
_LEAST_USES = 4
_LEAST_RELIABILITY = 0.15
_MOST_LANGUAGES = 5

Rules = dict[str, list[str]]
"""The target's endings for each of the other language's."""


def gather(target: TargetLanguage) -> Evidence:
    lexicon, senses = target.lexicon, target.lexicon.senses
    own = skeletons(target.keys)
    spelt = defaultdict(list)
    for row, skeleton in enumerate(own):
        spelt[skeleton].append(row)
    has_senses = np.diff(senses.indptr) > 0
    known = where(target.translations, has_senses[target.translations.indices])
    rules = _learn_rules(target, own, known)
    cognates = matrix([], [], known.shape)
    for lang in rules:
        words = np.flatnonzero(has_senses & (lexicon.words.language_of == lang))
        cognates = cognates + _apply(target, rules[lang], words, spelt, known)
    paths = Paths(cognates, senses)
    reliability = cognates.data[paths.first]
    shares = row_shares(senses)
    best, summed = paths.best(reliability), cognates @ shares
    return Evidence(
        {
            "reliability": best,
            "summed": cognates @ senses,
            "by polysemy": summed,
            "share": row_shares(summed),
            "English": where(cognates, lexicon.words.is_in(ENGLISH)[cognates.indices])
            @ target.lexicon.english_prior,
        },
        proposals=_PROPOSED(summed),
        guess=with_values(summed, _SUREST_GUESS * summed.data / (summed.data + _HALF_WAY)),
        reason="reliability",
    )


def _learn_rules(target: TargetLanguage, own: list[str], known: Matrix) -> dict[int, Rules]:
    """For the languages that share the most stems with the target."""
    lexicon = target.lexicon
    numbers, places = np.unique(known.indices, return_inverse=True)
    theirs = skeletons(lexicon.words.keys.take(numbers))
    uses: dict[int, Counter[tuple[str, str]]] = defaultdict(Counter)
    languages = lexicon.words.language_of[known.indices].tolist()
    for row, place, lang in zip(rows_of(known).tolist(), places.tolist(), languages, strict=True):
        ours, other = own[row], theirs[place]
        if ours[:_SHORTEST_STEM] == other[:_SHORTEST_STEM] and len(ours) >= _SHORTEST_STEM:
            stem = len(commonprefix([ours, other]))  # noqa: RUF071
            if max(len(ours), len(other)) - stem <= _LONGEST_ENDING:
                # With the stem's last letter, so that `-ic` to `-ico` is not just adding `o`.
                uses[lang][other[stem - 1 :], ours[stem - 1 :]] += 1
    rules: dict[int, Rules] = {}
    for lang in sorted(uses, key=lambda lang: (-uses[lang].total(), lang))[:_MOST_LANGUAGES]:
        rules[lang] = defaultdict(list)
        for (their_ending, our_ending), count in uses[lang].items():
            if count >= _LEAST_USES:
                rules[lang][their_ending].append(our_ending)
    return rules


def _apply(
    target: TargetLanguage, rules: Rules, words: Array, spelt: dict[str, list[int]], known: Matrix
) -> Matrix:
    """Words x all words: how often the rule that joins them holds in the dictionaries."""
    found = []
    kinds: dict[tuple[str, str, bool], int] = {}
    keys = target.lexicon.words.keys.take(words)
    for word, skeleton in zip(words.tolist(), skeletons(keys), strict=True):
        for cut in range(
            max(_SHORTEST_STEM - 1, len(skeleton) - _LONGEST_ENDING - 1), len(skeleton)
        ):
            for ending in rules.get(skeleton[cut:], ()):
                for row in spelt.get(skeleton[:cut] + ending, ()):
                    kind = kinds.setdefault((skeleton[cut:], ending, cut > _SHORT_STEM), len(kinds))
                    found.append((row, word, kind))
    rows, others, rule = np.array(found, int).reshape(-1, 3).T
    checked = (np.diff(known.indptr) > 0)[rows] & (
        np.bincount(known.indices, minlength=known.shape[1]) > 0
    )[others]
    right = values_at(known, rows, others)
    hits, tries = np.bincount(rule, right) + _PRIOR_HITS, np.bincount(rule, checked) + _PRIOR_TRIES
    reliability = (hits / tries)[rule]
    kept = reliability >= _LEAST_RELIABILITY
    return matrix(rows[kept], others[kept], known.shape, reliability[kept])
