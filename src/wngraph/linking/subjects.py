"""Finding the synset that each Wikipage is about.

Among a page's candidates, the evidence of titles in all languages, the lead and the disambiguation
picks one. Then `_plausibility` asks whether the page is about any of them: most English words are
also the name of a film, a town or a band.
"""

import re
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

import numpy as np

from wngraph.lexicon.alignment import HALF_A_VOTE, PRIOR_FLOOR
from wngraph.lexicon.candidates import Candidates
from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.matrices import Array, Paths, matrix, rows_of, values_at
from wngraph.lexicon.titles import ALIAS
from wngraph.store.lexical import PageNames
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import split_title

_LIST_OF_MEANINGS = re.compile(
    r"disambig|desambig|begriffsklärung|homonymie|значения|ujednoznacznienie|doorverwijspagina|"
    r"olika betydelser|täsmennyssivu|anlam ayrımı|dezambiguizare|"
    r"曖昧さ回避|消歧[义義]|동음이의|توضيح|"
    r"\b(may|can|could)( also)? (refer to|mean|stand for)|commonly refers to",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d]{3,}")
_ANCESTORS = 12
_LEAD_START, _STEM_LETTERS = 100, 5

# All below were set by reading a sample of links, apart from the reported one and from the gold.
# How well a title names a synset.
_EXACT, _PLURAL, _UNNAMED, _MISCASED, _OTHER_KIND = 1.0, 0.8, 0.3, 0.15, 0.1
# A candidate's score among its page's.
_SIMILARITY_WEIGHT, _PRIOR_WEIGHT, _SUPPORT_WEIGHT, _NAMING_WEIGHT = 10, 0.3, 3, 3
_NAMING_FLOOR = 0.01
# Wordnets and dictionaries often vote with the same title.
_SECOND_KIND_OF_VOTE = 0.5
# The log odds that a page is about any of its candidates.
_ODDS_BY_NAMING, _OTHER_ODDS = {_EXACT: 2.0, _PLURAL: 0.0}, -5.0
_SUPPORT_ODDS, _AGREEMENT_ODDS, _LEAD_ODDS, _PHRASE_ODDS, _UNTRANSLATED_ODDS = 1.3, 2, 12, 1, 3.5
_EVEN_AGREEMENT = 0.5
# Similarities of a page's lead and a gloss.
_TELLING_LEAD, _EVEN_LEAD, _SURE_LEAD = 0.3, 0.33, 0.6


class Subject(NamedTuple):
    page: str
    synset: int
    confidence: float
    evidence: list[str]


class _SubjectFeatures(NamedTuple):
    """What speaks for one candidate."""

    share: float
    """Of the page's candidates."""
    support: float
    """Roughly, how many other languages' titles are words for it."""
    voters: float
    """The same for any synset."""
    similarity: float
    is_read: bool


def subjects(
    lexicon: Lexicon, pages: list[PageNames], read: Mapping[str, Set[str]]
) -> Iterator[Subject]:
    """The best candidate of each page. `read` has the synsets that disambiguation found on it."""
    aligned, ids = lexicon.title_alignment, lexicon.wordnet.ids
    rows, synsets = rows_of(aligned.probability), aligned.probability.indices
    listed, listing = _dictionary_votes(lexicon, rows, synsets)
    pairs = list(zip(rows.tolist(), synsets.tolist(), strict=True))
    is_read = np.array([ids[s] in read.get(pages[row].id, ()) for row, s in pairs], bool)
    wording = _Wording(lexicon)
    named = np.array([wording.naming(pages[row], synset) for row, synset in pairs])
    support = np.maximum(aligned.votes, listed) + _SECOND_KIND_OF_VOTE * np.minimum(
        aligned.votes, listed
    )
    scores = (
        _SIMILARITY_WEIGHT * aligned.similarity
        + _PRIOR_WEIGHT * np.log(aligned.prior + PRIOR_FLOOR)
        + _SUPPORT_WEIGHT * np.log1p(support)
        + _NAMING_WEIGHT * np.log(named + _NAMING_FLOOR)
        + is_read
    )
    candidates = Candidates(rows.astype(np.int64), synsets.astype(np.int64))
    shares = candidates.softmax(scores)
    voters = np.maximum(aligned.voters, listing)
    for at in candidates.best(shares).tolist():
        page, synset = pages[pairs[at][0]], pairs[at][1]
        features = _SubjectFeatures(
            shares[at], support[at], voters[at], aligned.similarity[at], is_read[at]
        )
        confidence = features.share * _plausibility(
            page, named[at], lexicon.lemmas.is_name(synset), features
        )
        reasons = {
            "title": named[at] > _UNNAMED,
            "other titles": features.support >= 1,
            "lead": bool(page.lead) and features.similarity > _TELLING_LEAD,
            "disambiguation": features.is_read,
        }
        evidence = [kind for kind, holds in reasons.items() if holds]
        yield Subject(page.id, synset, round(float(confidence), 3), evidence)


def _dictionary_votes(lexicon: Lexicon, rows: Array, synsets: Array) -> tuple[Array, Array]:
    """For each candidate: the titles that dictionaries give it, and those that they have at all."""
    sets, tables = lexicon.titles, lexicon.table_alignment
    at = (sets.member_weights > ALIAS) & ~lexicon.words.is_in(ENGLISH)[sets.member_words]
    words, places = np.unique(sets.member_words[at], return_inverse=True)
    paths = Paths(tables.members.T.tocsr()[words], tables.probability)
    likely = paths.best(tables.probability.data[paths.second])
    titles = matrix(sets.member_sets[at], places, (len(sets.heads), len(words)))
    return values_at(titles @ likely, rows, synsets), (titles @ (np.diff(likely.indptr) > 0))[rows]


def _plausibility(
    page: PageNames, naming: float, is_name: bool, features: _SubjectFeatures
) -> float:
    """The chance that the page is about one of its candidates."""
    explanations = " ".join(split_title(title)[1] for title in page.titles.values())
    if _LIST_OF_MEANINGS.search(f"{explanations} {page.lead[:_LEAD_START]}"):
        return 0
    name = split_title(page.titles.get(ENGLISH, ""))[0]
    others = [split_title(title)[0] for lang, title in page.titles.items() if lang != ENGLISH]
    agreement = (features.support + HALF_A_VOTE) / (features.voters + 1)
    odds = _ODDS_BY_NAMING.get(naming, _OTHER_ODDS)
    odds += _SUPPORT_ODDS * np.log1p(features.support)
    odds += _AGREEMENT_ODDS * (min(agreement, 1) - _EVEN_AGREEMENT)
    if page.lead:
        odds += _LEAD_ODDS * (min(features.similarity, _SURE_LEAD) - _EVEN_LEAD)
    elif naming >= _PLURAL and " " in name:
        odds += _PHRASE_ODDS
    elif not is_name and others:
        # A common noun is translated, and a name that only looks like one is not.
        odds -= (
            _UNTRANSLATED_ODDS * (others.count(name) / len(others)) ** 2 / (1 + features.support)
        )
    return float(1 / (1 + np.exp(-odds)))


class _Wording:
    """Compares an English title with a synset's words, gloss and ancestors."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lemmas = lexicon.lemmas
        self._glosses = lexicon.wordnet.glosses
        topics = lexicon.wordnet.related("DOMAIN_TOPIC", "PART_HOLONYM")
        self._up = (lexicon.wordnet.hypernyms + topics).tocsr()

    def naming(self, page: PageNames, synset: int) -> float:
        """How well the title names the synset."""
        name, explanation = split_title(page.titles.get(ENGLISH, ""))
        lemmas = self._lemmas[synset]
        same = [lemma for lemma in lemmas if lemma.lower() == name.lower()]
        singular = name.endswith("s") and any(name[1:].startswith(x[1:-1]) for x in lemmas if x[2:])
        if not (same or singular):
            is_latin = any(" " in x and x in page.titles.values() for x in lemmas)
            return _EXACT if is_latin and not explanation else _UNNAMED
        if explanation and not self._explains(explanation, synset):
            return _OTHER_KIND
        if not same:
            return _PLURAL
        # Only a title's first letter is a capital by rule: `Black Sheep` is no black sheep.
        if not any(lemma[1:] == name[1:] for lemma in same) and not self._lemmas.is_name(synset):
            return _MISCASED
        is_surname = " " not in name and any(x.endswith(f" {name}") for x in lemmas)
        if (
            self._lemmas.is_name(synset)
            and (is_surname or name.isupper())
            and "(" in self._glosses[synset]
        ):
            return _PLURAL if explanation else _MISCASED
        return _EXACT

    def _explains(self, explanation: str, synset: int) -> bool:
        stems, level = _stems(self._glosses[synset]), [synset]
        for _ in range(_ANCESTORS):
            stems |= _stems(" ".join(lemma for each in level for lemma in self._lemmas[each]))
            ends = self._up.indptr
            level = list({int(s) for e in level for s in self._up.indices[ends[e] : ends[e + 1]]})
        return bool(wanted := _stems(explanation)) and wanted <= stems


def _stems(text: str) -> set[str]:
    return {word[:_STEM_LETTERS].removesuffix("s") for word in _WORD.findall(text.lower())}
