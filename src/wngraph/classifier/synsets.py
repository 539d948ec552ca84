"""A model's senses as synsets of the graph."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from wngraph.classifier.arrays import Floats
from wngraph.classifier.contexts import ContextAnalyser, KeywordContext
from wngraph.classifier.model import Model
from wngraph.errors import InputError
from wngraph.lexicon.lexicon import Lexicon
from wngraph.progress import log
from wngraph.readers.synset_ids import parse_synset_id
from wngraph.text.languages import ENGLISH


def synsets_of(model: Model, lexicon: Lexicon) -> dict[str, int]:
    """The synset of each sense that is a synset's id or name, or a sense key."""
    lexicon.require_english()
    known = {name: number for number, name in enumerate(lexicon.wordnet.names)}
    known |= {s.sense_key.lower(): s.synset for s in lexicon.senses_in(ENGLISH) if s.sense_key}
    known |= lexicon.wordnet.number
    senses = {sense for entry in model.words.values() for sense in entry.senses}
    spelt = {sense: parse_synset_id(sense) or sense.lower() for sense in senses}
    found = {sense: known[name] for sense, name in spelt.items() if name in known}
    if not found:
        cause = "none of its senses is a synset id, synset name or sense key of the loaded WordNet"
        raise InputError(model.path, cause)
    if lacking := sorted(senses - found.keys()):
        log.warning("%d of the model's senses are no synset (first: %s)", len(lacking), lacking[0])
    return found


class SynsetModel:
    """A model that answers for the graph's disambiguators."""

    def __init__(self, path: Path, lexicon: Lexicon) -> None:
        self._model, self._ids = Model(path), lexicon.wordnet.ids
        self._synsets = synsets_of(self._model, lexicon)
        self.lang, self.analyst = self._model.lang, ContextAnalyser(self._model.lang)

    def word_for(self, lemma: str, synset: int | None) -> str | None:
        """The model's word for a lemma, in the part of speech of the graph's own choice."""
        return self._model.word_for(lemma, "" if synset is None else self._ids[synset][-1])

    def choose(
        self, groups: Sequence[tuple[str, Sequence[KeywordContext]]]
    ) -> list[tuple[int, float] | None]:
        """The synset that each word's contexts favour, and its share, if the sense is a synset."""
        shares = iter(
            self._model.shares([(w, each) for w, contexts in groups for each in contexts])
        )
        return [
            self._best(word, np.mean([next(shares) for _ in contexts], axis=0))
            for word, contexts in groups
        ]

    def _best(self, word: str, shares: Floats) -> tuple[int, float] | None:
        synset = self._synsets.get(self._model.words[word].senses[shares.argmax()])
        return None if synset is None else (synset, float(shares.max()))
