"""From weighed pairs of keys and synsets to links of written words, each with its reasons."""

from collections import defaultdict

import numpy as np

from wngraph.lexicon.matrices import Array, expand
from wngraph.mapping.learned.features import Features
from wngraph.mapping.learned.lemmas import Lemmas
from wngraph.mapping.learned.spellings import Spellings
from wngraph.mapping.learned.target import TargetLanguage
from wngraph.store import lexical
from wngraph.store.links import KNOWN, LEAST_STORED, Link

# A table is a reason for a link if it is this likely to be of the synset, and this share as
# likely as the word's best table for it.
_LIKELY_TABLE, _SHARE_OF_BEST_TABLE = 0.1, 0.5
_MOST_TABLES = 3


def links_of(target: TargetLanguage, found: Features, confidences: Array) -> list[Link]:
    """With those of the language's own wordnet, which are sure."""
    lexicon, lemmas = target.lexicon, Lemmas(target)
    ids, number = lexicon.wordnet.ids, lexicon.wordnet.number
    gaps = [number[synset] for synset in lexical.gaps(lexicon.db, lexicon.sources, target.lang)]
    kept = np.flatnonzero((confidences >= LEAST_STORED) & ~np.isin(found.synsets, gaps))
    keys = [target.keys[word] for word in found.words[kept].tolist()]
    words = set(filter(lemmas.is_lemma, set(keys)))
    spellings, loaded = Spellings(target, words), lexicon.senses_in(target.lang)
    known = {(sense.key, sense.synset) for sense in loaded}
    links = [
        Link(written, ids[synset][-1], ids[synset], 1.0, [], [KNOWN], [1.0])
        for written, synset in sorted({(sense.written, sense.synset) for sense in loaded})
    ]
    pairs = list(zip(keys, found.synsets[kept].tolist(), strict=True))
    ranked, shared, tables = known.union(pairs), _SharedWords(target), _tables(target, set(pairs))
    rows = zip(pairs, confidences[kept].round(3).tolist(), _reasons(found, kept), strict=True)
    for pair, confidence, reasons in rows:
        key, synset = pair
        if key in words and pair not in known and (lemmas.base_of(key), synset) not in ranked:
            about = (ids[synset], confidence, shared(key, synset), *reasons, tables.get(pair, ()))
            links += [Link(word, pos, *about) for word, pos in spellings.written(key, synset)]
    return links


def _reasons(found: Features, rows: Array) -> list[tuple[list[str], list[float]]]:
    """For each row, the kinds of evidence that speak for it and the strength of each."""
    table = np.array([each[rows] for each in found.reasons.values()], float).T.round(2).tolist()
    kinds = list(found.reasons)
    return [
        ([k for k, v in zip(kinds, row, strict=True) if v > 0], [v for v in row if v > 0])
        for row in table
    ]


def _tables(
    target: TargetLanguage, pairs: set[tuple[str, int]]
) -> dict[tuple[str, int], list[str]]:
    """For those pairs of a key and a synset, the ids of the word's tables that are of the synset.

    Its dictionary senses are left out: each stores what it means.
    """
    lexicon, senses = target.lexicon, {each.node for each in target.senses}
    sets, aligned = lexicon.tables, lexicon.table_alignment.probability
    members = np.flatnonzero(target.own[sets.member_words])
    nodes = lexicon.set_ids(sets.member_rows[members])
    keys = lexicon.words.keys.take(sets.member_words[members])
    owners, at = expand(aligned, sets.member_sets[members])
    likely = np.flatnonzero(aligned.data[at] >= _LIKELY_TABLE)
    likely = likely[np.argsort(-aligned.data[at[likely]], kind="stable")]
    columns = (owners[likely], aligned.indices[at[likely]], aligned.data[at[likely]])
    found, best = defaultdict[tuple[str, int], list[str]](list), dict[tuple[str, int], float]()
    for owner, synset, chance in zip(*(column.tolist() for column in columns), strict=True):
        if (pair := (keys[owner], synset)) in pairs and nodes[owner] not in senses:
            is_good = chance >= _SHARE_OF_BEST_TABLE * best.setdefault(pair, chance)
            if is_good and len(found[pair]) < _MOST_TABLES and nodes[owner] not in found[pair]:
                found[pair].append(nodes[owner])
    return found


class _SharedWords:
    """The English translations that a synset shares with a word."""

    def __init__(self, target: TargetLanguage) -> None:
        self._lemmas = target.lexicon.lemmas
        self._english: dict[str, set[str]] = {}
        rows, words = target.english_translations.tocoo().coords
        for row, key in zip(rows.tolist(), target.lexicon.words.keys.take(words), strict=True):
            self._english.setdefault(target.keys[row], set()).add(key)

    def __call__(self, key: str, synset: int) -> list[str]:
        english = self._english.get(key)
        return [word for word in self._lemmas[synset] if word.lower() in english] if english else []
