"""Wikipages' titles as translation sets."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from typing import Self

import numpy as np
import orjson

from wngraph.lexicon.senses import SourceSenses
from wngraph.lexicon.strings import Strings, numbered
from wngraph.lexicon.translation_sets import SourceSets
from wngraph.lexicon.wordnet import POS_NUMBERS
from wngraph.lexicon.words import spelling
from wngraph.store.lexical import SEPARATOR, PageNames
from wngraph.text import morphology
from wngraph.text.languages import ENGLISH
from wngraph.text.spelling import match_key, split_title

# How surely a member is a name of what its page is about. Only their order is tuned.
TITLE, EXPLAINED_TITLE, ALIAS = 1.0, 0.9, 0.5
_EITHER_CASE = 0.5


@dataclass(frozen=True, eq=False)
class PageTitles:
    """Of the pages that the wordnets have a word for."""

    sets: SourceSets
    records: Strings

    @classmethod
    def of(cls, pages: Iterable[PageNames], wordnets: Sequence[SourceSenses]) -> Self:
        known = {each.rpartition(SEPARATOR)[0] for source in wordnets for each in source.spelt}
        records, heads, glosses = list[str](), list[str](), list[str]()
        sets, members, weights = list[int](), list[str](), list[float]()
        for page in pages:
            if found := _title_set(page, known):
                head, gloss, named = found
                sets += [len(heads)] * len(named)
                members += [name for name, _ in named]
                weights += [weight for _, weight in named]
                records.append(orjson.dumps(tuple(page)).decode())
                heads.append(head)
                glosses.append(gloss)
        spelt, [head_places, member_places] = numbered(heads, members)
        texts, [_, gloss_places] = numbered([""], glosses)
        titled = SourceSets(
            Strings.of(spelt),
            Strings.of(texts),
            head_places,
            np.full(len(heads), _EITHER_CASE, np.float32),
            np.full(len(heads), POS_NUMBERS["n"], np.int8),
            gloss_places,
            np.zeros_like(gloss_places),
            np.array(sets, np.int32),
            member_places,
            np.array(weights, np.float32),
        )
        return cls(titled, Strings.of(records))

    def pages(self) -> list[PageNames]:
        """The page of each set."""
        return [PageNames(*orjson.loads(record)) for record in self.records]


def _title_set(page: PageNames, known: Set[str]) -> tuple[str, str, list[tuple[str, float]]] | None:
    """The head, the gloss, and each member with its weight."""

    def in_wordnet(lang: str, name: str) -> bool:
        return f"{lang}{SEPARATOR}{name.lower()}" in known

    def spelt(lang: str, name: str) -> str:
        return spelling(lang, match_key(name, lang), name)

    titles = page.titles
    head_lang = ENGLISH if ENGLISH in titles else next(iter(titles))
    name, explanation = split_title(titles[head_lang])
    if explanation == "disambiguation":
        return None
    head = name
    is_plural = name.endswith("s") and not in_wordnet(ENGLISH, name)
    if is_plural and (lemma_of := morphology.lemmatiser(ENGLISH)):
        head = lemma_of(name.lower()) or name
    # Many Wikipedias name a species in Latin, as WordNet does beside its English name.
    latin = {title for title in titles.values() if " " in title and in_wordnet(ENGLISH, title)}
    if not (in_wordnet(ENGLISH, head) or latin or sum(in_wordnet(*t) for t in titles.items()) > 1):
        return None
    members = [(spelling(ENGLISH, title.lower(), title), TITLE) for title in sorted(latin)]
    for lang, title in (titles | {head_lang: head}).items():
        own, explained = split_title(title)
        if own.count(", ") == 1 and "," not in name and name.istitle():
            own = " ".join(reversed(own.split(", ")))  # Russian titles put a surname first.
        is_explained = explained or (lang == head_lang and explanation)
        members.append((spelt(lang, own), EXPLAINED_TITLE if is_explained else TITLE))
    members += [(spelt(lang, split_title(alias)[0]), ALIAS) for lang, alias in page.aliases]
    return spelt(head_lang, head), page.lead or (explanation and f"{name}: {explanation}"), members
